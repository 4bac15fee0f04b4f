"""Putting things on the ground, with their shadows, and keeping track of what stays in sight."""

from typing import NamedTuple

import cv2
import numpy as np
from numpy.random import uniform
from sprites import METRES_PER_PIXEL, Light, Sprite

from obb_runtime.structures import geometry
from obb_runtime.structures.objects import Annotations

NOT_A_VEHICLE = -1
# A vehicle with less than these shares in sight is ignored, and is background.
IGNORED_BELOW, GONE_BELOW = 0.45, 0.12
SUBPIXEL_BITS = 3
WING_MIRROR = np.ones((4, 4), np.uint8)


class Thing(NamedTuple):
    sprite: Sprite
    place: np.ndarray
    heading: float
    label: int = NOT_A_VEHICLE
    has_front: bool = True


class Canvas:
    def __init__(self, ground: np.ndarray, real: Annotations, pixels_per_metre: float) -> None:
        self.pixels, self.real, self.pixels_per_metre = ground, real, pixels_per_metre
        # Which vehicle each pixel shows, counting from 1, and how many pixels each would have.
        self.owners = np.zeros(ground.shape[:2], np.uint16)
        self.areas: list[int] = []
        self.things: list[Thing] = []
        self.outlines: list[np.ndarray] = []
        for number, quad in enumerate(real.quads, 1):
            cv2.fillConvexPoly(self.owners, quad.round().astype(np.int32), number)
        self.areas += np.bincount(self.owners.ravel(), minlength=len(real) + 1)[1:].tolist()
        self.taken = np.zeros(ground.shape[:2], np.uint8)

    def hide(self, covered: np.ndarray) -> None:
        self.owners[covered > 0] = 0

    def claim(self, place: np.ndarray, heading: float, size_metres: np.ndarray) -> bool:
        """Takes this piece of ground, unless something stands on it or it is out of sight."""
        box = np.array([[*place, *size_metres * self.pixels_per_metre, heading]])
        quad = geometry.quads_from_boxes(box)[0].round().astype(np.int32)
        low = quad.min(axis=0).clip(0)
        window = tuple(map(slice, low[::-1], quad.max(axis=0).clip(0)[::-1] + 1))
        mask = np.zeros_like(self.taken[window])
        if not mask.size:
            return False
        cv2.fillConvexPoly(mask, quad - low, 1)
        if (mask * (self.taken[window] | self.owners[window])).any():
            return False
        self.taken[window] |= mask
        return True

    def shade(self, shadows: np.ndarray, light: Light, blur_metres: float) -> None:
        """`shadows` is 255 where no sun falls. There the light is the sky's, which is bluer."""
        soft = cv2.GaussianBlur(shadows, (0, 0), max(blur_metres * self.pixels_per_metre, 0.4))
        left = np.sqrt(1 - light.direct * (1 + uniform(0, 0.1) * np.array([-1, 0, 1])))
        table = 255 - np.arange(256)[:, None, None] * (1 - left)
        factors = cv2.LUT(cv2.merge([soft] * 3), table.astype(np.uint8))
        self.pixels = cv2.multiply(self.pixels, factors, scale=1 / 255)

    def stand(self, things: list[Thing], light: Light) -> None:
        cast, beneath = np.zeros((2, *self.taken.shape), np.uint8)
        for thing in things:
            points = (thing.sprite.shadow * self.pixels_per_metre + thing.place) * 2**SUBPIXEL_BITS
            for mask, part in ((cast, points), (beneath, points[: len(points) // 2])):
                hull = cv2.convexHull(part.astype(np.int32))
                cv2.fillConvexPoly(mask, hull, 255, cv2.LINE_8, SUBPIXEL_BITS)
        self.shade(cast, light, uniform(0.04, 0.15))
        self.shade(beneath, light._replace(direct=uniform(0.3, 0.9)), uniform(0.1, 0.35))
        for thing in sorted(things, key=lambda thing: -thing.place @ light.lean):  # far ones first
            self._paste(thing)

    def _paste(self, thing: Thing) -> None:
        sprite, scale = thing.sprite.pixels, METRES_PER_PIXEL * self.pixels_per_metre
        small = cv2.resize(sprite, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
        corner = (thing.place + thing.sprite.corner * self.pixels_per_metre).round().astype(int)
        low, high = corner.clip(0), (corner + small.shape[1::-1]).clip(max=len(self.pixels))
        if (low >= high).any():
            return
        window = tuple(map(slice, low[::-1], high[::-1]))
        part = small[tuple(map(slice, (low - corner)[::-1], (high - corner)[::-1]))]
        blend = self.pixels[window] * (1 - part[..., 3:]) + part[..., :3]
        self.pixels[window] = blend.clip(0, 255)
        cover = (sprite[..., 3] > 0.5).astype(np.uint8)
        is_vehicle = thing.label != NOT_A_VEHICLE
        if is_vehicle:
            body = cv2.morphologyEx(cover, cv2.MORPH_OPEN, WING_MIRROR)
            body = body if body.sum() > 0.9 * cover.sum() else cover
            points = np.vstack(
                cv2.findContours(body, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]
            )
            self.outlines.append((cv2.convexHull(points).reshape(-1, 2) + 0.5) * scale + corner)
            self.things.append(thing)
            self.areas.append(int(cover.sum() * scale**2))
        self.owners[window][part[..., 3] > 0.5] = len(self.areas) if is_vehicle else 0

    def seen(self, squash: float) -> tuple[np.ndarray, Annotations]:
        """The picture and its labels, with the ground foreshortened in y."""
        stretch = np.array([1, squash])
        headings = geometry.unit_vectors(np.array([t.heading for t in self.things])) * stretch
        boxes = [
            _rectangle(outline * stretch, ahead / np.linalg.norm(ahead))
            for outline, ahead in zip(self.outlines, headings)
        ]
        added = Annotations(
            geometry.quads_from_boxes(np.reshape(boxes, (-1, 5))),
            np.array([thing.label for thing in self.things], int),
            np.array([thing.has_front for thing in self.things], bool),
            np.zeros(len(boxes), bool),
        )
        objects = Annotations.join([self.real.moved(np.eye(2, 3) * (1, squash, 1)), added])
        in_sight = np.bincount(self.owners.ravel(), minlength=len(objects) + 1)[1:]
        shares = in_sight / np.maximum(self.areas, 1)
        objects.difficult[shares < IGNORED_BELOW] = True
        pixels = cv2.resize(self.pixels, None, fx=1, fy=squash, interpolation=cv2.INTER_AREA)
        return pixels, objects[shares >= GONE_BELOW]


def _rectangle(outline: np.ndarray, ahead: np.ndarray) -> list[float]:
    """The box along the heading that just holds the outline."""
    axes = np.array([ahead, (-ahead[1], ahead[0])])
    reach = outline @ axes.T
    low, high = reach.min(axis=0) - 0.3, reach.max(axis=0) + 0.3
    return [*(low + high) / 2 @ axes, *(high - low), np.arctan2(ahead[1], ahead[0])]
