"""The usual size and shape of each class of road user."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

type Profile = tuple[tuple[float, float, float], ...]

# The points of one side that can lie on an outline, in shares of the size: ahead of the middle,
# to the side of it, and up. A cuboid would have corners that no car has.
SALOON: Profile = (
    (0.33, 0.48, 0), (-0.31, 0.48, 0),  # tyres
    (0.5, 0.3, 0.17), (0.43, 0.49, 0.17), (-0.5, 0.34, 0.24), (-0.44, 0.49, 0.22),  # bumpers
    (0.47, 0.38, 0.48), (0.2, 0.5, 0.62), (-0.4, 0.49, 0.62), (-0.49, 0.36, 0.68),  # shoulders
    (0.06, 0.33, 0.98), (-0.24, 0.33, 0.98),  # roof
)  # fmt: skip
ESTATE: Profile = (*SALOON[:-1], (-0.43, 0.35, 0.97))
# The cars of one place may be squarer than those: in the body, and in the cabin.
SQUARE_BODY: Profile = (
    (0.47, 0.48, 0), (-0.47, 0.48, 0),
    (0.5, 0.5, 0.17), (0.5, 0.5, 0.17), (-0.5, 0.5, 0.24), (-0.5, 0.5, 0.22),
    (0.5, 0.5, 0.6), (0.2, 0.5, 0.62), (-0.4, 0.5, 0.62), (-0.5, 0.5, 0.62),
    *SALOON[10:],
)  # fmt: skip
SQUARE_CABIN: Profile = (*SALOON[:10], (0.06, 0.45, 1), (-0.24, 0.45, 1))
PANEL: Profile = (
    (0.35, 0.48, 0), (-0.3, 0.48, 0),
    (0.5, 0.35, 0.13), (0.45, 0.5, 0.13), (-0.5, 0.46, 0.18), (-0.48, 0.5, 0.18),
    (0.48, 0.4, 0.43), (0.3, 0.5, 0.55), (-0.48, 0.5, 0.55), (-0.5, 0.46, 0.55),
    (0.2, 0.4, 0.98), (-0.48, 0.42, 1),
)  # fmt: skip
BOX: Profile = (
    (0.38, 0.5, 0), (-0.33, 0.5, 0),
    (0.5, 0.46, 0.1), (0.48, 0.5, 0.1), (-0.5, 0.48, 0.14), (-0.49, 0.5, 0.14),
    (0.5, 0.47, 0.5), (0.48, 0.5, 0.8), (-0.49, 0.5, 0.8), (-0.5, 0.48, 0.5),
    (0.47, 0.46, 1), (-0.5, 0.48, 1),
)  # fmt: skip
LOW_CAB: Profile = (*BOX[:7], (0.46, 0.46, 0.7), *BOX[8:10], (0.22, 0.5, 1), BOX[11])
RIDER: Profile = (
    (0.35, 0.06, 0), (-0.35, 0.06, 0),
    (0.5, 0.06, 0.17), (0.05, 0.4, 0.15), (-0.5, 0.06, 0.17), (-0.3, 0.25, 0.3),
    (0.4, 0.15, 0.45), (0.22, 0.5, 0.64), (-0.1, 0.4, 0.8), (-0.48, 0.15, 0.48),
    (0.05, 0.12, 0.98), (-0.08, 0.12, 1),
)  # fmt: skip
WALKER: Profile = (
    (0.4, 0.25, 0), (-0.4, 0.25, 0),
    (0.5, 0.2, 0.05), (0, 0.35, 0), (-0.5, 0.2, 0.08), (-0.2, 0.4, 0.3),
    (0.35, 0.4, 0.5), (0, 0.5, 0.55), (0, 0.42, 0.82), (-0.35, 0.35, 0.7),
    (0.15, 0.12, 0.98), (-0.12, 0.12, 1),
)  # fmt: skip


class Body(NamedTuple):
    size_lwh: tuple[float, float, float]
    spread: tuple[float, float, float]  # the standard deviations of their logarithms
    profiles: tuple[Profile, Profile]  # each one's shape lies somewhere between these


BODIES = {
    "car": Body((4.45, 1.8, 1.52), (0.07, 0.04, 0.08), (SALOON, ESTATE)),
    "van": Body((5.4, 2.0, 2.25), (0.12, 0.05, 0.13), (PANEL, PANEL)),
    "truck": Body((10.0, 2.45, 3.5), (0.35, 0.06, 0.14), (LOW_CAB, BOX)),
    "bus": Body((11.5, 2.5, 3.15), (0.22, 0.04, 0.1), (BOX, BOX)),
    "motorcycle": Body((1.95, 0.75, 1.6), (0.1, 0.18, 0.1), (RIDER, RIDER)),
    "bicycle": Body((1.75, 0.6, 1.7), (0.07, 0.15, 0.1), (RIDER, RIDER)),
    "pedestrian": Body((0.6, 0.58, 1.7), (0.15, 0.12, 0.08), (WALKER, WALKER)),
}
CLASSES = list(BODIES)
CAR, VAN, TRUCK, BUS, MOTORCYCLE, BICYCLE, PEDESTRIAN = range(len(CLASSES))
# What detectors and people also call them.
ALIASES = {
    "sedan": "car", "suv": "car", "taxi": "car", "vehicle": "car", "small-vehicle": "car",
    "lorry": "truck", "large-vehicle": "truck", "trailer": "truck", "coach": "bus",
    "motorbike": "motorcycle", "bike": "bicycle", "cyclist": "bicycle", "person": "pedestrian",
}  # fmt: skip

SIZES = np.array([body.size_lwh for body in BODIES.values()])
SPREADS = np.array([body.spread for body in BODIES.values()])


def _both_sides(profiles: ArrayLike) -> np.ndarray:
    return np.concatenate([profiles, np.multiply(profiles, (1, -1, 1))], axis=-2)


SHAPES = _both_sides([body.profiles for body in BODIES.values()])  # (classes, 2, points, 3)
SQUARING = _both_sides(np.subtract([SQUARE_BODY, SQUARE_CABIN], SALOON))


def label_of(key: str) -> int | None:
    """For a `class_key`, or None if that is no road user."""
    name = ALIASES.get(key, key)
    return CLASSES.index(name) if name in BODIES else None
