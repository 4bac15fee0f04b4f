"""Time the commands, start-up included, on generated inputs of growing size."""

from __future__ import annotations

import argparse
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import rasterio

from obb_runtime import geometry
from obb_runtime.files import write_text
from obb_runtime.formats.dota import dota_text
from obb_runtime.objects import Annotations, Detections
from obb_runtime.results.dota import write_submission
from obb_runtime.scenes.camera import drone_camera
from obb_runtime.scenes.render import photograph
from obb_runtime.scenes.world import random_world
from obb_runtime.sources.video import writing_video
from obb_runtime.text_table import aligned

SCENE = 1000
# Run from a small process of its own, since a child's peak memory starts at its parent's.
MEASURE = """
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * 1024
print(f"{time.perf_counter() - start:.2f} {peak / 1e6:.0f}")
"""


def write_geotiff(path: Path, scene: np.ndarray, side: int) -> None:
    place = rasterio.Affine(0.12, 0, 500_000, 0, -0.12, 5_600_000)
    with (
        rasterio.Env(GDAL_CACHEMAX=2**26),
        rasterio.open(
            path, "w", "GTiff", side, side, 3, "EPSG:32632", place, "uint8", tiled=True
        ) as file,
    ):
        band = np.tile(scene[..., ::-1].transpose(2, 0, 1), side // SCENE)
        for top in range(0, side, SCENE):
            file.write(band, window=((top, top + SCENE), (0, side)))


def write_results(folder: Path, images: int, random: np.random.Generator) -> None:
    """Each image has 100 objects and 500 detections near them."""
    found = {}
    for name in map(str, range(images)):
        boxes = random.uniform((0, 0, 30, 14, -3), (1500, 1500, 60, 22, 3), (100, 5))
        quads, yes = geometry.quads_from_boxes(boxes), np.ones(500, bool)
        labelled = Annotations(quads, np.zeros(100, int), yes[:100], ~yes[:100])
        write_text(folder / "labels" / f"{name}.txt", dota_text(labelled, ["car"]))
        near = quads.repeat(5, axis=0) + random.normal(0, 4, (500, 1, 2))
        found[name] = Detections(near, np.zeros(500, int), yes, random.random(500))
    write_submission(folder / "Task1.zip", found, ["car"], 1)


def jobs(model: Path, folder: Path) -> Iterator[tuple[str, list]]:
    random = np.random.default_rng(1)
    scene = photograph(random_world(random), drone_camera(random, (SCENE, SCENE)), random)[0]
    out = ["--out", folder / "out", "--overwrite"]
    yield "--help", ["--help"]
    for side in (1000, 10_000, 20_000):
        write_geotiff(folder / "a.tif", scene, side)
        yield (
            f"predict, GeoTIFF of {side:,} px",
            ["predict", model, folder / "a.tif", *out, "--format=geojson"],
        )
    for frames in (10, 100):
        with writing_video(folder / "a.mp4") as write:
            for number in range(frames):
                write(np.tile(np.roll(scene, number, axis=1), (2, 2, 1))[:1080, :1920], number / 25)
        yield f"predict, {frames} frames of 1080p", ["predict", model, folder / "a.mp4", *out]
    for images in (20, 200):
        write_results(folder, images, random)
        yield (
            f"score, {500 * images:,} detections",
            ["score", folder / "Task1.zip", folder / "labels"],
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", type=Path, help="an aerial model, such as the demo's")
    model, table = parser.parse_args().model, [["obb", "seconds", "peak MB"]]
    with tempfile.TemporaryDirectory() as folder:
        for name, words in jobs(model, Path(folder)):
            output = subprocess.check_output(
                [sys.executable, "-c", MEASURE, "obb", *words], text=True
            )
            table.append([name, *output.split()])
    print(aligned(table))


if __name__ == "__main__":
    main()
