"""report.html: one page that needs no other file."""

import base64
import math
from collections.abc import Iterable, Sequence

import numpy as np
from matplotlib.figure import Figure

from obb_runtime.drawing.charts import png
from obb_runtime.drawing.trajectory_map import trajectory_map
from obb_runtime.results.pages import page_text
from obb_runtime.tracking.trajectory import Trajectory
from obb_runtime.traffic.tally import Tally

MOST_SPEED_PLOTS = 18
PLOTS_ACROSS = 3


def report_text(
    files: Sequence[str], tally: Tally, trajectories: Iterable[Trajectory], warnings: Sequence[str]
) -> str:
    classes = tally.classes_seen
    sheets = {"map": trajectory_map(trajectories, tally.site, classes)}
    groups = {key: tally.without_walkers(group) for key, group in tally.speed_groups().items()}
    unit = f"km/h, {tally.site.estimate}" if tally.site.estimate else "km/h"
    if groups := {key: kmh for key, kmh in groups.items() if len(kmh)}:
        sheets["speeds"] = _speed_plots(groups, unit)
    return page_text(
        "report.html",
        files=files,
        tally=tally,
        warnings=warnings,
        unit=unit,
        vehicles={name: tally.analysis.vehicles[label] for label, name in classes.items()},
        pictures={name: base64.b64encode(png(sheet)).decode() for name, sheet in sheets.items()},
    )


def _speed_plots(groups: dict[tuple[str, str], np.ndarray], unit: str) -> Figure:
    shown = sorted(groups, key=lambda key: bool(key[0]))[:MOST_SPEED_PLOTS]
    rows = math.ceil(len(shown) / PLOTS_ACROSS)
    fastest = max(groups[key].max() for key in shown)
    sheet = Figure((10, 2.4 * rows))
    for number, (line, way) in enumerate(shown, 1):
        axes, kmh = sheet.add_subplot(rows, PLOTS_ACROSS, number), groups[line, way]
        axes.hist(kmh, list(np.linspace(0, 1.05 * fastest + 1, 25)))
        axes.axvline(float(np.percentile(kmh, 85)), color="black", linestyle="--")
        axes.locator_params("y", integer=True)
        title = f"{line[:24]}, {way}" if line else "Whole view"
        axes.set(title=title, xlabel=unit, ylabel="vehicles")
    return sheet
