"""Generate drone and pole-camera scenes, train on each, print the scores and save pictures."""

import shutil
from pathlib import Path

from obb_runtime.cli import main
from obb_runtime.scenes.sets import write_drone_set, write_pole_set

FOLDER = Path("work_dirs/demo")
PARTS = (("drone", write_drone_set, 80, "0.9"), ("pole", write_pole_set, 300, "1.3"))

if __name__ == "__main__":
    shutil.rmtree(FOLDER, ignore_errors=True)
    for name, write_set, count, minutes in PARTS:
        scenes, run = FOLDER / name / "scenes", FOLDER / name / "run"
        print(f"\nGenerating {name} scenes in {scenes}")
        write_set(scenes, train=count, val=20)
        main(["train", str(scenes), "--out", str(run), "--minutes", minutes], standalone_mode=False)
        print(f"Pictures of what it found are in {run / 'examples'}")
