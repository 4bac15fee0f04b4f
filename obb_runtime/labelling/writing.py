"""The labelled folder that lifting leaves, in a format that people can correct."""

import math
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from obb_runtime.ground.camera import Camera
from obb_runtime.ground.lifting.bodies import CAR, CLASSES
from obb_runtime.ground.lifting.faces import lift
from obb_runtime.ground.lifting.fit import camera_of
from obb_runtime.ground.site import Estimate, Site
from obb_runtime.labelling import judging
from obb_runtime.labelling.following import gaps_in
from obb_runtime.labelling.moments import Moment
from obb_runtime.labelling.motion import unexplained_movers
from obb_runtime.labels.formats.labelme import labelme_text
from obb_runtime.structures import geometry
from obb_runtime.structures.objects import Annotations
from obb_runtime.utils.output import write_text

SITE_FILE = "site.yaml"


def write_frames(
    moments: dict[Path, Moment],
    looks: np.ndarray,
    is_sure: np.ndarray,
    shifts: np.ndarray,
    view: np.ndarray,
    size_wh: tuple[int, int],
) -> Annotations:
    """`looks` are in the reference's pixels, and `shifts` lead there from each frame's."""
    sure = judging.with_riders(looks[is_sure], camera_of(view, size_wh))
    lifted = lift(sure, view, size_wh)
    seconds = np.array([moment.seconds for moment in moments.values()])
    doubts, parts = np.concatenate([looks[~is_sure], gaps_in(sure, seconds)]), []
    for number, (path, moment) in enumerate(moments.items()):
        rows, weak = np.flatnonzero(sure["frame"] == number), doubts[doubts["frame"] == number]
        regions = judging.regions(weak["box"], weak["label"])
        objects = judging.frame_labels(lifted, rows, sure["score"][rows], regions)
        objects = objects.moved(geometry.scale_and_shift(1, *-shifts[number]))
        movers = unexplained_movers(moment.clip, objects.bounds)
        unexplained = judging.regions(movers, np.full(len(movers), CAR))
        parts.append(Annotations.join([objects, unexplained]))
        write_labels(path, parts[-1], CLASSES, size_wh)
    return Annotations.join(parts)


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
