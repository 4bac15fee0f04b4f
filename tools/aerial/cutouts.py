"""Real vehicles cut out of the pictures, and pieces of background cut in just the same way."""

import math

import cv2
import numpy as np
from chance import chance, log_uniform, one_of
from ground import Pictures, pixels_of
from numpy.random import uniform
from sources import MOTORCYCLE, Holds
from sprites import METRES_PER_PIXEL, Light, Sprite

from obb_runtime.labels.labelled_set import LabelledImage
from obb_runtime.structures import geometry

HEIGHT = 1.4  # of what casts the shadow, in metres


class Cutouts:
    def __init__(self, pictures: Pictures) -> None:
        self.vehicles = [
            (image, row)
            for source, images in pictures.items()
            if source.holds is Holds.LABELLED_TRAFFIC  # the others are too coarse
            for image in images
            for row in np.flatnonzero(
                ~image.objects.difficult & (image.objects.labels != MOTORCYCLE)
            )
        ]
        self.backgrounds = [
            image
            for source, images in pictures.items()
            if source.holds is Holds.NO_VEHICLES
            for image in images
            if not len(image.objects)
        ]

    def vehicle(self, heading: float, light: Light) -> tuple[Sprite, int, bool]:
        """A sprite, its class, and whether its front is known."""
        image, row = one_of(self.vehicles)
        objects = image.objects[[row]]
        box = geometry.lengthwise_boxes(objects.quads, objects.has_front)[0]
        sprite = _cut(image, box, image.metres_per_pixel, heading, light)
        if chance(0.5):
            sprite.pixels[..., :3] *= log_uniform(0.45, 1.3)
        if chance(0.3):
            sprite.pixels[..., :3] = sprite.pixels[..., np.random.permutation(3)]
        return sprite, objects.labels[0], objects.has_front[0]

    def background(self, heading: float, light: Light) -> Sprite:
        """So that the edge of a cut does not give a vehicle away."""
        image, metres_per_pixel = one_of(self.backgrounds), log_uniform(0.08, 0.2)
        sides = np.array([log_uniform(2, 9), uniform(1.2, 3)]) / metres_per_pixel
        box = np.array([*uniform(0.3, 0.7, 2) * image.size_wh, *sides, uniform(0, math.tau)])
        return _cut(image, box, metres_per_pixel, heading, light)


def _cut(
    image: LabelledImage, box: np.ndarray, metres_per_pixel: float, heading: float, light: Light
) -> Sprite:
    scale = metres_per_pixel / METRES_PER_PIXEL
    side = int(math.hypot(*box[2:4]) * scale) + 6
    matrix = cv2.getRotationMatrix2D(box[:2] - 0.5, math.degrees(box[4] - heading), scale)
    matrix[:, 2] += side / 2 - box[:2]
    colours = cv2.warpAffine(pixels_of(image.path), matrix, (side, side), flags=cv2.INTER_CUBIC)
    offsets = np.dstack(np.meshgrid(*[np.arange(side) + 0.5 - side / 2] * 2))
    along, across = geometry.along_and_across(offsets, np.array([heading]))
    reach = abs(along / box[2] * 2 / scale) ** 8 + abs(across / box[3] * 2 / scale) ** 4
    cover = cv2.GaussianBlur((reach < 1).astype(np.float32), (0, 0), uniform(0.4, 1.2))[..., None]
    ground = offsets[reach < 1][::11] * METRES_PER_PIXEL
    shadow = np.vstack([ground, ground - HEIGHT * light.sun[:2] / light.sun[2]])
    corner = np.full(2, -side / 2 * METRES_PER_PIXEL)
    return Sprite(np.dstack([colours * cover, cover]), corner, shadow)
