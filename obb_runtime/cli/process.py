"""What belongs to the whole process, and so is set by the command and never by the library."""

import signal
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event
from typing import Any

from obb_runtime.utils.memory import keep_freed_memory

# Of matplotlib, rasterio and Pillow: there is nothing that a user could do about them.
HARMLESS_WARNINGS = "Glyph|Dataset has no geotransform|.*EXIF"


def prepare_process() -> None:
    warnings.filterwarnings("ignore", HARMLESS_WARNINGS)
    keep_freed_memory()


@contextmanager
def interruptible() -> Iterator[Event]:
    """The first Ctrl-C or request to terminate sets the event. A second one quits at once."""
    stop = Event()

    def restore() -> None:
        for number, handler in previous.items():
            signal.signal(number, handler)

    def handle(number: int, frame: Any) -> None:
        restore()
        stop.set()

    previous = {number: signal.signal(number, handle) for number in (signal.SIGINT, signal.SIGTERM)}
    try:
        yield stop
    finally:
        restore()
