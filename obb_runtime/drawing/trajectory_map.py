"""A survey's trajectories and its site's marks, on the reference frame."""

from collections.abc import Iterable

import cv2
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from obb_runtime.drawing.canvas import SUBPIXEL_BITS, class_colour, fixed_point
from obb_runtime.ground.site import Site
from obb_runtime.ground.site_file import reference_pixels
from obb_runtime.tracking.trajectory import Trajectory

NAME_PLATE = {"facecolor": "white", "alpha": 0.85, "edgecolor": "none", "pad": 1.5}
ARROW_PIXELS = 9
BARBS = np.array([-1 + 0.45j, 0, -1 - 0.45j])


def flows_picture(trajectories: Iterable[Trajectory], site: Site) -> np.ndarray:
    """The reference frame, with a line and an arrowhead for each way."""
    assert site.reference and site.size_wh
    canvas = cv2.convertScaleAbs(reference_pixels(site.reference), alpha=0.6)
    for trajectory in trajectories:
        points = site.to_pixels(trajectory.centres) * canvas.shape[1] / site.size_wh[0]
        points = points[np.isfinite(points).all(axis=1)]
        lines = [fixed_point(line) for line in (points, *_arrowhead(points))]
        colour = class_colour(trajectory.label)
        cv2.polylines(canvas, lines, False, colour, 1, cv2.LINE_AA, SUBPIXEL_BITS)
    return canvas


def _arrowhead(points: np.ndarray) -> list[np.ndarray]:
    """Halfway along, unless the way is too short for one."""
    way = points @ (1, 1j)
    gone = abs(np.diff(way)).cumsum()
    if not len(gone) or abs(way[-1] - way[0]) < 4 * ARROW_PIXELS:
        return []
    row = np.searchsorted(gone, gone[-1] / 2)
    barbs = way[row + 1] + ARROW_PIXELS * np.sign(way[row + 1] - way[row]) * BARBS
    return [np.column_stack([barbs.real, barbs.imag])]


def trajectory_map(
    trajectories: Iterable[Trajectory], site: Site, classes: dict[int, str]
) -> Figure:
    assert site.size_wh
    (width, height), canvas = site.size_wh, flows_picture(trajectories, site)
    sheet = Figure((10, min(10 * height / width, 12)))
    axes = sheet.subplots()
    axes.imshow(canvas[..., ::-1], extent=(0, width, height, 0))
    axes.set(xlim=(0, width), ylim=(height, 0))
    axes.set_axis_off()
    _draw_marks(axes, site, arrow_length=width / 25)
    if classes:
        keys = [Line2D([], [], color=f"#{bytes(class_colour(n)[::-1]).hex()}") for n in classes]
        axes.legend(keys, classes.values(), loc="upper right")
    return sheet


def _draw_marks(axes: Axes, site: Site, arrow_length: float) -> None:
    for name, points, _ in site.arms:
        axes.fill(*points.T, fill=False, edgecolor="white", linestyle="--")
        _name(axes, name, points.mean(axis=0))
    for name, points, _ in site.lanes:
        axes.plot(*points.T, color="deepskyblue")
        _arrow(axes, points[-2], points[-1], "deepskyblue")
        _name(axes, name, points[0])
    for name, points, _ in site.lines:
        axes.plot(*points.T, color="yellow", linewidth=2.5)
        (dx, dy), middle = points[1] - points[0], points.mean(axis=0)
        forward = np.array([-dy, dx]) / np.hypot(dx, dy)
        _arrow(axes, middle, middle + arrow_length * forward, "yellow")
        _name(axes, name, points[0])


def _name(axes: Axes, name: str, at: np.ndarray) -> None:
    axes.text(at[0], at[1], name, ha="center", fontsize=9, bbox=NAME_PLATE, clip_on=True)


def _arrow(axes: Axes, start: np.ndarray, end: np.ndarray, colour: str) -> None:
    style = {"arrowstyle": "-|>", "color": colour, "linewidth": 2}
    arrow = axes.annotate("", tuple(end), tuple(start), arrowprops=style, annotation_clip=False)
    arrow.set_in_layout(False)
