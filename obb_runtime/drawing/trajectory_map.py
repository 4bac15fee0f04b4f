"""A survey's trajectories and its site's marks, on the reference frame."""

from collections.abc import Sequence
from itertools import product

import cv2
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from obb_runtime.drawing.canvas import SUBPIXEL_BITS, class_colour, fixed_point
from obb_runtime.ground.site import Site
from obb_runtime.ground.site_file import reference_pixels
from obb_runtime.traffic.conflicts.search import Conflict
from obb_runtime.traffic.tally import Tally
from obb_runtime.utils.sequences import evenly_spaced

NAME_PLATE = {"facecolor": "white", "alpha": 0.85, "edgecolor": "none", "pad": 1.5}
ARROW_PIXELS, MOST_WAYS = 9, 1500
SHEET_INCHES, NAME_POINTS, LONGEST_NAME = 8, 10, 24
CONFLICT_COLOURS = {"crossing": "red", "lane change": "orange", "rear-end": "deepskyblue"}
BARBS = np.array([-1 + 0.45j, 0, -1 - 0.45j])


def ways_in_pixels(tally: Tally) -> list[np.ndarray]:
    """(N, 2) points of each passage, as far as they are in front of the camera."""
    ways = [event.what.way[:, :2] for event in tally.analysis.passages]
    pixels = tally.site.to_pixels(np.concatenate([np.zeros((0, 2)), *ways]))
    parts = np.split(pixels, np.cumsum([len(way) for way in ways], dtype=int))[:-1]
    return [part[np.isfinite(part[:, 0])] for part in parts]


def flows_picture(tally: Tally) -> np.ndarray:
    """The reference frame, with a line and an arrowhead for each way, or for a sample of them."""
    site, canvas = tally.site, _dimmed(tally.site)
    assert site.size_wh
    ways = list(zip(tally.analysis.passages, ways_in_pixels(tally)))
    for event, pixels in evenly_spaced(ways, MOST_WAYS):
        points = pixels * canvas.shape[1] / site.size_wh[0]
        lines = [fixed_point(line) for line in (points, *_arrowhead(points)) if len(line)]
        colour = class_colour(event.label)
        cv2.polylines(canvas, lines, False, colour, 1, cv2.LINE_AA, SUBPIXEL_BITS)
    return canvas


def _dimmed(site: Site) -> np.ndarray:
    return cv2.convertScaleAbs(reference_pixels(site.reference or b""), alpha=0.6)


def _arrowhead(points: np.ndarray) -> list[np.ndarray]:
    """Halfway along, unless the way is too short for one."""
    way = points @ (1, 1j)
    gone = abs(np.diff(way)).cumsum()
    if not len(gone) or abs(way[-1] - way[0]) < 4 * ARROW_PIXELS:
        return []
    row = np.searchsorted(gone, gone[-1] / 2)
    barbs = way[row + 1] + ARROW_PIXELS * np.sign(way[row + 1] - way[row]) * BARBS
    return [np.column_stack([barbs.real, barbs.imag])]


def trajectory_map(tally: Tally, breaks: np.ndarray) -> Figure:
    """`breaks` are (N, 2) places on the ground, which get a cross."""
    site, classes = tally.site, tally.classes_seen
    sheet, axes = _map_of(site, flows_picture(tally))
    names = _draw_marks(axes, site, arrow_length=axes.get_xlim()[1] / 25)
    keys = [Line2D([], [], color=f"#{bytes(class_colour(n)[::-1]).hex()}") for n in classes]
    labels = list(classes.values())
    if len(breaks):
        keys += axes.plot(*site.to_pixels(breaks).T, "X", color="red", mec="white", ms=7)
        labels.append("a track breaks")
    _add_legend(sheet, keys, labels)
    _place_names(axes, names)
    return sheet


def conflict_map(site: Site, worst_first: Sequence[Conflict]) -> Figure:
    sheet, axes = _map_of(site, _dimmed(site))
    keys, labels = [], []
    for (name, colour), is_course in product(CONFLICT_COLOURS.items(), (False, True)):
        own = [c.place for c in worst_first if (c.type, c.ttc < np.inf) == (name, is_course)]
        if own:
            x, y = site.to_pixels(np.array(own[:MOST_WAYS])).T
            look = {"ms": 8, "mec": "white", "zorder": 3} if is_course else {"ms": 4}
            keys += axes.plot(x, y, "o", color=colour, **look)
            labels.append(f"{name}, by {'TTC' if is_course else 'PET'}")
    _add_legend(sheet, keys, labels)
    return sheet


def _map_of(site: Site, canvas: np.ndarray) -> tuple[Figure, Axes]:
    assert site.size_wh
    width, height = site.size_wh
    sheet = Figure((SHEET_INCHES, min(SHEET_INCHES * height / width, 8) + 0.6))
    axes = sheet.subplots()
    axes.imshow(canvas[..., ::-1], extent=(0, width, height, 0))
    axes.set(xlim=(0, width), ylim=(height, 0))
    axes.set_axis_off()
    return sheet, axes


def _add_legend(sheet: Figure, keys: list[Line2D], labels: list[str]) -> None:
    if keys:
        sheet.legend(keys, labels, loc="outside lower center", ncols=4, frameon=False)


def _draw_marks(axes: Axes, site: Site, arrow_length: float) -> list[tuple[str, np.ndarray]]:
    """Returns their names, each with the place that it should be near."""
    for _, points, _ in site.arms:
        axes.fill(*points.T, fill=False, edgecolor="white", linestyle="--")
    for _, points, _ in site.lanes:
        axes.plot(*points.T, color="deepskyblue")
        _arrow(axes, points[-2], points[-1], "deepskyblue")
    for _, points, _ in site.lines:
        axes.plot(*points.T, color="yellow", linewidth=2.5)
        (dx, dy), middle = points[1] - points[0], points.mean(axis=0)
        forward = np.array([-dy, dx]) / np.hypot(dx, dy)
        _arrow(axes, middle, middle + arrow_length * forward, "yellow")
    names = [(arm.name, arm.points.mean(axis=0)) for arm in site.arms]
    return names + [(mark.name, mark.points[0]) for mark in (*site.lines, *site.lanes)]


def _place_names(axes: Axes, names: list[tuple[str, np.ndarray]]) -> None:
    """Each goes up or down from its place until it is clear of the others, and in the picture."""
    size = np.array([axes.get_xlim()[1], axes.get_ylim()[0]])
    per_point = max(size / (SHEET_INCHES, 8)) / 72
    taken: list[tuple[np.ndarray, np.ndarray]] = []
    for name, wanted in names:
        name = name if len(name) <= LONGEST_NAME else f"{name[: LONGEST_NAME - 1]}…"
        half = np.array([0.36 * len(name) + 0.5, 0.9]) * NAME_POINTS * per_point
        for step in sorted(range(-12, 13), key=abs):
            at = np.clip(wanted + (0, 2 * step * half[1]), half, size - half)
            if all((abs(at - other) >= 0.99 * (half + reach)).any() for other, reach in taken):
                break
        taken.append((at, half))
        text = axes.text(
            at[0], at[1], name, ha="center", va="center", size=NAME_POINTS, bbox=NAME_PLATE
        )
        text.set_in_layout(False)


def _arrow(axes: Axes, start: np.ndarray, end: np.ndarray, colour: str) -> None:
    style = {"arrowstyle": "-|>", "color": colour, "linewidth": 2}
    arrow = axes.annotate("", tuple(end), tuple(start), arrowprops=style, annotation_clip=False)
    arrow.set_in_layout(False)
