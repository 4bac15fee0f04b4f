"""The ground drawn on a frame, and a frame drawn on the ground."""

from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np

from obb_runtime.drawing.canvas import SUBPIXEL_BITS, WHITE, draw_objects, draw_text, fixed_point
from obb_runtime.ground.site import Site
from obb_runtime.structures.geometry import transform_points
from obb_runtime.structures.objects import Detections

GRID = (0, 255, 255)
MARK = (0, 0, 255)
GRID_STEPS = (1, 2, 5, 10, 20, 50, 100, 1000, 10_000)
MOST_GRID_LINES = 60
TOP_DOWN_SIDE = 1200
# Ground that is seen this many times more coarsely than the typical part is left off a picture.
COARSEST_SHOWN = 12


def ground_in_view(site: Site, size_wh: tuple[int, int]) -> tuple[np.ndarray, np.ndarray] | None:
    """The lowest and highest x and y of the ground that the frame shows well."""
    pixels = np.stack(np.meshgrid(*(np.linspace(0, side, 60) for side in size_wh)), axis=2)
    ground = site.to_ground(pixels)
    coarseness = np.linalg.norm(site.to_ground(pixels + (0, 1)) - ground, axis=2)
    if np.isnan(coarseness).all():
        return None
    shown = ground[coarseness <= COARSEST_SHOWN * np.nanmedian(coarseness)]
    return shown.min(axis=0), shown.max(axis=0)


def draw_grid(frame: np.ndarray, site: Site, marks: np.ndarray) -> np.ndarray:
    """A copy of the frame with lines of equal x and y, and numbered marks at these pixels."""
    canvas = frame.copy()
    if view := ground_in_view(site, (frame.shape[1], frame.shape[0])):
        low, high = view
        step = next(s for s in GRID_STEPS if (high - low).max() <= s * MOST_GRID_LINES)
        for axis in (0, 1):
            for value in np.arange(np.ceil(low[axis] / step) * step, high[axis], step):
                line = np.linspace(low, high, 400)
                line[:, axis] = value
                points = site.to_pixels(line)
                pieces = np.stack([points[:-1], points[1:]], axis=1)
                pieces = fixed_point(pieces[np.isfinite(pieces).all(axis=(1, 2))])
                cv2.polylines(canvas, list(pieces), False, GRID, 1, cv2.LINE_AA, SUBPIXEL_BITS)
        draw_text(canvas, f"Grid of {step} m", (6, 24), GRID, 0.7)
    for number, (u, v) in enumerate(marks.round().astype(int).tolist(), 1):
        cv2.drawMarker(canvas, (u, v), MARK, cv2.MARKER_CROSS, 16, 2)
        draw_text(canvas, str(number), (u + 8, v - 8), WHITE, 0.5)
    return canvas


class TopDownView:
    """Frames of one size as seen from straight above, with y up. Only the road is true to scale."""

    def __init__(self, site: Site, size_wh: tuple[int, int], shrink: float = 1.0) -> None:
        self.site = site
        low, high = ground_in_view(site, size_wh) or (np.zeros(2), np.ones(2))
        self.pixels_per_metre = scale = TOP_DOWN_SIDE / (high - low).max()
        self.top_left = np.array([low[0], high[1]])
        self.from_ground = np.array([[scale, 0, -scale * low[0]], [0, -scale, scale * high[1]]])
        width, height = np.ceil((high - low) * scale)
        x, y = np.meshgrid(np.arange(width) + 0.5, np.arange(height) + 0.5)
        sources = site.to_pixels(np.stack([low[0] + x / scale, high[1] - y / scale], axis=2))
        self._sources = np.nan_to_num(sources * shrink - 0.5, nan=-9).clip(-9, 3e4).astype("f4")

    def warp(self, frame: np.ndarray) -> np.ndarray:
        return cv2.remap(frame, self._sources[..., 0], self._sources[..., 1], cv2.INTER_LINEAR)

    def draw(self, frame: np.ndarray, found: Detections, classes: Sequence[str]) -> np.ndarray:
        quads = transform_points(self.site.to_ground(found.quads), self.from_ground)
        placed = replace(found, quads=quads, boxes=None)[np.isfinite(quads).all(axis=(1, 2))]
        canvas = draw_objects(self.warp(frame), placed, classes)
        bottom, end = len(canvas) - 10, round(10 + 10 * self.pixels_per_metre)
        cv2.line(canvas, (10, bottom), (end, bottom), WHITE, 2)
        draw_text(canvas, "10 m", (10, bottom - 8), WHITE, 0.5)
        return canvas
