"""Labelled folders of generated photographs. Each image shows a world of its own."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np

from obb_runtime.ground.site import Site
from obb_runtime.ground.site_file import save_site
from obb_runtime.labels.formats.bottom_faces import faces_text
from obb_runtime.labels.formats.dota import dota_text
from obb_runtime.media.images import write_image
from obb_runtime.scenes.camera import drone_camera, pole_camera
from obb_runtime.scenes.render import photograph
from obb_runtime.scenes.vehicles import CLASSES
from obb_runtime.scenes.world import random_world
from obb_runtime.utils.output import write_text

# From the side, a crowded junction hides most of itself.
POLE_DENSITY = 0.5


def write_drone_set(
    root: Path, train: int, val: int, size_wh: tuple[int, int] = (512, 512), seed: int = 0
) -> None:
    """Write that many images per split in DOTA's layout."""
    rng = np.random.default_rng(seed)
    for folder, name in _names(root, train, val):
        image, objects = photograph(random_world(rng), drone_camera(rng, size_wh), rng)
        write_image(folder / "images" / f"{name}.jpg", image)
        write_text(
            folder / "labelTxt" / f"{name}.txt", dota_text(replace(objects, boxes=None), CLASSES)
        )


def write_pole_set(
    root: Path, train: int, val: int, size_wh: tuple[int, int] = (320, 192), seed: int = 0
) -> None:
    """Write bottom-face labels, and the true site file of each image's camera."""
    rng = np.random.default_rng(seed)
    for folder, name in _names(root, train, val):
        camera = pole_camera(rng, size_wh)
        image, objects = photograph(random_world(rng, POLE_DENSITY), camera, rng)
        write_image(folder / "images" / f"{name}.jpg", image)
        write_text(folder / "labels" / f"{name}.txt", faces_text(objects, CLASSES))
        site = Site(np.linalg.inv(camera.ground_to_image), size_wh=size_wh)
        save_site(site, folder / "sites" / f"{name}.yaml")


def _names(root: Path, train: int, val: int) -> Iterator[tuple[Path, str]]:
    for split, count in (("train", train), ("val", val)):
        yield from ((root / split, f"{split}_{number:03d}") for number in range(count))
