"""Fitting a site to points that are known both in the image and on the ground."""

from pathlib import Path
from typing import Any, NamedTuple

import cv2
import numpy as np
from scipy.optimize import minimize_scalar

from obb_runtime.errors import InputError
from obb_runtime.ground.lens import Lens
from obb_runtime.ground.site import Site
from obb_runtime.structures.earth import east_north
from obb_runtime.utils.csv_reading import decimals, read_csv
from obb_runtime.utils.text_table import aligned

MOST_POINTS, FEWEST_POINTS, FEWEST_FOR_A_LENS = 10_000, 4, 6
# Points count as a line when they spread across it by less than this share of their length.
THINNEST_SPREAD = 0.01
# The range of k1 that is searched, for a focal length of one image diagonal.
BARREL_TO_PINCUSHION = (-0.55, 0.5)
ALIASES = {"latitude": "lat", "longitude": "lon", "lng": "lon", "long": "lon"}


class ControlPoints(NamedTuple):
    path: Path
    pixels: np.ndarray
    ground: np.ndarray
    origin_lon_lat: tuple[float, float] | None = None


def read_points(path: Path) -> ControlPoints:
    """A CSV with the columns u,v and either x,y in metres or lat,lon in degrees."""
    rows, is_geographic = [], False
    for place, row in read_csv(path, ("u", "v"), ALIASES):
        is_geographic = "x" not in row and "lat" in row
        try:
            rows.append(decimals(row, ("u", "v", "lon", "lat") if is_geographic else "uvxy"))
        except ValueError as error:
            raise InputError(f"{path}, {place}: {error}") from error
        if len(rows) > MOST_POINTS:
            raise InputError(f"{path}: over the limit of {MOST_POINTS:,} points")
    return control_points(path, rows, is_geographic)


def control_points(path: Path, rows: list[list[float]], is_geographic: bool) -> ControlPoints:
    """Each row is u, v and then x, y or lon, lat."""
    if len(rows) < FEWEST_POINTS:
        raise InputError(f"{path}: has {len(rows)} points, but at least {FEWEST_POINTS} are needed")
    pixels, ground = np.hsplit(np.array(rows), 2)
    if not is_geographic:
        return ControlPoints(path, pixels, ground)
    if (beyond := (np.abs(ground) > (180, 90)).any(axis=1)).any():
        raise InputError(
            f"{path}, point {beyond.argmax() + 1}: lat must be within 90 degrees, lon within 180"
        )
    return ControlPoints(path, pixels, east_north(ground, ground[0]), (rows[0][2], rows[0][3]))


def fit_site(
    points: ControlPoints, lens: Lens | None = None, size_wh: tuple[int, int] | None = None
) -> Site:
    """The homography with the least squared error in pixels, where clicks are equally unsure."""
    for name, spots in (("image", points.pixels), ("ground", points.ground)):
        if _lies_on_a_line(spots):
            raise InputError(
                f"{points.path}: the points are collinear in the {name}, or all but one are. "
                "Spread them over the road."
            )
    pixels = lens.straighten(points.pixels) if lens else points.pixels
    if not np.isfinite(pixels).all():
        raise InputError(f"{points.path}: some points lie where this lens model cannot be undone")
    middle = points.ground.mean(axis=0)  # OpenCV rounds to float32, too coarse for map coordinates
    to_pixels: Any = cv2.findHomography(points.ground - middle, pixels)[0]
    if (
        to_pixels is None
        or (((points.ground - middle) @ to_pixels[2, :2] + to_pixels[2, 2]) <= 0).any()
    ):
        raise InputError(f"{points.path}: no view of flat ground fits. Are two points swapped?")
    if np.linalg.det(to_pixels) > 0:
        raise InputError(
            f"{points.path}: the ground would be mirrored. Seen from above, y must point to the "
            "left of x, as north does of east. Swap the two columns, or negate one."
        )
    shift = np.array([[1, 0, middle[0]], [0, 1, middle[1]], [0, 0, 1]])
    return Site(shift @ np.linalg.inv(to_pixels), lens, size_wh, points.origin_lon_lat)


def fit_lens(points: ControlPoints, size_wh: tuple[int, int]) -> Lens:
    """One radial term about the middle of the image, which is all that a few points can give."""
    if len(points.pixels) < FEWEST_FOR_A_LENS:
        raise InputError(
            f"{points.path}: fitting the lens needs {FEWEST_FOR_A_LENS} points or more"
        )
    diagonal = float(np.hypot(*size_wh))
    lens = Lens(diagonal, diagonal, size_wh[0] / 2, size_wh[1] / 2, 0)

    def misfit(k1: float) -> float:
        pixels = fit_site(points, lens._replace(k1=k1)).to_pixels(points.ground)
        return float(np.nan_to_num(np.square(pixels - points.pixels), nan=diagonal**2).sum())

    return lens._replace(k1=float(minimize_scalar(misfit, bounds=BARREL_TO_PINCUSHION).x))


def residual_table(points: ControlPoints, site: Site) -> str:
    pixels = np.linalg.norm(site.to_pixels(points.ground) - points.pixels, axis=1)
    metres = np.linalg.norm(site.to_ground(points.pixels) - points.ground, axis=1)
    rows = [["point", "u", "v", "residual (px)", "residual (m)"]]
    for number, ((u, v), *errors) in enumerate(zip(points.pixels, pixels, metres), 1):
        rows.append([str(number), f"{u:.1f}", f"{v:.1f}", *(f"{error:.2f}" for error in errors)])
    exact = "\nFour points always fit exactly. Add more to see a real error."
    return aligned(rows) + (exact if len(pixels) == FEWEST_POINTS else "")


def _lies_on_a_line(points: np.ndarray) -> bool:
    """Whether leaving out some one point leaves a line, so that no four fix a homography."""
    points = np.unique(points, axis=0)
    if len(points) < FEWEST_POINTS:
        return True
    offsets = points - points.mean(axis=0)
    own = offsets[:, :, None] * offsets[:, None] * len(points) / (len(points) - 1)
    across, along = np.linalg.eigvalsh(offsets.T @ offsets - own).T
    return bool((across <= THINNEST_SPREAD**2 * along).any())
