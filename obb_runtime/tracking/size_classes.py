"""A class that a vehicle's measured length rules out gives way to the next larger."""

from collections.abc import Sequence
from dataclasses import replace

from obb_runtime.tracking.trajectory import Trajectory

# Metres, with room for the error of measuring, and what a longer one is.
LONGEST = {"car": (7.0, "van"), "van": (8.5, "truck")}


def with_larger(classes: Sequence[str]) -> list[str]:
    """A model may have learnt from footage with no lorry in it."""
    names = [name.casefold() for name in classes]
    larger = (name for _, name in LONGEST.values() if name not in names)
    return [*classes, *larger] if LONGEST.keys() & names else list(classes)


def classed_by_size(one: Trajectory, classes: Sequence[str], scale_error: float) -> Trajectory:
    """`classes` are those of `with_larger`."""
    names = [name.casefold() for name in classes]
    name = names[one.label]
    while name in LONGEST and one.size_lw[0] / scale_error > LONGEST[name][0]:
        name = LONGEST[name][1]
    return one if name == names[one.label] else replace(one, label=names.index(name))
