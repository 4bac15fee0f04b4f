"""The plots that the commands save."""

import io

import numpy as np
from matplotlib.figure import Figure
from matplotlib.text import Text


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
