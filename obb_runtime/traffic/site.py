"""A fixed view of flat ground, and the file that holds it.

The ground frame is in metres with y up, and headings run counter-clockwise from +x.
"""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import yaml

from obb_runtime import geometry
from obb_runtime.errors import InputError
from obb_runtime.files import write_text
from obb_runtime.formats.label_file import read_yaml
from obb_runtime.objects import Objects
from obb_runtime.traffic.lens import Lens

FORMAT_VERSION = 1
# Towards the horizon a pixel covers ever more ground. Past this many metres it says nothing.
COARSEST_PIXEL = 5.0


@dataclass(frozen=True, eq=False)
class Site:
    homography: np.ndarray  # straightened pixels to metres, with a positive divisor on the ground
    lens: Lens | None = None
    size_wh: tuple[int, int] | None = None  # of the frames that it was fitted on
    origin_lon_lat: tuple[float, float] | None = None  # then x is east and y is north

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
        boxes = geometry.boxes_from_quads(self.to_ground(objects.quads))
        boxes[~objects.has_front, 2:4] = np.sort(boxes[~objects.has_front, 2:4])[:, ::-1]
        boxes[~objects.has_front, 4] = np.nan
        return boxes

    def metres_per_pixel(self, size_wh: tuple[int, int]) -> float | None:
        """In the middle of a frame, if there is ground there."""
        square = geometry.quads_from_boxes(np.array([[*np.divide(size_wh, 2), 1, 1, 0]]))
        area = abs(geometry.signed_areas(self.to_ground(square))[0])
        return float(area**0.5) if area > 0 else None

    def save(self, path: Path) -> None:
        fields = {
            "format_version": FORMAT_VERSION,
            "homography": self.homography.tolist(),
            "lens": self.lens
            and {name: float(value) for name, value in self.lens._asdict().items()},
            "image_size": self.size_wh and list(self.size_wh),
            "origin_lon_lat": self.origin_lon_lat and list(self.origin_lon_lat),
        }
        write_text(path, yaml.safe_dump(fields, default_flow_style=None, sort_keys=False))

    @classmethod
    def load(cls, path: Path) -> Site:
        fields = read_yaml(path)
        try:
            if (version := fields["format_version"]) > FORMAT_VERSION:
                raise ValueError(f"its format is {version}, so it needs a newer obb-plugins")
            rows = [list(map(float, row)) for row in fields["homography"]]
            homography = np.array(rows).reshape(3, 3)
            if not np.isfinite(homography).all() or np.linalg.det(homography) == 0:
                raise ValueError("its homography is not finite, or has no inverse")
            lens, size, origin = map(fields.get, ("lens", "image_size", "origin_lon_lat"))
            return cls(
                homography,
                Lens(**{name: float(value) for name, value in lens.items()}) if lens else None,
                (int(size[0]), int(size[1])) if size else None,
                (float(origin[0]), float(origin[1])) if origin else None,
            )
        except (LookupError, TypeError, ValueError, AttributeError) as error:
            cause = f"it has no {error}" if isinstance(error, KeyError) else error
            raise InputError(f"{path}: not a usable site file: {cause}") from error


def _in_front(points: np.ndarray, homography: np.ndarray) -> np.ndarray:
    moved = points @ homography[:, :2].T + homography[:, 2]
    return moved[:, :2] / np.where(moved[:, 2:] > 0, moved[:, 2:], np.nan)
