"""A crossroads with a car park: its painted ground, and traffic standing on it."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import cv2
import numpy as np
import shapely

from obb_runtime.drawing.canvas import SUBPIXEL_BITS, fixed_point
from obb_runtime.scenes.vehicles import PAINTS, Vehicle, random_vehicle
from obb_runtime.structures.geometry import quads_from_boxes, transform_points

# The ground is a square that reaches this many metres from the junction.
REACH = 64
PIXELS_PER_METRE = 10
GROUND_TO_TEXTURE = np.array([[1, 0, REACH], [0, -1, REACH], [0, 0, 1 / PIXELS_PER_METRE]])
LANE_WIDTH = 3.5
LANES_EACH_WAY = 2
KERB = LANE_WIDTH * LANES_EACH_WAY
ARMS = [turn * math.pi / 2 for turn in range(4)]
CAR_PARK = (KERB + 4, KERB + 4, KERB + 34, KERB + 22)
MARKING = (225, 228, 228)


@dataclass(frozen=True)
class World:
    ground: np.ndarray  # seen from above, as GROUND_TO_TEXTURE maps it
    sun: np.ndarray  # the unit vector towards it
    vehicles: Sequence[Vehicle]


def random_world(rng: np.random.Generator, density: float = 1.0) -> World:
    """`density` is the share of a crowded junction's vehicles that are there."""
    bearing, height = rng.uniform(0, math.tau), rng.uniform(0.7, 1.3)
    level = math.cos(height)
    sun = np.array([math.cos(bearing) * level, math.sin(bearing) * level, math.sin(height)])
    vehicles = (vehicle for vehicle in _traffic(rng) if rng.random() < density)
    return World(_paint_ground(rng), sun, _without_collisions(vehicles))


def _traffic(rng: np.random.Generator) -> Iterator[Vehicle]:
    for _ in range(3):  # turning in the junction
        x, y = rng.uniform(-KERB, KERB, 2) * 0.7
        yield replace(random_vehicle(rng), x=x, y=y, heading=rng.uniform(0, math.tau))
    for arm in ARMS:
        for right in (np.arange(LANES_EACH_WAY) + 0.5) * LANE_WIDTH:
            for along in np.cumsum(rng.uniform(5, 26, 12)) - REACH:
                x, y = turned(np.array([along, -right + rng.normal(0, 0.2)]), arm)
                if along < REACH:
                    heading = arm + rng.normal(0, 0.03)
                    yield replace(random_vehicle(rng), x=x, y=y, heading=heading)
    west, south, east, north = CAR_PARK
    for x in np.arange(west + 1.5, east, 3):
        for y in (south + 4, north - 4):
            vehicle = random_vehicle(rng)
            if vehicle.size_lwh[0] < 7:
                heading = rng.choice([-1, 1]) * math.pi / 2 + rng.normal(0, 0.05)
                yield replace(vehicle, x=x, y=y, heading=heading)


def _without_collisions(vehicles: Iterator[Vehicle]) -> list[Vehicle]:
    kept: list[Vehicle] = []
    taken: list[shapely.Polygon] = []
    for vehicle in vehicles:
        outline = shapely.Polygon(vehicle.footprint[:, :2])
        if not shapely.dwithin(outline, taken, 0.3).any():
            kept.append(vehicle)
            taken.append(outline)
    return kept


def turned(points: np.ndarray, angle: float) -> np.ndarray:
    cos, sin = math.cos(angle), math.sin(angle)
    return points @ np.array([[cos, sin], [-sin, cos]])


def _paint_ground(rng: np.random.Generator) -> np.ndarray:
    side = 2 * REACH * PIXELS_PER_METRE
    verge = rng.uniform((55, 95, 70), (95, 135, 130))
    ground = np.full((side, side, 3), verge, np.uint8)

    def paint(box: Sequence[float], colour: Sequence[float], turn: float = 0) -> None:
        outline = turned(quads_from_boxes(np.array([box]))[0], turn)
        points = fixed_point(transform_points(outline, GROUND_TO_TEXTURE))
        cv2.fillConvexPoly(ground, points, tuple(map(float, colour)), cv2.LINE_AA, SUBPIXEL_BITS)

    for _ in range(90):  # sheds, skips and bushes, many of a vehicle's size and colour
        place = rng.uniform(-REACH, REACH, 2)
        size = rng.uniform((1, 1), (12, 4))
        paint((*place, *size, rng.uniform(0, math.pi)), PAINTS[rng.integers(len(PAINTS))])
        centre = rng.integers(0, side, 2).tolist()
        cv2.circle(ground, centre, int(rng.integers(8, 35)), (verge * 0.6).tolist(), cv2.FILLED)
    asphalt = np.full(3, rng.uniform(75, 135))
    for width, colour in ((2 * KERB + 4, asphalt + 50), (2 * KERB, asphalt)):
        for arm in ARMS[:2]:
            paint((0, 0, 2 * REACH, width, 0), colour.tolist(), arm)
    west, south, east, north = CAR_PARK
    middle = (west + east) / 2, (south + north) / 2
    paint((*middle, east - west, north - south, 0), (asphalt + 12).tolist())
    for x in np.arange(west, east + 1, 3):
        for y in (south + 4, north - 4):
            paint((x, y, 0.1, 5, 0), MARKING)
    for arm in ARMS:
        paint((REACH / 2 + KERB + 5, 0, REACH, 0.25, 0), (70, 200, 225), arm)
        paint((KERB + 5.5, KERB / 2, 0.4, KERB, 0), MARKING, arm)
        for y in np.arange(0.6 - KERB, KERB, 1.15):
            paint((KERB + 3, y, 3, 0.5, 0), MARKING, arm)
        for x in np.arange(KERB + 8, REACH, 7):
            for y in (-LANE_WIDTH, LANE_WIDTH):
                paint((x, y, 3, 0.12, 0), MARKING, arm)
    stains = cv2.resize(rng.normal(0, 6, (48, 48)).astype(np.float32), (side, side))
    return cv2.add(ground, cv2.merge([stains] * 3), dtype=cv2.CV_8U)
