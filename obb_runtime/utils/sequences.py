"""Choosing from sequences."""

import math
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice


def evenly_spaced[Item](items: Sequence[Item], most: int) -> Sequence[Item]:
    return items[:: max(math.ceil(len(items) / most), 1)]


def with_next[Item](items: Iterable[Item], most: int) -> Iterator[tuple[Item, ...]]:
    """Each item, with up to that many of those after it."""
    rest = iter(items)
    window = deque(islice(rest, most + 1))
    while window:
        yield tuple(window)
        window.popleft()
        window.extend(islice(rest, 1))


def listed(names: Sequence[str], most: int, separator: str = ", ") -> str:
    """The first few, and how many more there are."""
    more = [f"... and {len(names) - most} more"] if len(names) > most else []
    return separator.join([*names[:most], *more])
