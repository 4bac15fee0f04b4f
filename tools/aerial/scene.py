"""A whole scene: ground, traffic, clutter, and what hangs over them."""

import math
from collections.abc import Iterator
from functools import partial

import cv2
import numpy as np
import vehicles
from bodies import Body
from canvas import NOT_A_VEHICLE, Canvas, Thing
from chance import Pool, any_colour, blotches, chance, grey, log_uniform, one_of
from cutouts import Cutouts
from ground import Course, Pictures, add_paths, lay, mosaic, pixels_of, random_course
from numpy.random import normal, randint, uniform
from roads import Strip, car_park, road
from sources import BUS, CAR, CLASSES, MOTORCYCLE, TRUCK, VAN
from sprites import METRES_PER_PIXEL, Light, draw, random_light

from obb_runtime.structures.objects import Annotations

SIDE = 704
CAR_METRES = 4.5
# Ranges of a car's length in pixels, and how common each is.
CAR_PIXELS = {(27, 48): 8, (16, 27): 1, (48, 80): 1}
STEEPEST_TILT = math.radians(58)
MOST_VEHICLES = 70
TRAFFIC = {CAR: 70, VAN: 9, TRUCK: 9, BUS: 5, MOTORCYCLE: 12}
PARKED = {CAR: 88, VAN: 10, MOTORCYCLE: 2}
DEPOT = {VAN: 1, TRUCK: 6, BUS: 4}

type Spot = tuple[np.ndarray, float, dict[int, int]]  # a place, a heading, and who stops there


class Scenes:
    def __init__(self, pictures: Pictures, meshes: dict[str, list[Body]]) -> None:
        self.pictures, self.meshes, self.cutouts = pictures, meshes, Cutouts(pictures)
        self.crowns = next(found for s, found in pictures.items() if "forest" in s.pattern)
        makers = {
            CAR: lambda: vehicles.pickup() if chance(0.06) else vehicles.car(),
            VAN: vehicles.van,
            TRUCK: vehicles.truck,
            BUS: vehicles.bus,
            MOTORCYCLE: vehicles.motorcycle,
            NOT_A_VEHICLE: lambda: vehicles.person() if chance(0.2) else vehicles.clutter(),
        }
        self.bodies = {label: Pool(make, size=40, uses=10) for label, make in makers.items()}

    def __call__(self) -> tuple[np.ndarray, Annotations]:
        metre = log_uniform(*one_of(list(CAR_PIXELS), list(CAR_PIXELS.values()))) / CAR_METRES
        tilt = uniform(0.3, STEEPEST_TILT) if chance(0.25) else 0
        light = random_light(normal(0, 0.16, 2) - (0, math.tan(tilt)))
        canvas = Canvas(*mosaic(self.pictures, SIDE, metre), metre)
        canvas.hide(add_paths(canvas.pixels, metre))
        spots: list[Spot] = []
        for _ in range(one_of([0, 1, 2, 3], [3, 3, 3, 1])):
            make = partial(one_of([road, car_park], [3, 1]), pixels_per_metre=metre)
            strip = make(SIDE / metre * (1.5 if make.func is road else uniform(0.3, 0.8)))
            course = random_course(SIDE, strip)
            canvas.hide(lay(canvas.pixels, strip, course))
            spots = [*_spots_on(strip, course), *spots]
        spots = spots[:MOST_VEHICLES] + [_anywhere(TRAFFIC) for _ in range(randint(14))]
        spots += [_anywhere({NOT_A_VEHICLE: 1}) for _ in range(randint(24))]
        things = (self._thing(canvas, spot, light, is_slanted=tilt > 0) for spot in spots)
        canvas.stand([thing for thing in things if thing], light)
        self._overhang(canvas, light)
        return canvas.seen(math.cos(tilt))

    def _thing(self, canvas: Canvas, spot: Spot, light: Light, is_slanted: bool) -> Thing | None:
        place, heading, mix = spot
        label = one_of(list(mix), list(mix.values()))
        if label == NOT_A_VEHICLE and chance(0.25):
            is_free = canvas.claim(place, heading, np.array([7, 3]))
            return (
                Thing(self.cutouts.background(heading, light), place, heading) if is_free else None
            )
        if label == CAR and not is_slanted and chance(0.2):
            sprite, label, has_front = self.cutouts.vehicle(heading, light)
            length = len(sprite.pixels) * METRES_PER_PIXEL - 0.7
            is_free = canvas.claim(place, heading, np.array([length, 1.9]))
            return Thing(sprite, place, heading, label, has_front) if is_free else None
        models = self.meshes.get(CLASSES[label], []) if label != NOT_A_VEHICLE else []
        is_modelled = chance(len(models) / (len(models) + 16))
        body = one_of(models) if is_modelled else self.bodies[label]()
        stretch = normal(1, 0.035, 3)
        size = np.ptp(body.points[::23, :2], axis=0) * stretch[:2] - (0, 0.1)
        if not canvas.claim(place, heading, size):
            return None
        return Thing(draw(body, heading, stretch, light), place, heading, label)

    def _overhang(self, canvas: Canvas, light: Light) -> None:
        """Trees, poles and wires, and the shadows of those and of buildings."""
        metre, shadows = canvas.pixels_per_metre, np.zeros((SIDE, SIDE), np.uint8)
        away = -light.sun[:2] / light.sun[2] * metre
        for _ in range(randint(4) * chance(0.5)):
            box = uniform(0, SIDE, 2), uniform(4, 40, 2) * metre, uniform(0, 180)
            cv2.fillConvexPoly(shadows, cv2.boxPoints(box).astype(np.int32), 255)
        poles = [(uniform(0, SIDE, 2), normal(0, 8, 2) * metre) for _ in range(randint(10))]
        for foot, _ in poles:
            cv2.line(shadows, foot.astype(int), (foot + 9 * away).astype(int), 255, randint(1, 3))
        crowns = np.zeros_like(shadows)
        if chance(0.45):
            growth = blotches(crowns.shape, 7 * metre) + 0.3 * blotches(crowns.shape, 0.8 * metre)
            growth += uniform(0.05, 0.5) * blotches(crowns.shape, 2.5)
            crowns[growth > uniform(1, 1.9)] = 255
            shadows |= np.roll(crowns, (5 * away[::-1]).astype(int), axis=(0, 1))
        canvas.shade(shadows, light, uniform(0.05, 0.3))
        leaves = cv2.resize(pixels_of(one_of(self.crowns).path), crowns.shape)
        cv2.copyTo(leaves, crowns, canvas.pixels)
        canvas.hide(crowns)
        for foot, arm in poles:
            colour = (255 * (grey() if chance(0.8) else any_colour())).tolist()
            ends = foot.astype(int), (foot + arm).astype(int)
            cv2.line(canvas.pixels, *ends, colour, one_of([1, 1, 2, 3]), cv2.LINE_AA)


def _anywhere(mix: dict[int, int]) -> Spot:
    return uniform(0, SIDE, 2), uniform(0, math.tau), mix


def _spots_on(strip: Strip, course: Course) -> Iterator[Spot]:
    def spot(x: float, y: float, heading: float, mix: dict[int, int]) -> Spot:
        metre = strip.pixels_per_metre
        place, ahead = course.pose(x * metre, y * metre)
        return place, ahead + heading + normal(0, 0.03), mix

    spots, full, parked = [], uniform(0.25, 1), DEPOT if strip.is_depot else PARKED
    for x, y, heading in strip.bays:
        if chance(full):
            turn = math.pi * chance(0.4)
            spots.append(spot(x + normal(0, 0.07), y + normal(0, 0.15), heading + turn, parked))
    for y, heading in strip.lanes:
        gap = one_of([1, 6, 25, 60])
        places = (5.2 + np.random.exponential(gap, int(strip.length / 5))).cumsum()
        spots += [
            spot(x, y + normal(0, 0.25), heading, TRAFFIC) for x in places[places < strip.length]
        ]
    return (found for found in spots if ((found[0] > 0) & (found[0] < SIDE)).all())
