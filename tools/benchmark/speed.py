"""Time every command, start-up included, on a generated input and on one ten times larger."""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from itertools import count
from pathlib import Path

import inputs
import numpy as np

from obb_runtime.ground.site import Site
from obb_runtime.structures import geometry
from obb_runtime.structures.objects import Detections
from obb_runtime.structures.road_users import MOTOR_VEHICLE
from obb_runtime.tracking.observing import Observation
from obb_runtime.tracking.sightings import sightings_of
from obb_runtime.tracking.tracker import Tracker
from obb_runtime.utils.shipped import CONFIGS
from obb_runtime.utils.text_table import aligned

# Run from a small process of its own, since a child's peak memory starts at its parent's.
MEASURE = """
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * 1024
print(f"{time.perf_counter() - start:.2f} {peak / 1e6:.0f}")
"""


API = """
import sys, cv2, obb_runtime
detector, image = obb_runtime.Detector(sys.argv[1], scale=1), cv2.imread(sys.argv[2])
for _ in range(int(sys.argv[3])):
    detector(image)
"""


def jobs(run: Path, folder: Path, times: int) -> Iterator[tuple[str, list]]:
    """Named by the smaller input."""
    quick, data, film = run / "model_openvino", folder / "dota", folder / "film.mp4"
    out = ["--overwrite", "--out", folder / "out"]
    inputs.write_dota(data, 200 * times, 64 * times)
    yield "check, 264 images", ["obb", "check", data]
    yield "convert, 264 images", ["obb", "convert", data, "--to", "yolo", *out]
    yield "train for 6 s, 264 images", ["obb", "train", data, "--minutes", 0.1, "--no-export", *out]
    config = [CONFIGS / "frontpoint_fast_dota_vehicles.py", "--work-dir", folder / "mim"]
    steps = ["--cfg-options", "train_cfg.steps=100", "train_cfg.minutes=None"]
    steps += [f"val_{part}=None" for part in ("cfg", "dataloader", "evaluator")]
    yield "mim train, 100 steps, 200 images", ["mim", "train", "mmrotate", *config, *steps]
    trained = ["--checkpoint", folder / "mim/model.safetensors"]
    yield "mim test, 64 images", ["mim", "test", "mmrotate", *config, *trained]
    export = ["obb", "export", run / "model.safetensors", "--format=openvino"]
    yield "export --int8, 64 images", [*export, "--int8", data / "val/images", *out]
    yield "predict, 64 images", ["obb", "predict", quick, data / "val/images", *out]
    yield "Detector, 64 images", [sys.executable, "-c", API, quick, data / ".usual.jpg", 64 * times]
    inputs.write_geotiff(folder / "a.tif", inputs.scene()[0], round(6 * times**0.5) * inputs.SCENE)
    yield (
        "predict, GeoTIFF of 6,000 px",
        ["obb", "predict", quick, folder / "a.tif", "--format=geojson", *out],
    )
    inputs.write_results(folder, 20 * times, np.random.default_rng(1))
    yield "score, 10,000 detections", ["obb", "score", folder / "Task1.zip", folder / "labels"]
    inputs.write_points(folder / "points.csv", 100 * times)
    yield (
        "calibrate, 100 points",
        ["obb", "calibrate", folder / "points.csv", "--out", folder / "a.yaml"],
    )
    inputs.write_film(film, 75 * times)
    yield "frames, 75 frames of 1080p", ["obb", "frames", film, "--count", 5, *out]
    yield "site, the same", ["obb", "site", film, "--out", folder / "site.html"]
    yield "predict, the same", ["obb", "predict", quick, film, *out]
    track = ["obb", "track", quick, "--metres-per-pixel", 0.12, *out]
    yield "track --no-video, the same", [*track, film, "--scale", 1, "--no-video"]
    yield "track, the same", [*track, film, "--scale", 1]
    inputs.write_film(film, 20 * times, is_4k=True)
    halved = ["--metres-per-pixel", 0.06, "--scale", 0.5, "--no-video"]
    yield "track --no-video, 20 frames of 4K HEVC", [*track, film, *halved]


def tracker_milliseconds(vehicles: int = 200, frames: int = 500) -> float:
    """Per frame, in ten lanes, with one detection in twenty missing."""
    rng, tracker, seconds = np.random.default_rng(1), Tracker(MOTOR_VEHICLE, count()), 0.0
    site, numbers = Site.from_above(0.1, (9000, 900)), np.arange(vehicles)
    for frame in range(frames):
        places = np.column_stack([99 + 80 * (numbers // 10) + 4 * frame, 99 + 35 * (numbers % 10)])
        boxes = np.column_stack([rng.normal(places, 1), np.tile([45, 18, 0], (vehicles, 1))])
        scores = rng.uniform(0.3, 1, vehicles)
        found = Detections(geometry.quads_from_boxes(boxes), 0 * numbers, numbers >= 0, scores)
        found = found[rng.random(vehicles) > 0.05]
        seen = sightings_of(Observation(frame / 25, found, np.eye(3)), site, 0.4)
        start = time.perf_counter()
        tracker.update(frame / 25, seen)
        seconds += time.perf_counter() - start
    return 1000 * seconds / frames


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", type=Path, help="what `obb train` left for generated drone scenes")
    parser.add_argument("--only", default="", help="time the rows whose name holds this")
    args, table = parser.parse_args(), {}
    for times in (1, 10):
        with tempfile.TemporaryDirectory() as folder:
            env = {**os.environ, "DATA_ROOT": f"{folder}/dota"}
            for name, words in jobs(args.run, Path(folder), times):
                if args.only in name:
                    command = [sys.executable, "-c", MEASURE, *map(str, words)]
                    figures = subprocess.check_output(command, text=True, env=env).split()
                    table.setdefault(name, [name]).extend(figures)
    print(aligned([["", "seconds", "peak MB", "x10: seconds", "peak MB"], *table.values()]))
    print(f"The tracker alone, 200 vehicles: {tracker_milliseconds():.2f} ms a frame")


if __name__ == "__main__":
    main()
