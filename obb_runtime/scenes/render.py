"""Photographing the world."""

from dataclasses import replace

import cv2
import numpy as np

from obb_runtime.drawing.canvas import SUBPIXEL_BITS, fixed_point
from obb_runtime.ground.camera import Camera
from obb_runtime.media.images import warp
from obb_runtime.scenes.vehicles import KINDS, Vehicle
from obb_runtime.scenes.world import GROUND_TO_TEXTURE, World
from obb_runtime.structures.objects import Annotations

# A block's four sides and then its top, each clockwise when seen from outside.
FACES = np.array([[0, 1, 5, 4], [1, 2, 6, 5], [2, 3, 7, 6], [3, 0, 4, 7], [4, 5, 6, 7]])
SHADOW_DEPTH = 0.4
AMBIENT_LIGHT = 0.65
SENSOR_NOISE = 3
# Vehicles that come within this many metres of the camera's plane are left out.
NEAREST = 2
LEAST_SEEN = 0.5


def photograph(
    world: World, camera: Camera, rng: np.random.Generator
) -> tuple[np.ndarray, Annotations]:
    """The image, and its vehicles. One that is mostly hidden or outside is marked difficult."""
    return photograph_with_rows(world, camera, rng)[:2]


def photograph_with_rows(
    world: World, camera: Camera, rng: np.random.Generator
) -> tuple[np.ndarray, Annotations, np.ndarray]:
    """Also where each object is in the world's list of vehicles."""
    east, north, _ = camera.position
    far_first = np.argsort([-np.hypot(v.x - east, v.y - north) for v in world.vehicles])
    order = np.array(
        [n for n in far_first if camera.depths(world.vehicles[n].block_corners).min() > NEAREST],
        int,
    )
    vehicles = [world.vehicles[n] for n in order]
    outlines = [camera.project(v.block_corners).reshape(-1, 2) for v in vehicles]
    objects = Annotations(
        quads=camera.project(np.array([v.footprint for v in vehicles]).reshape(-1, 4, 3)),
        labels=np.array([vehicle.label for vehicle in vehicles], int),
        has_front=np.ones(len(vehicles), bool),
        difficult=np.zeros(len(vehicles), bool),
        boxes=np.array([[*points.min(axis=0), *points.max(axis=0)] for points in outlines]).reshape(
            -1, 4
        ),
    )
    rows = np.flatnonzero(objects.reach_into(camera.size_wh))
    objects, vehicles = objects[rows], [vehicles[row] for row in rows]

    texture_to_image = camera.ground_to_image @ np.linalg.inv(GROUND_TO_TEXTURE)
    image = warp(world.ground, texture_to_image, camera.size_wh)
    image = _with_shadows(image, vehicles, world.sun, camera)
    for vehicle in vehicles:
        _draw_vehicle(image, vehicle, world.sun, camera)
    noise = rng.integers(-SENSOR_NOISE, SENSOR_NOISE + 1, image.shape, np.int16)
    image = cv2.add(cv2.GaussianBlur(image, (3, 3), 0.6), noise, dtype=cv2.CV_8U)
    seen = _shares_seen([outlines[row] for row in rows], camera.size_wh)
    difficult = (seen < LEAST_SEEN) | ~objects.centred_in(camera.size_wh)
    return image, replace(objects, difficult=difficult), order[rows]


def _shares_seen(outlines: list[np.ndarray], size_wh: tuple[int, int]) -> np.ndarray:
    """How much of each hull is in the image and not behind a later one."""
    owners, areas = np.zeros(size_wh[::-1], np.uint16), []
    for number, points in enumerate(outlines, 1):
        hull = cv2.convexHull(fixed_point(points))
        cv2.fillConvexPoly(owners, hull, (number,), cv2.LINE_8, SUBPIXEL_BITS)
        areas.append(cv2.contourArea(hull) / 4**SUBPIXEL_BITS)
    return np.bincount(owners.ravel(), minlength=len(outlines) + 1)[1:] / areas


def _with_shadows(
    image: np.ndarray, vehicles: list[Vehicle], sun: np.ndarray, camera: Camera
) -> np.ndarray:
    light = np.full_like(image, 255)
    for vehicle in vehicles:
        corners = vehicle.block_corners
        for shadow in fixed_point(camera.project(corners - corners[..., 2:] * sun / sun[2])):
            shade = (255 * (1 - SHADOW_DEPTH),) * 3
            cv2.fillConvexPoly(light, cv2.convexHull(shadow), shade, cv2.LINE_8, SUBPIXEL_BITS)
    return cv2.multiply(image, cv2.blur(light, (3, 3)), scale=1 / 255)


def _draw_vehicle(image: np.ndarray, vehicle: Vehicle, sun: np.ndarray, camera: Camera) -> None:
    faces = vehicle.block_corners[:, FACES]
    normals = np.cross(faces[:, :, 3] - faces[:, :, 1], faces[:, :, 2] - faces[:, :, 0])
    normals /= np.linalg.norm(normals, axis=2, keepdims=True)
    facing = ((camera.position - faces[:, :, 0]) * normals).sum(axis=2) > 0
    light = AMBIENT_LIGHT + (1.05 - AMBIENT_LIGHT) * np.maximum(normals @ sun, 0)
    outlines = fixed_point(camera.project(faces))
    for index, face in zip(*facing.nonzero()):
        block = KINDS[vehicle.label].blocks[index]
        colour = (block.top if face == len(FACES) - 1 else block.sides) or vehicle.paint
        lit = (np.array(colour) * light[index, face]).tolist()
        cv2.fillConvexPoly(image, outlines[index, face], lit, cv2.LINE_AA, SUBPIXEL_BITS)
