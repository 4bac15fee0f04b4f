"""A labelled folder of generated drone photographs."""

from __future__ import annotations

from pathlib import Path

import numpy as np

from obb_runtime.files import write_text
from obb_runtime.formats.dota import dota_text
from obb_runtime.images import write_image
from obb_runtime.scenes.camera import drone_camera
from obb_runtime.scenes.render import photograph
from obb_runtime.scenes.vehicles import CLASSES
from obb_runtime.scenes.world import random_world


def write_drone_set(
    root: Path, train: int, val: int, size_wh: tuple[int, int] = (512, 512), seed: int = 0
) -> None:
    """Write that many images per split in DOTA's layout. Each shows a world of its own."""
    random = np.random.default_rng(seed)
    for split, count in (("train", train), ("val", val)):
        for name in (f"{split}_{number:03d}" for number in range(count)):
            image, objects = photograph(random_world(random), drone_camera(random, size_wh), random)
            write_image(root / split / "images" / f"{name}.jpg", image)
            write_text(root / split / "labelTxt" / f"{name}.txt", dota_text(objects, CLASSES))
