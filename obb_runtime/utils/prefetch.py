"""Reading the next frames while this one is being worked on."""

from collections import deque
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor

DEPTH = 3


def prefetched[Item](items: Iterator[Item]) -> Iterator[Item]:
    """The same items, and any error in its place, made in another thread. None ends them."""
    with ThreadPoolExecutor(1) as reader:
        coming = deque(reader.submit(next, items, None) for _ in range(DEPTH))
        while (item := coming.popleft().result()) is not None:
            coming.append(reader.submit(next, items, None))
            yield item
