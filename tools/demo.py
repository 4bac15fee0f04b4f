"""Generate drone scenes, train on them, print the scores and save pictures."""

import shutil
from pathlib import Path

from obb_runtime.cli import main
from obb_runtime.scenes.drone_set import write_drone_set

FOLDER = Path("work_dirs/demo")

if __name__ == "__main__":
    shutil.rmtree(FOLDER, ignore_errors=True)
    print(f"Generating scenes in {FOLDER / 'scenes'}")
    write_drone_set(FOLDER / "scenes", train=80, val=20)
    command = ["train", str(FOLDER / "scenes"), "--out", str(FOLDER / "run"), "--minutes", "1.5"]
    main(command, standalone_mode=False)
    print(f"Pictures of what it found are in {FOLDER / 'run' / 'examples'}")
