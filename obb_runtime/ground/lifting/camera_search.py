"""Finding a camera from the cars that pass it."""

import math
from dataclasses import replace

import numpy as np
from scipy.stats import siegelslopes

from obb_runtime.errors import InputError
from obb_runtime.ground.camera import Camera
from obb_runtime.ground.lifting.bodies import BUS, CAR
from obb_runtime.ground.lifting.cues import CameraCues, crossing_roads, uprights_among
from obb_runtime.ground.lifting.fit import NUDGE, Fit, camera_of, headings_for, view_of
from obb_runtime.ground.lifting.looks import UPRIGHT, are_outlined, centres_of, sizes_of
from obb_runtime.ground.site import Length
from obb_runtime.structures import geometry

FEWEST_LOOKS, MOST_LOOKS, MOST_OF_A_TRACK = 8, 300, 10
FOCAL_LENGTHS_TRIED = np.geomspace(0.45, 3.4, 8)  # in frame widths
STEEPEST = math.radians(85)
# No ground is quite flat, and no lens quite true. It is added to the fit's own error.
UNMODELLED_ERROR = 0.04


def find_camera(
    looks: np.ndarray, size_wh: tuple[int, int], edges: np.ndarray, lengths: list[Length]
) -> tuple[np.ndarray, float]:
    """The view, and two standard deviations of the distances that traffic goes in it, as a share.

    `edges` are the picture's straight ones, of which the upright are used.
    """
    cars = _clearest_cars(looks)
    focal_lengths, fits = FOCAL_LENGTHS_TRIED * max(size_wh), []
    for focal_length in focal_lengths:
        start = _first_guess(cars, focal_length, size_wh).refined(3)
        fits.append(start.refined(12, CameraCues([], edges[:0], held_at=focal_length)))
    usual = fits[len(fits) // 2]
    uprights = uprights_among(edges, usual.camera, looks["box"], usual.poses[:, 2])
    cues = CameraCues(lengths, uprights, crossing_roads(looks[looks["label"] <= BUS], usual.camera))
    fits = [
        fit.refined(12, replace(cues, held_at=focal_length))
        for fit, focal_length in zip(fits, focal_lengths)
    ]
    costs = np.nan_to_num([fit.cost(cues) for fit in fits], nan=np.inf)
    fit = fits[costs.argmin()].refined(14, cues)
    if not np.isfinite(fit.view).all():
        raise InputError("No view of flat ground fits these vehicles")
    # Other focal lengths may fit nearly as well, and the model is only roughly true.
    apart = [
        np.median(_log_distances(fit, one.view) - _log_distances(fit, fit.view)) for one in fits
    ]
    rivals = np.average(np.square(apart), weights=np.exp((costs.min() - costs) / 2)) ** 0.5
    return fit.view, 2 * math.hypot(max(_distance_error(fit, cues), rivals), UNMODELLED_ERROR)


def _clearest_cars(looks: np.ndarray) -> np.ndarray:
    cars = looks[(looks["label"] == CAR) & np.isfinite(looks["bearing_error"])]
    cars = cars[cars["is_cut"][:, UPRIGHT].sum(axis=1) <= 1]
    if len(cars) < FEWEST_LOOKS:
        raise InputError(
            f"Only {len(cars)} clear sightings of moving cars were found, and the camera needs "
            f"{FEWEST_LOOKS}. Use a longer, busier or lighter recording. For a view from "
            "above, give --task aerial."
        )
    # Outlines first, and otherwise from all over the view.
    shuffled = np.random.default_rng(0).permutation(cars)
    cars = shuffled[np.argsort(~are_outlined(shuffled), kind="stable")]
    before = np.tril(cars["track"][:, None] == cars["track"], -1).sum(axis=1)
    cars = cars[before < MOST_OF_A_TRACK]
    clarity = (np.isfinite(cars["reach"]) & ~cars["is_cut"]).sum(axis=1) * np.sqrt(sizes_of(cars))
    return cars[np.argsort(-clarity)[:MOST_LOOKS]]


def _first_guess(cars: np.ndarray, focal_length: float, size_wh: tuple[int, int]) -> Fit:
    """Cars shrink to nothing at the horizon, and their size tells the height."""
    rows, heights = centres_of(cars)[:, 1], cars["box"][:, 3] - cars["box"][:, 1]
    slope = max(float(siegelslopes(heights, rows + 1e-6 * np.arange(len(rows))).slope), 1e-3)
    horizon = min(np.median(rows - heights / slope), np.percentile(rows - heights / 2, 2))
    tilt = min(math.atan2(size_wh[1] / 2 - horizon, focal_length), STEEPEST)
    camera = Camera((0, 0, 10), math.pi / 2, tilt, focal_length, size_wh)
    for _ in range(2):
        fit = Fit.started(cars, headings_for(cars, camera), view_of(camera), size_wh)
        right, down, left, up = fit.reaches[:, UPRIGHT].T
        too_large = np.median(np.sqrt((right + left) * (down + up)) / sizes_of(cars))
        camera = replace(camera, position=(0, 0, camera.position[2] * too_large))
    return replace(fit, view=view_of(camera))


def _log_distances(fit: Fit, view: np.ndarray) -> np.ndarray:
    """Of a pixel along each car's way, under that view."""
    starts = fit.camera.project(fit.places)
    steps = np.stack([starts, starts + geometry.unit_vectors(fit.looks["bearing"])])
    first, second = camera_of(view, fit.size_wh).under(steps)
    return np.log(np.linalg.norm(second - first, axis=1) + 1e-9)


def _distance_error(fit: Fit, cues: CameraCues) -> float:
    nudged = [_log_distances(fit, fit.view + nudge) for nudge in NUDGE * np.eye(len(fit.view))]
    slopes = (nudged - _log_distances(fit, fit.view)).T / NUDGE
    return float(np.median(np.vecdot(slopes @ fit.view_covariance(cues), slopes)) ** 0.5)
