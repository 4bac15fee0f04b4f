"""A film of the crossroads with exact truth, from a drifting drone or from a pole."""

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

import cv2
import numpy as np

from obb_runtime.ground.camera import Camera
from obb_runtime.ground.site import Mark, Site
from obb_runtime.scenes.render import photograph_with_rows
from obb_runtime.scenes.traffic import STEP, traffic
from obb_runtime.scenes.world import ARMS, KERB, random_world, turned
from obb_runtime.structures.objects import Annotations

ARM_NAMES = ("east", "north", "west", "south")
DRONE_SIZE = (800, 640)
METRES_PER_PIXEL = 0.12
DRIFT_PIXELS = 30
DRIFT_DEGREES = 2
POLE_SIZE = (960, 544)
# Every so often a branch hides a part of the junction.
HIDING_EVERY = 7.0
HIDING_SECONDS = 2.0
BRANCH = (45, 85, 50)


class Shot(NamedTuple):
    seconds: float
    image: np.ndarray
    objects: Annotations  # hidden ones are difficult
    truth: np.ndarray  # per object: its number, x, y, heading, speed, entry and exit
    camera: Camera
    outlines: list[np.ndarray]  # per object, points whose hull it fills


class Junction:
    def __init__(
        self, seed: int, from_pole: bool, vehicles: int, camera: Camera | None = None
    ) -> None:
        self.seed, self.from_pole, self.vehicles = seed, from_pole, vehicles
        rng = np.random.default_rng(seed)
        self.world, self._phases = random_world(rng, 0), rng.uniform(0.7, 1.3, 3)
        bearing = ARMS[rng.integers(len(ARMS))] + math.pi / 4 + rng.uniform(-0.15, 0.15)
        if camera:
            self._camera = camera
        elif from_pole:
            height, distance = rng.uniform((14, 29), (16, 31))
            place = -distance * math.cos(bearing), -distance * math.sin(bearing), height
            self._camera = Camera(place, bearing, math.radians(33), 700, POLE_SIZE)
        else:
            focal_length = 90 / METRES_PER_PIXEL
            self._camera = Camera((0, 0, 90), bearing - 0.6, math.pi / 2, focal_length, DRONE_SIZE)

    @property
    def site(self) -> Site:
        """For the first frame, with the four arms, and a line and a lane on the eastern one."""
        camera = self._camera
        site = Site(np.linalg.inv(camera.ground_to_image), size_wh=camera.size_wh)
        near, far = KERB + 1, 22
        arm = np.array([[near, -KERB], [far, -KERB], [far, KERB], [near, KERB]])
        return replace(
            site,
            arms=tuple(Mark(n, site.to_pixels(turned(arm, a))) for n, a in zip(ARM_NAMES, ARMS)),
            lines=(Mark("east crossing", site.to_pixels(arm[[0, 3]] + (2, 0))),),
            lanes=(Mark("east, inbound", site.to_pixels(arm[[2, 3]] * (1, 0.5)), KERB),),
        )

    def camera(self, seconds: float) -> Camera:
        if self.from_pole:
            return self._camera
        x, y, turn = np.sin(seconds / 6 * self._phases)
        reach = DRIFT_PIXELS * METRES_PER_PIXEL
        heading = self._camera.heading + math.radians(DRIFT_DEGREES) * turn
        return replace(self._camera, position=(reach * x, reach * y / 2, 90), heading=heading)

    def shots(self, rate: float, start: float = 0) -> Iterator[Shot]:
        """`rate` is rounded to a whole number of the simulation's steps per frame."""
        driving, grain = (np.random.default_rng([self.seed, n]) for n in (1, 2))
        steps = traffic(driving, self.vehicles)
        for seconds, drivers in islice(steps, round(start / STEP), None, round(1 / rate / STEP)):
            vehicles, camera = [driver.placed() for driver in drivers], self.camera(seconds)
            world = replace(self.world, vehicles=vehicles)
            image, objects, rows = photograph_with_rows(world, camera, grain)
            truth = [
                (d.number, v.x, v.y, v.heading, d.speed, d.entry, d.exit)
                for d, v in zip(drivers, vehicles)
            ]
            hidden = self._hide(image, objects, seconds)
            objects = replace(objects, difficult=objects.difficult | hidden)
            outlines = [camera.project(vehicles[row].block_corners).reshape(-1, 2) for row in rows]
            table = np.array(truth).reshape(-1, 7)[rows]
            yield Shot(seconds, image, objects, table, camera, outlines)

    def _hide(self, image: np.ndarray, objects: Annotations, seconds: float) -> np.ndarray:
        turn, since = divmod(seconds, HIDING_EVERY)
        if since < HIDING_EVERY - HIDING_SECONDS:
            return np.zeros(len(objects), bool)
        spot = np.random.default_rng([self.seed, 3, int(turn)]).uniform(-12, 12, 2)
        centre, radius = self._camera.project(np.append(spot, 0)), 0.12 * image.shape[1]
        cv2.circle(
            image, centre.astype(int).tolist(), round(radius), BRANCH, cv2.FILLED, cv2.LINE_AA
        )
        return np.hypot(*(objects.extents.mean(axis=1) - centre).T) < radius
