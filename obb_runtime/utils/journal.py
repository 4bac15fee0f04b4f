"""A list that is kept on disk, so that memory does not grow with a recording."""

import pickle
from collections.abc import Iterable, Iterator
from pathlib import Path


class Journal[Item]:
    """Written once, then read in order any number of times. `path` is a private scratch file."""

    def __init__(self, path: Path, items: Iterable[Item]) -> None:
        self.path, self._count = path, 0
        with path.open("xb") as file:
            for item in items:
                pickle.dump(item, file)
                self._count += 1

    def __len__(self) -> int:
        return self._count

    def __iter__(self) -> Iterator[Item]:
        with self.path.open("rb") as file:
            for _ in range(self._count):
                yield pickle.load(file)
