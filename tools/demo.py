"""Film a generated junction from a drone, show the ready model on it, and survey it."""

import shutil
from itertools import islice
from pathlib import Path

import yaml

from obb_runtime.cli import main
from obb_runtime.media.images import write_image
from obb_runtime.media.video import writing_video
from obb_runtime.scenes.junction import Junction

FOLDER = Path("work_dirs/demo")
FILM, PHOTO, ARMS = (FOLDER / name for name in ("flight.mp4", "photo.jpg", "arms.yaml"))
RATE, SECONDS = 10, 50


def film() -> None:
    junction = Junction(seed=1, from_pole=False, vehicles=30)
    with writing_video(FILM, RATE) as write:
        for number, shot in enumerate(islice(junction.shots(RATE), RATE * SECONDS)):
            write(shot.image, shot.seconds)
            if number == RATE * SECONDS // 2:
                write_image(PHOTO, shot.image)
    arms = [{"name": arm.name, "points": arm.points.tolist()} for arm in junction.site.arms]
    ARMS.write_text(yaml.safe_dump({"arms": arms}))


def obb(*words: object) -> None:
    print("\n$ obb", *words, flush=True)
    main(list(map(str, words)), standalone_mode=False)


if __name__ == "__main__":
    shutil.rmtree(FOLDER, ignore_errors=True)
    FOLDER.mkdir(parents=True)
    print(f"Filming a generated junction: {FILM}")
    film()
    obb("predict", "aerial", PHOTO, "--out", FOLDER / "found", "--draw")
    obb("survey", FILM, "--site", ARMS, "--minutes", 1, "--out", FOLDER / "survey")
