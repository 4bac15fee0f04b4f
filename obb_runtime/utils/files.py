"""Finding and naming files."""

import os
import re
from collections import Counter
from collections.abc import Collection, Sequence
from pathlib import Path


def natural_order(path: Path | str) -> list[str | int]:
    """A sort key under which frame2 comes before frame10."""
    parts = re.split(r"(\d+)", str(path))
    return [int(part) if index % 2 else part for index, part in enumerate(parts)]


def find_files(folder: Path, suffixes: Collection[str] | None = None) -> list[Path]:
    """Files at any depth, in natural order, through links and without hidden ones."""
    found, visited = [], set()
    for parent, folders, names in os.walk(folder, followlinks=True):
        real = os.path.realpath(parent)
        if real in visited:
            folders.clear()
            continue
        visited.add(real)
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        found += [Path(parent, name) for name in names if not name.startswith(".")]
    wanted = (path for path in found if suffixes is None or path.suffix.lower() in suffixes)
    return sorted(wanted, key=natural_order)


def unique_names(paths: Sequence[Path]) -> list[str]:
    """A name for each relative path: without its suffix, unless another would then be equal."""
    stems = [path.with_suffix("").as_posix() for path in paths]
    taken = Counter(name.casefold() for name in [*stems, *(path.as_posix() for path in paths)])
    return [s if taken[s.casefold()] == 1 else path.as_posix() for s, path in zip(stems, paths)]
