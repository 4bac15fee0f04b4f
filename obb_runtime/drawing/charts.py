"""The plots that the commands save."""

import io
import math

import numpy as np
from matplotlib.figure import Figure
from matplotlib.text import Text

MOST_SPEED_PLOTS, PLOTS_ACROSS = 12, 2


def png(sheet: Figure) -> bytes:
    sheet.set_layout_engine("constrained")
    for text in sheet.findobj(Text):
        text.set_parse_math(False)  # or a name with two dollar signs would be read as a formula
    file = io.BytesIO()
    sheet.savefig(file, format="png", dpi=110)
    return file.getvalue()


def heading_rose(headings: np.ndarray) -> Figure:
    sheet = Figure((5, 5))
    axes = sheet.add_subplot(projection="polar", theta_direction=-1)
    edges = np.radians(np.arange(-5, 360, 10))
    axes.hist((headings - edges[0]) % (2 * np.pi) + edges[0], list(edges))
    axes.set_title("Where the fronts point, as on the screen")
    return sheet


def speed_histograms(groups: dict[tuple[str, str], np.ndarray], unit: str) -> Figure:
    """By line and direction. The whole view, which has no name, comes first."""
    shown = sorted(groups, key=lambda key: bool(key[0]))[:MOST_SPEED_PLOTS]
    rows = math.ceil(len(shown) / PLOTS_ACROSS)
    fastest = max(groups[key].max() for key in shown)
    sheet = Figure((7, 1.7 * rows))
    for number, (line, way) in enumerate(shown, 1):
        axes, kmh = sheet.add_subplot(rows, PLOTS_ACROSS, number), groups[line, way]
        axes.hist(kmh, list(np.linspace(0, 1.05 * fastest + 1, 25)))
        axes.axvline(float(np.percentile(kmh, 85)), color="black", linestyle="--")
        axes.locator_params("y", integer=True)
        title = f"{line[:20]}, {way}" if line else "Whole view"
        axes.set(title=title, xlabel=unit, ylabel="vehicles")
    return sheet
