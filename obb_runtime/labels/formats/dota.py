"""DOTA's label text, and its classes."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from obb_runtime.labels.formats.label_file import Label, LabelFile
from obb_runtime.labels.formats.text_rows import NUMBER, Row, read_rows
from obb_runtime.structures.objects import Annotations
from obb_runtime.utils.reading import numbers

_V1 = (
    "plane", "baseball-diamond", "bridge", "ground-track-field", "small-vehicle", "large-vehicle",
    "ship", "tennis-court", "basketball-court", "storage-tank", "soccer-ball-field", "roundabout",
    "harbor", "swimming-pool", "helicopter",
)  # fmt: skip
CLASSES = {
    "1.0": _V1,
    "1.5": (*_V1, "container-crane"),
    "2.0": (*_V1, "container-crane", "airport", "helipad"),
}
# For these, a first edge that is a long side means that the labeller could not tell the front.
NARROW_FRONTED = ("small-vehicle", "large-vehicle", "ship")
# In the other classes the first edge merely faces the top of the image.
FRONT_CLASSES = (*NARROW_FRONTED, "plane", "helicopter", "harbor", "baseball-diamond")
GSD = re.compile(r"\W*gsd\W+(\d+\.?\d*(?:e-?\d+)?)", re.IGNORECASE)
HEADER = re.compile(r"\W*(gsd|imagesource|acquisition dates)\b", re.IGNORECASE)


def read_dota(path: Path) -> LabelFile:
    return read_dota_rows(path, *read_rows(path))


def read_dota_rows(path: Path, header: list[str], rows: Iterable[Row]) -> LabelFile:
    """Rows of `x1 y1 ... x4 y4 class [difficult]`, under optional header lines."""
    file = LabelFile(path, "DOTA text")
    for line in header:
        if gsd := GSD.match(line):
            file.metres_per_pixel = float(gsd[1]) or None
    for place, fields in rows:
        with file.reading(place):
            words = fields[8:]
            flag = words.pop() if len(words) > 1 and NUMBER.fullmatch(words[-1]) else "0"
            if not words or (len(words) > 1 and NUMBER.fullmatch(words[0])):
                raise ValueError(f"expected 8 coordinates and a class, found {len(fields)} fields")
            if float(flag) not in (0, 1, 2):
                raise ValueError(f"the difficult flag is {flag}, but should be 0, 1 or 2")
            file.add(Label(" ".join(words), numbers(fields[:8]), place, float(flag) > 0))
    has_rows = bool(file.labels or file.broken)
    file.is_prose = not has_rows and not all(map(HEADER.match, header))
    return file


def dota_text(objects: Annotations, classes: Sequence[str], gsd: float | None = None) -> str:
    """What `read_dota` reads. `gsd` is in metres per pixel."""
    rows = [f"gsd:{gsd}\n"] if gsd else []
    for quad, label, difficult in zip(objects.quads, objects.labels, objects.difficult):
        corners = " ".join(f"{value:.2f}" for value in quad.flat)
        rows.append(f"{corners} {one_word(classes[label])} {difficult:d}\n")
    return "".join(rows)


def one_word(name: str) -> str:
    """A class as DOTA spells its own, since MMRotate and the devkit part fields at any space."""
    return "-".join(name.split())


def holds_upright_copies(relative: Path) -> bool:
    """DOTA's downloads repeat every label as an upright box, in folders named for that."""
    return any(part.endswith("_hbb") or "Task2" in part for part in relative.parent.parts)
