"""Naming each movement as its driver sees it."""

from itertools import product

import numpy as np

from obb_runtime.tracking.ways import headings_along
from obb_runtime.traffic.events import Arms
from obb_runtime.traffic.tally import Tally
from obb_runtime.utils.sequences import evenly_spaced

LEFT, THROUGH, RIGHT, U_TURN = MOVEMENTS = "left", "through", "right", "U-turn"
MOST_TURNS = 500


def movement_names(tally: Tally) -> dict[tuple, str]:
    """For each entry and exit."""
    names = {}
    for (entry, back), (leaving, ahead) in product(enumerate(_outwards(tally)), repeat=2):
        angle = np.angle(ahead * -back.conjugate())
        way = THROUGH if abs(angle) < np.pi / 4 else LEFT if angle > 0 else RIGHT
        names[entry, leaving] = U_TURN if entry == leaving else way
    return names


def _outwards(tally: Tally) -> np.ndarray:
    """The way that each arm's traffic leaves, as a complex number. With none, where the arm lies.

    Where they lie misleads at a T, and wherever one arm is marked further out than another.
    """
    arms, analysis = Arms.of(tally.site), tally.analysis
    ways = {event.track: event.what.way for event in analysis.passages}
    seen = [event for event in analysis.turns if event.track not in analysis.corrected]
    sums = np.zeros_like(arms.spokes)
    for track, _, turn, _ in evenly_spaced(seen, MOST_TURNS):
        way = ways[track]
        offsets, headings = (way[:, :2] - arms.middle) @ (1, 1j), np.exp(1j * headings_along(way))
        if turn.entry != turn.exit and not turn.is_inferred:
            for arm, sign in ((turn.entry, -1), (turn.exit, 1)):
                if arm is not None:
                    sums[arm] += sign * headings[abs(offsets - arms.spokes[arm]).argmin()]
    return np.where(sums == 0, arms.spokes, sums)
