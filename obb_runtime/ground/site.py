"""A fixed view of flat ground, and what is marked on it.

The ground frame is in metres with y up, and headings run counter-clockwise from +x.
"""

import math
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from obb_runtime.errors import InputError
from obb_runtime.ground.lens import Lens
from obb_runtime.media.picture import Picture
from obb_runtime.structures import geometry
from obb_runtime.structures.objects import Objects
from obb_runtime.structures.task import Task

# Towards the horizon a pixel covers ever more ground. Past this many metres it says nothing.
COARSEST_PIXEL = 5.0
LANE_WIDTH = 3.5


class Mark(NamedTuple):
    """A counting line, an arm's outline, or a lane's middle in the direction of travel."""

    name: str
    points: np.ndarray  # (N, 2) pixels of the reference frame
    width: float = LANE_WIDTH  # of a lane, in metres


class Length(NamedTuple):
    points: np.ndarray  # (2, 2) pixels on the ground
    metres: float


class Estimate(NamedTuple):
    """A camera that was found from its traffic."""

    focal_length: float  # pixels
    height: float  # metres
    tilt: float  # degrees below the horizon
    roll: float
    error: float  # the share by which distances may be off, at two standard deviations

    def __str__(self) -> str:
        return f"estimate ±{self.error:.0%}"


@dataclass(frozen=True, eq=False)
class Site:
    homography: np.ndarray  # straightened pixels to metres, with a positive divisor on the ground
    lens: Lens | None = None
    size_wh: tuple[int, int] | None = None  # of the frames that it was fitted on
    origin_lon_lat: tuple[float, float] | None = None  # then x is east and y is north
    reference: bytes | None = None  # a JPEG of the frame that the pixels refer to, perhaps reduced
    lines: tuple[Mark, ...] = ()
    arms: tuple[Mark, ...] = ()
    lanes: tuple[Mark, ...] = ()
    # Of a site with one scale: the direction in the frame along which that was measured. Other
    # directions wait for the shape of the pixels.
    measured_along: tuple[float, float] | None = None
    known_length: Length | None = None  # which in a slanted view corrects an estimate
    estimate: Estimate | None = None
    has_scale: bool = True  # or it has only marks, and its metres are pixels
    drifts: bool = False  # whether a fixed camera was seen to sway
    recognised: float = 1.0  # the share of its traffic that was labelled

    def to_ground(self, pixels: np.ndarray) -> np.ndarray:
        """(..., 2) pixels -> metres; NaN near and above the horizon."""
        points = pixels.reshape(-1, 2).astype(float)
        points = self.lens.straighten(points) if self.lens else points
        ground = _in_front(points, self.homography)
        steps = [_in_front(points + step, self.homography) - ground for step in np.eye(2)]
        is_sharp = np.linalg.norm(steps, axis=2).max(axis=0) < COARSEST_PIXEL
        return np.where(is_sharp[:, None], ground, np.nan).reshape(pixels.shape)

    def to_pixels(self, ground: np.ndarray) -> np.ndarray:
        """(..., 2) metres -> pixels; NaN behind the camera."""
        points = _in_front(ground.reshape(-1, 2), np.linalg.inv(self.homography))
        return (self.lens.bend(points) if self.lens else points).reshape(ground.shape)

    def footprints(self, objects: Objects) -> np.ndarray:
        """(N, 5) centre, length, width and heading in radians. Corners are projected first."""
        boxes = geometry.lengthwise_boxes(self.to_ground(objects.quads), objects.has_front)
        boxes[~objects.has_front, 4] = np.nan
        return boxes

    def metres_per_pixel(self, size_wh: tuple[int, int]) -> float | None:
        """In the middle of a frame, if there is ground there."""
        square = geometry.quads_from_boxes(np.array([[*np.divide(size_wh, 2), 1, 1, 0]]))
        area = abs(geometry.signed_areas(self.to_ground(square))[0])
        return float(area**0.5) if area > 0 else None

    def check_size(self, picture: Picture) -> None:
        if self.size_wh not in (None, picture.size_wh):
            raise InputError(
                f"{picture.path}: is {picture.size_wh} px, but the site is for {self.size_wh}"
            )

    def for_pixels(self, aspect: float) -> Site:
        """The site for pixels of that shape. Control points imply theirs already."""
        if not self.measured_along or aspect == 1:
            return self
        x, y = self.measured_along
        longer = math.hypot(x * aspect, y) / math.hypot(x, y)
        homography = np.diag([aspect, 1, longer]) @ self.homography
        return replace(self, homography=homography, measured_along=None)

    def place(self, picture: Picture, task: Task) -> None:
        """Take a picture as a view of this site, which from above gives it a scale."""
        self.check_size(picture)
        if task.is_from_above:
            mean = self.metres_per_pixel(picture.size_wh)
            picture.metres_per_pixel = mean and mean / math.sqrt(picture.pixel_aspect)

    def under(self, camera: Site, is_from_above: bool = False) -> Site:
        """Its marks on that camera's ground. Its own control points or length take precedence.

        From above, so does any other scale that it has.
        """
        if self.has_perspective or (is_from_above and self.has_scale and not self.known_length):
            return replace(self, drifts=self.drifts or camera.drifts, recognised=camera.recognised)
        homography, length = camera.homography, self.known_length
        if length and (measured := math.dist(*camera.to_ground(length.points))) > 0:
            homography = np.diag([1, 1, measured / length.metres]) @ homography
        reference = self.reference or camera.reference
        site = replace(camera, homography=homography, reference=reference, known_length=length)
        lines, arms, lanes = (
            tuple(map(site._below_horizon, marks)) for marks in (self.lines, self.arms, self.lanes)
        )
        return replace(site, lines=lines, arms=arms, lanes=lanes)

    def _below_horizon(self, mark: Mark) -> Mark:
        """Whoever drew it could not know where the horizon is. Far points come nearer."""
        lowest = mark.points[mark.points[:, 1].argmax()]
        ways = np.linspace(mark.points, lowest, 200)
        is_ground = np.isfinite(self.to_ground(ways)).all(axis=2)
        if not is_ground[-2].all():
            raise InputError(f"The site's {mark.name!r} lies above the horizon of the traffic")
        return mark._replace(points=ways[is_ground.argmax(axis=0), np.arange(len(mark.points))])

    @classmethod
    def from_above(cls, metres_per_pixel: float, size_wh: tuple[int, int]) -> Site:
        """A view straight down, with the origin at the frame's bottom-left corner.

        The scale is that of a pixel's height, which a player keeps as it stretches the width.
        """
        homography = np.array([[1, 0, 0], [0, -1, size_wh[1]], [0, 0, 1 / metres_per_pixel]])
        return cls(homography, size_wh=size_wh, measured_along=(0, 1))

    @property
    def has_perspective(self) -> bool:
        return bool(self.homography[2, :2].any())


def _in_front(points: np.ndarray, homography: np.ndarray) -> np.ndarray:
    moved = points @ homography[:, :2].T + homography[:, 2]
    return moved[:, :2] / np.where(moved[:, 2:] > 0, moved[:, 2:], np.nan)
