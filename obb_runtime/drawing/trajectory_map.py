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


def trajectory_map(
    trajectories: Iterable[Trajectory], site: Site, classes: dict[int, str]
) -> Figure:
    assert site.reference and site.size_wh
    width, height = site.size_wh
    canvas = cv2.convertScaleAbs(reference_pixels(site.reference), alpha=0.6)
    for trajectory in trajectories:
        points = site.to_pixels(trajectory.centres) * canvas.shape[1] / width
        points = fixed_point(points[np.isfinite(points).all(axis=1)])
        colour = class_colour(trajectory.label)
        cv2.polylines(canvas, [points], False, colour, 1, cv2.LINE_AA, SUBPIXEL_BITS)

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
