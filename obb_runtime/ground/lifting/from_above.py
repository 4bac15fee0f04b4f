"""Finding a camera that looks down, from the lengths and widths of the cars that it sees."""

import math

import numpy as np
from scipy.optimize import least_squares

from obb_runtime.ground.camera import Camera
from obb_runtime.ground.lifting.bodies import CAR, SHAPES, SIZES, SPREADS
from obb_runtime.ground.lifting.camera_search import UNMODELLED_ERROR
from obb_runtime.ground.lifting.fit import FLEET_SPREAD
from obb_runtime.structures import geometry

FEWEST_CARS, MOST_CARS = 6, 600
# In frame widths: a drone's usual lens, and the spread of the logarithm.
FOCAL_LENGTH, FOCAL_SPREAD = 0.8, 0.3
TILTS_TRIED = np.radians([20, 40, 60, 85])
# Radians. With few cars, or cars in one part of the frame, a view is taken to be straight down.
TILT_SPREAD = 0.5
WIDTH_SPREAD = 0.15  # a detector's widths take in shadows and mirrors
# In imagery that is new to it, all of a detector's boxes can be loose by a share of this order.
LOOSENESS = 0.08
BODY = SHAPES[CAR].mean(axis=0) * SIZES[CAR]


def camera_over(boxes: np.ndarray, cars: int, size_wh: tuple[int, int]) -> tuple[Camera, float]:
    """From (N, 5) boxes round so many different cars. Also two standard deviations of its scale."""
    boxes = np.random.default_rng(0).permutation(boxes)[:MOST_CARS]
    weight, side = math.sqrt(min(cars / len(boxes), 1)), max(size_wh)

    def camera(unknowns: np.ndarray) -> Camera:
        zoom, tilt, distance = unknowns.tolist()
        position = 0, 0, math.exp(zoom + distance) * math.sin(tilt)
        return Camera(position, math.pi / 2, tilt, FOCAL_LENGTH * side * math.exp(zoom), size_wh)

    def errors(unknowns: np.ndarray) -> np.ndarray:
        misfits = np.log(_sizes_seen(camera(unknowns), boxes) / boxes[:, 2:4])
        misfits /= SPREADS[CAR, 0], WIDTH_SPREAD
        robust = np.sign(misfits) * 2 * np.sqrt(np.log1p(np.square(misfits / 2)))
        priors = unknowns[0] / FOCAL_SPREAD, (unknowns[1] - math.pi / 2) / TILT_SPREAD
        return np.concatenate([weight * robust.ravel(), priors])

    distance = math.log(FOCAL_LENGTH * side * SIZES[CAR, 0] / np.median(boxes[:, 2]))
    limits = (-2, 0.02, -np.inf), (2, math.pi * 0.6, np.inf)
    fits = [least_squares(errors, (0, tilt, distance), bounds=limits) for tilt in TILTS_TRIED]
    fit = min(fits, key=lambda one: one.cost)
    own_error = np.linalg.pinv(fit.jac.T @ fit.jac)[2, 2] ** 0.5
    return camera(fit.x), 2 * math.hypot(own_error, FLEET_SPREAD[0], UNMODELLED_ERROR, LOOSENESS)


def _sizes_seen(camera: Camera, boxes: np.ndarray) -> np.ndarray:
    """(N, 2) length and width in pixels of the usual car's outline, were it in each box's place."""
    places = camera.under(boxes[:, :2])
    ahead = camera.under(boxes[:, :2] + geometry.unit_vectors(boxes[:, 4])) - places
    ahead /= np.linalg.norm(ahead, axis=1, keepdims=True)
    axes = np.stack([ahead, np.cross(ahead, (0, 0, 1)), 0 * ahead + (0, 0, 1)], axis=1)
    pixels = camera.project(BODY @ axes + places[:, None]).swapaxes(0, 1)
    return np.ptp(geometry.along_and_across(pixels, boxes[:, 4]), axis=1).T
