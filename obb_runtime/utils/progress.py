"""One bar for a whole command, of which each stage fills a part."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from threading import RLock
from typing import NamedTuple

from tqdm import tqdm

BAR = "{desc} {percentage:3.0f}% |{bar}| {elapsed} spent, {remaining} left"
# Seconds between updates in a terminal, and in a log.
LIVELY, QUIET = 0.5, 30


class Progress(NamedTuple):
    """By default it shows nothing."""

    bar: tqdm | None = None
    start: float = 0.0
    end: float = 1.0

    def part(self, start: float, end: float) -> Progress:
        return Progress(self.bar, self._at(start), self._at(end))

    def show(self, doing: str, share: float) -> None:
        if self.bar is not None:
            self.bar.set_description_str(doing, refresh=False)
            self.bar.update(max(self._at(min(share, 1 - 1e-9)) - self.bar.n, 0))

    def over[Item](self, doing: str, items: Iterable[Item], total: float) -> Iterator[Item]:
        for done, item in enumerate(items):
            self.show(doing, done / max(total, 1))
            yield item

    def tell(self, line: str) -> None:
        if self.bar is not None:
            self.bar.write(line, file=sys.stderr)

    def _at(self, share: float) -> float:
        return self.start + share * (self.end - self.start)


@contextmanager
def progress_bar() -> Iterator[Progress]:
    tqdm.set_lock(RLock())  # its own would settle how processes start, which is the host's to say
    pause = LIVELY if sys.stderr.isatty() else QUIET
    pace = {"mininterval": pause, "delay": pause, "miniters": 0, "smoothing": 0}
    with tqdm(total=1.0, bar_format=BAR, leave=False, **pace) as bar:
        yield Progress(bar)
