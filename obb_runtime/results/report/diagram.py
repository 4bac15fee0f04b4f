"""The turning diagram, as shapes for an SVG that is centred on its origin."""

import math
from typing import NamedTuple

import numpy as np

from obb_runtime.results.report.tables import Link, link
from obb_runtime.traffic.events import Arms
from obb_runtime.traffic.movements import U_TURN
from obb_runtime.traffic.turning import Turning

# From the middle: to the mouths of the arms, and to the middles of their captions.
MOUTH, CAPTION = 92, 178
ASIDE, THICKEST, LINE_HEIGHT, LONGEST_NAME = 20, 15, 17, 13
MOST_ARMS = 6
COLOURS = ("#1c5fd4", "#d1495b", "#2a9d8f", "#b07d00", "#7b4fc9", "#59636d")


class Arm(NamedTuple):
    name: str
    colour: str
    caption: tuple[float, float]  # where its first line stands
    counts: list[tuple[str, Link]]
    flows: list[tuple[str, float]]  # SVG paths, and their widths


def turning_diagram(turning: Turning) -> list[Arm]:
    """The arms are spread evenly, in their order on the picture, so that no captions meet."""
    site = turning.tally.site
    if not 0 < len(site.arms) <= MOST_ARMS:
        return []
    on_screen = np.array([arm.points.mean(axis=0) @ (1, 1j) for arm in site.arms])
    places = np.argsort(np.argsort(-np.angle(Arms.of(site).spokes)))
    even = np.exp(1j * math.tau * places / len(places))
    spokes = even * np.sign((on_screen - on_screen.mean()) @ even.conj() or 1)
    most, arms = max([1, *turning.totals.values()]), []
    for entry, (mark, spoke) in enumerate(zip(site.arms, spokes)):
        counts, flows = [], []
        for _, leaving, name in (one for one in turning.movements if one.entry == entry):
            count = turning.totals[entry, leaving]
            if leaving is not None and (count or name != U_TURN):
                counts.append((name, link(count, entry=entry, exit=leaving)))
                width = round(1 + THICKEST * count / most, 1)
                flows += [(_curve(spoke, spokes[leaving]), width)] * bool(count)
        top = CAPTION * spoke - 1j * LINE_HEIGHT * (len(counts) / 2 - 0.3)
        name = mark.name if len(mark.name) <= LONGEST_NAME else f"{mark.name[: LONGEST_NAME - 1]}…"
        arms.append(Arm(name, COLOURS[entry], (round(top.real), round(top.imag)), counts, flows))
    return arms


def _curve(entry: complex, leaving: complex) -> str:
    start, end = entry * (MOUTH - 1j * ASIDE), leaving * (MOUTH + 1j * ASIDE)
    points = start, start - 0.6 * MOUTH * entry, end - 0.6 * MOUTH * leaving, end
    return "M{} C{} {} {}".format(*(f"{point.real:.0f},{point.imag:.0f}" for point in points))
