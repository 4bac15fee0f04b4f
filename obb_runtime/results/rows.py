"""What every result reader returns."""

from __future__ import annotations

from typing import NamedTuple


class ResultRow(NamedTuple):
    image: str
    name: str
    score: float
    corners: list[float]
    has_front: bool = True
    box: list[float] | None = None
