"""A list that is kept on disk, so that memory does not grow with a recording."""

import pickle
from array import array
from collections import deque
from collections.abc import Iterable, Iterator
from pathlib import Path


class Journal[Item]:
    """Written once, then read any number of times. `path` is a private scratch file."""

    def __init__(self, path: Path, items: Iterable[Item] = ()) -> None:
        self.path, self._starts = path, array("q")
        deque(self.noting(items), maxlen=0)

    def noting(self, items: Iterable[Item]) -> Iterator[Item]:
        """The same items, each added as it passes."""
        with self.path.open("ab") as file:
            for item in items:
                self._starts.append(file.tell())
                pickle.dump(item, file)
                yield item

    def __len__(self) -> int:
        return len(self._starts)

    def __getitem__(self, number: int) -> Item:
        with self.path.open("rb") as file:
            file.seek(self._starts[number])
            return pickle.load(file)

    def __iter__(self) -> Iterator[Item]:
        with self.path.open("rb") as file:
            for _ in self._starts:
                yield pickle.load(file)
