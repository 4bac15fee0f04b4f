"""The labelled folder that lifting leaves, in a format that people can correct."""

import math
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from obb_runtime.ground.camera import Camera
from obb_runtime.ground.site import Estimate, Site
from obb_runtime.labels.formats.labelme import labelme_text
from obb_runtime.structures.objects import Annotations
from obb_runtime.utils.output import write_text

SITE_FILE = "site.yaml"


def write_labels(
    image: Path, objects: Annotations, classes: Sequence[str], size_wh: tuple[int, int]
) -> None:
    write_text(image.with_suffix(".json"), labelme_text(objects, classes, image.name, size_wh))


def site_of(camera: Camera, error: float, pixel_aspect: float = 1) -> Site:
    """For the stored pixels of a camera that was found in square ones."""
    tilt, roll = (round(math.degrees(angle), 1) for angle in (camera.tilt, camera.roll))
    height = round(camera.position[2], 2)
    estimate = Estimate(round(camera.focal_length), height, tilt, roll, round(error, 3))
    homography = np.linalg.inv(camera.ground_to_image) @ np.diag([pixel_aspect, 1, 1])
    size_wh = round(camera.size_wh[0] / pixel_aspect), camera.size_wh[1]
    return Site(homography, size_wh=size_wh, estimate=estimate)
