"""report.html: one page that needs no other file."""

import base64
import tempfile
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np
from matplotlib.axes import Axes
from matplotlib.lines import Line2D

from obb_runtime.charts import figure
from obb_runtime.draw import SUBPIXEL_BITS, class_colour, fixed_point
from obb_runtime.traffic.events import BACKWARD, FORWARD
from obb_runtime.traffic.pages import write_page
from obb_runtime.traffic.site import Site
from obb_runtime.traffic.site_file import reference_pixels
from obb_runtime.traffic.tally import Table, Tally
from obb_runtime.traffic.trajectory import Trajectory

MOST_SPEED_PLOTS, PLOTS_ACROSS = 18, 3
NAME_PLATE = {"facecolor": "white", "alpha": 0.85, "edgecolor": "none", "pad": 1.5}


class TrajectoryMap:
    """Trajectories drawn as they come, on the dimmed reference frame."""

    def __init__(self, site: Site) -> None:
        assert site.reference and site.size_wh
        self.site, self.size_wh = site, site.size_wh
        self.canvas = cv2.convertScaleAbs(reference_pixels(site.reference), alpha=0.6)

    def add(self, path: Trajectory) -> None:
        points = self.site.to_pixels(path.centres) * self.canvas.shape[1] / self.size_wh[0]
        points = fixed_point(points[np.isfinite(points).all(axis=1)])
        colour = class_colour(path.label)
        cv2.polylines(self.canvas, [points], False, colour, 1, cv2.LINE_AA, SUBPIXEL_BITS)

    def plot(self, path: Path, classes: dict[int, str]) -> None:
        width, height = self.size_wh
        with figure(path, 10, min(10 * height / width, 12)) as sheet:
            axes = sheet.subplots()
            axes.imshow(self.canvas[..., ::-1], extent=(0, width, height, 0))
            axes.set(xlim=(0, width), ylim=(height, 0))
            axes.set_axis_off()
            for name, points, _ in self.site.arms:
                axes.fill(*points.T, fill=False, edgecolor="white", linestyle="--")
                _name(axes, name, points.mean(axis=0))
            for name, points, _ in self.site.lanes:
                axes.plot(*points.T, color="deepskyblue")
                _arrow(axes, points[-2], points[-1], "deepskyblue")
                _name(axes, name, points[0])
            for name, points, _ in self.site.lines:
                axes.plot(*points.T, color="yellow", linewidth=2.5)
                (dx, dy), middle = points[1] - points[0], points.mean(axis=0)
                _arrow(
                    axes,
                    middle,
                    middle + np.array([-dy, dx]) / np.hypot(dx, dy) * width / 25,
                    "yellow",
                )
                _name(axes, name, points[0])
            if classes:
                keys = [
                    Line2D([], [], color=f"#{bytes(class_colour(n)[::-1]).hex()}") for n in classes
                ]
                axes.legend(keys, classes.values(), loc="upper right")


def _name(axes: Axes, name: str, at: np.ndarray) -> None:
    axes.text(at[0], at[1], name, ha="center", fontsize=9, bbox=NAME_PLATE, clip_on=True)


def _arrow(axes: Axes, start: np.ndarray, end: np.ndarray, colour: str) -> None:
    style = {"arrowstyle": "-|>", "color": colour, "linewidth": 2}
    axes.annotate(
        "", tuple(end), tuple(start), arrowprops=style, annotation_clip=False
    ).set_in_layout(False)


def write_report(
    path: Path,
    files: Sequence[str],
    tally: Tally,
    sketch: TrajectoryMap,
    duration: float,
    warnings: Sequence[str],
) -> None:
    classes, tables = {n: tally.classes[n] for n in sorted(tally.vehicles)}, tally.tables(duration)
    with tempfile.TemporaryDirectory() as folder:
        sketch.plot(Path(folder, "map"), classes)
        if tally.speeds:
            _plot_speeds(Path(folder, "speeds"), tally)
        pictures = {
            p.name: base64.b64encode(p.read_bytes()).decode() for p in Path(folder).iterdir()
        }
    write_page(
        path, "report.html", files=files, span=[tally.clock.text(time) for time in (0, duration)],
        warnings=warnings, pictures=pictures, site=tally.site, parked=tally.parked,
        vehicles={name: tally.vehicles[label] for label, name in classes.items()},
        counts=_counts_by_interval(tally, classes, duration), turns=tally.turning_matrix(),
        speeds=tables["speeds"], wrong_way=tables["wrong_way"],
    )  # fmt: skip


def _counts_by_interval(tally: Tally, classes: dict[int, str], duration: float) -> Table:
    counts: Counter = tally.counts
    intervals = range(tally.clock.interval(0), tally.clock.interval(duration - 1 / tally.rate) + 1)
    rows = [
        [line.name, way, *tally.clock.span(when, duration), *cells, sum(cells)]
        for number, line in enumerate(tally.site.lines)
        for way in (FORWARD, BACKWARD)
        for when in intervals
        for cells in [[counts[when, number, way, label] for label in classes]]
    ]
    return Table(["line", "direction", "from", "to", *classes.values(), "all"], rows)


def _plot_speeds(path: Path, tally: Tally) -> None:
    groups = sorted(tally.speeds.items(), key=lambda item: (item[0][0] is not None, item[0]))
    groups = groups[:MOST_SPEED_PLOTS]
    rows = -(-len(groups) // PLOTS_ACROSS)
    fastest = max(kmh for _, speeds in groups for _, kmh in speeds)
    with figure(path, 10, 2.4 * rows) as sheet:
        for number, ((line, way), speeds) in enumerate(groups, 1):
            axes, values = sheet.add_subplot(rows, PLOTS_ACROSS, number), [kmh for _, kmh in speeds]
            axes.hist(values, list(np.linspace(0, 1.05 * fastest + 1, 25)))
            axes.axvline(float(np.percentile(values, 85)), color="black", linestyle="--")
            axes.yaxis.get_major_locator().set_params(integer=True)  # type: ignore[call-arg]
            title = "Whole view" if line is None else f"{tally.line_name(line)[:24]}, {way}"
            axes.set(title=title, xlabel="km/h", ylabel="vehicles")
