"""Generated inputs of any size, for timing."""

import os
from dataclasses import replace
from itertools import islice
from pathlib import Path

import av
import cv2
import numpy as np
import rasterio

from obb_runtime.labels.formats.dota import dota_text
from obb_runtime.media.images import resize, warp, write_image
from obb_runtime.results.dota import write_submission
from obb_runtime.scenes.camera import drone_camera
from obb_runtime.scenes.junction import Junction
from obb_runtime.scenes.render import photograph
from obb_runtime.scenes.world import random_world
from obb_runtime.structures import geometry
from obb_runtime.structures.objects import Annotations, Detections
from obb_runtime.utils.output import write_text

SCENE, HUGE_SCENES, ONE_HUGE_IN = 1000, 11, 200
DOTA_NAMES = ["small-vehicle", *["large-vehicle"] * 4, "ship"]


def scene() -> tuple[np.ndarray, Annotations]:
    rng = np.random.default_rng(1)
    image, objects = photograph(random_world(rng), drone_camera(rng, (SCENE, SCENE)), rng)
    return image, replace(objects, boxes=None)


def write_dota(folder: Path, train: int, val: int) -> None:
    """Links to two images, of 1,000 and of 11,000 px, each of which is read as its own."""
    image, objects = scene()
    shifts = SCENE * np.indices((HUGE_SCENES, HUGE_SCENES)).reshape(2, -1).T
    many = Annotations.join([objects.moved(geometry.scale_and_shift(1, *xy)) for xy in shifts])
    huge = np.tile(image, (HUGE_SCENES, HUGE_SCENES, 1))
    for name, pixels, labels in ((".usual", image, objects), (".huge", huge, many)):
        write_image(folder / f"{name}.jpg", pixels)
        write_text(folder / f"{name}.txt", dota_text(labels, DOTA_NAMES))
    for split, count in (("train", train), ("val", val)):
        for part, suffix in (("images", "jpg"), ("labelTxt", "txt")):
            (folder / split / part).mkdir(parents=True)
            for number in range(count):
                name = ".huge" if split == "train" and number % ONE_HUGE_IN == 0 else ".usual"
                os.link(
                    folder / f"{name}.{suffix}", folder / split / part / f"{split}{number}.{suffix}"
                )


def write_film(path: Path, frames: int, is_4k: bool = False) -> None:
    """Busy junctions side by side under a drifting drone, as 1080p H.264 or as 4K HEVC."""
    junction = Junction(7, False, 100)
    still = junction.camera(0)
    junction.camera = lambda seconds: still
    codec, options = ("libx265", {"x265-params": "log-level=none"}) if is_4k else ("libx264", {})
    with av.open(str(path), "w") as file:
        stream = file.add_stream(codec, 20, {"preset": "superfast", **options})
        stream.width, stream.height = (3840, 2160) if is_4k else (1920, 1080)
        for number, shot in enumerate(islice(junction.shots(20, start=40), frames)):
            sway = np.sin(number / 100)
            drift = cv2.getRotationMatrix2D((960, 540), 2 * sway, 1) + [0, 0, 30 * sway - 90]
            pixels = resize(warp(np.tile(shot.image, (2, 3, 1)), drift, (1920, 1080)), 1 + is_4k)
            file.mux(stream.encode(av.VideoFrame.from_ndarray(pixels, format="bgr24")))
        file.mux(stream.encode())


def write_points(path: Path, count: int) -> None:
    pixels = np.random.default_rng(1).uniform(0, 1000, (count, 2))
    write_text(path, "u,v,x,y\n" + "".join(f"{u},{v},{u / 10},{-v / 10}\n" for u, v in pixels))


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


def write_results(folder: Path, images: int, rng: np.random.Generator) -> None:
    """Each image has 100 objects and 500 detections near them."""
    found = {}
    for name in map(str, range(images)):
        boxes = rng.uniform((0, 0, 30, 14, -3), (1500, 1500, 60, 22, 3), (100, 5))
        quads, yes = geometry.quads_from_boxes(boxes), np.ones(500, bool)
        labelled = Annotations(quads, np.zeros(100, int), yes[:100], ~yes[:100])
        write_text(folder / "labels" / f"{name}.txt", dota_text(labelled, ["car"]))
        near = quads.repeat(5, axis=0) + rng.normal(0, 4, (500, 1, 2))
        found[name] = Detections(near, np.zeros(500, int), yes, rng.random(500))
    write_submission(folder / "Task1.zip", found, ["car"], 1)
