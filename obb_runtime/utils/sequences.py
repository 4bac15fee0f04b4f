"""Choosing from sequences."""

import math
from collections.abc import Sequence


def evenly_spaced[Item](items: Sequence[Item], most: int) -> Sequence[Item]:
    return items[:: max(math.ceil(len(items) / most), 1)]


def listed(names: Sequence[str], most: int, separator: str = ", ") -> str:
    """The first few, and how many more there are."""
    more = [f"... and {len(names) - most} more"] if len(names) > most else []
    return separator.join([*names[:most], *more])
