"""The ground of a scene: a mosaic of real pictures, with roads laid over some of it."""

import math
from functools import cache
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
from chance import chance, grey, log_uniform, one_of
from numpy.random import normal, randint, uniform
from roads import Strip
from sources import Holds, Source

from obb_runtime.labels.labelled_set import LabelledImage
from obb_runtime.media.images import read_image
from obb_runtime.structures import geometry
from obb_runtime.structures.objects import Annotations

type Pictures = dict[Source, list[LabelledImage]]
# A road's bend is worked out on a grid this coarse, in pixels.
BEND_STEP = 8


@cache
def pixels_of(path: Path) -> np.ndarray:
    return read_image(path)


def mosaic(
    pictures: Pictures, side: int, pixels_per_metre: float
) -> tuple[np.ndarray, Annotations]:
    canvas, parts = np.empty((side, side, 3), np.uint8), [Annotations.empty()]
    gaps = [(0, 0, side, side)]
    while gaps:
        x, y, width, height = gaps.pop()
        source = one_of(list(pictures), [source.weight for source in pictures])
        image = one_of(pictures[source])
        scale = source.metres_per_pixel * pixels_per_metre * log_uniform(0.7, 1.15)
        if source.holds is Holds.NO_VEHICLES and not len(image.objects):
            scale = log_uniform(0.9, 3)  # unenlarged, it is as crisp as a drone's picture
        whole = (np.array(image.size_wh) * scale).astype(int) - 2
        size = np.minimum(whole, (width, height))
        matrix = geometry.scale_and_shift(scale, *-randint(whole - size + 1))
        piece = cv2.warpAffine(
            pixels_of(image.path), _between_centres(matrix), size.tolist(),
            flags=cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE,
        )  # fmt: skip
        canvas[y : y + size[1], x : x + size[0]] = piece
        objects = image.objects.moved(matrix)
        objects = objects[objects.reach_into(size)]
        objects.difficult[~objects.centred_in(size)] = True
        parts.append(objects.moved(geometry.scale_and_shift(1, x, y)))
        rest = (x + size[0], y, width - size[0], size[1]), (x, y + size[1], width, height - size[1])
        gaps += [gap for gap in rest if min(gap[2:]) > 0]
    return canvas, Annotations.join(parts)


def _between_centres(matrix: np.ndarray) -> np.ndarray:
    """OpenCV counts from the centre of the first pixel, and labels from its corner."""
    return matrix + np.outer(np.ones(2), (0, 0, (matrix[0, 0] - 1) / 2))


class Course(NamedTuple):
    """The arc that a strip's first edge follows, in pixels. It bends away from the strip."""

    centre: np.ndarray
    radius: float
    start: float

    def pose(self, along: float, across: float) -> tuple[np.ndarray, float]:
        """A place on the strip as a point and a direction in the scene."""
        angle = self.start - along / self.radius
        outwards = np.array([math.cos(angle), math.sin(angle)])
        return self.centre + (self.radius + across) * outwards, angle - math.pi / 2


def random_course(side: int, strip: Strip) -> Course:
    metre = strip.pixels_per_metre
    radius = metre * (log_uniform(7, 80) if strip.lanes and chance(0.3) else 2000)
    middle = uniform(0, math.tau)
    outwards = np.array([math.cos(middle), math.sin(middle)])
    centre = uniform(0.2, 0.8, 2) * side - (radius + strip.width * metre / 2) * outwards
    return Course(centre, radius, middle + min(strip.length * metre / radius / 2, math.pi))


def lay(canvas: np.ndarray, strip: Strip, course: Course) -> np.ndarray:
    """Draws the strip, and returns the mask of what it covers."""
    size = canvas.shape[1::-1]
    grid = (np.arange(size[0] // BEND_STEP) + 0.5) * BEND_STEP
    x, y = grid[None] - course.centre[0], grid[:, None] - course.centre[1]
    half = min(strip.pixels.shape[1] / course.radius / 2, math.pi)
    turned = (course.start - half - np.arctan2(y, x) + math.pi) % math.tau - math.pi + half
    places = np.dstack([turned * course.radius, np.hypot(x, y) - course.radius])
    places = cv2.resize(places.astype(np.float32), size)
    covered = cv2.inRange(places, (0, 0), strip.pixels.shape[1::-1])
    bent = cv2.remap(strip.pixels, places, None, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    cv2.copyTo(bent, covered, canvas)
    return covered


def add_paths(canvas: np.ndarray, pixels_per_metre: float) -> np.ndarray:
    """Footpaths and slabs, which are as wide as a bus but flat. Returns the mask of them."""
    covered = np.zeros(canvas.shape[:2], np.uint8)
    for _ in range(randint(4) * chance(0.5)):
        angles = uniform(0, math.tau) + normal(0, one_of([0.01, 0.15]), randint(3, 30)).cumsum()
        steps = geometry.unit_vectors(angles) * 2 * pixels_per_metre
        middle = uniform(0, len(canvas), 2) + steps.cumsum(axis=0)
        aside = geometry.unit_vectors(angles + math.pi / 2) * uniform(0.5, 1.6) * pixels_per_metre
        outline = [np.vstack([middle + aside, (middle - aside)[::-1]]).astype(np.int32)]
        cv2.fillPoly(canvas, outline, (255 * grey(0.25, 0.95)).tolist(), cv2.LINE_AA)
        cv2.fillPoly(covered, outline, 255)
    return covered
