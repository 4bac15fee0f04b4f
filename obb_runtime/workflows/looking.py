"""Observing one span of a survey. It needs nothing from any other, so any worker can do it."""

import io
import threading
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import count
from pathlib import Path
from typing import NamedTuple

import numpy as np

from obb_runtime.errors import InputError
from obb_runtime.ground.registration import WORKING_SIDE, Registrar
from obb_runtime.ground.site_file import reference_pixels
from obb_runtime.inference.detector import Detector
from obb_runtime.media.images import resize
from obb_runtime.media.picture import Bitmap
from obb_runtime.media.timed_frames import Losses, Stretch, TimedFrame, readable, refuse_other_size
from obb_runtime.media.video import encoding
from obb_runtime.structures.objects import Detections
from obb_runtime.tracking.attention import Pace, Spotlight
from obb_runtime.tracking.observing import Register, observe
from obb_runtime.tracking.span import Span, save_span
from obb_runtime.utils.sequences import with_next

# Detections down to this score can keep a track alive.
WEAKEST_SCORE = 0.1
FRAMES_A_SPAN = 200
INTERRUPTED = "Interrupted"
STOP_FILE = "stop"  # beside the spans, where the workers of any machine see it
LARGEST_FILM_SIDE = 1920
# One thread, so that every machine makes the same film, and so the same colours of vehicles.
FILM_ENCODING = {"preset": "ultrafast", "qp": "27", "threads": "1"}
MOST_SEARCHES = 3  # for the reference at a span's start, each of which is slow

type Detect = Callable[[Bitmap], Detections]


class Brief(NamedTuple):
    """How to look at every span of one survey."""

    model: Path
    model_digest: str
    sure_score: float
    scale: float  # as a Detector takes it, for frames of the full size
    network_scale: float  # the same, with the model's own
    size_wh: tuple[int, int]
    rate: float
    paces: bool  # whether calm traffic may be looked at in every other frame
    reference: bytes
    fixed_view: tuple[float, ...] | None  # the nine numbers from any frame to the reference

    @property
    def shrink(self) -> float:
        """Frames are read no larger than the model, the registration and a viewer need."""
        return min(max(self.network_scale, WORKING_SIDE / max(self.size_wh)), 1)


def look_in_worker(brief: Brief, stretch: Stretch, path: Path) -> None:
    if not path.parent.is_dir():
        raise InputError(f"{path.parent}: a worker cannot see it. Put --out on shared storage.")
    if not (stop := path.with_name(STOP_FILE)).exists():
        detect, losses = model_looks(brief, _own_detector(brief, threading.get_ident())), Losses()
        look(brief, stretch.frames(losses, threads=1), losses, detect, stop.exists, path)


@lru_cache(maxsize=32)
def _own_detector(brief: Brief, thread: int) -> Detector:
    return Detector(brief.model, threads=1)


def model_looks(brief: Brief, detector: Detector) -> Detect:
    """For one span's reduced frames, in turn. It sets the detector up for them."""
    detector.score = min(brief.sure_score, WEAKEST_SCORE)
    detector.scale = brief.scale / brief.shrink
    spotlight = Spotlight(detector, brief.network_scale / brief.shrink)

    def detect(frame: Bitmap) -> Detections:
        detector.fix_size(frame)
        stretches = np.divide(frame.source_wh, frame.size_wh)
        return spotlight(frame).moved(np.eye(2, 3) * stretches[:, None])

    return detect


def look(
    brief: Brief,
    frames: Iterable[TimedFrame],
    losses: Losses,
    detect: Detect,
    is_stopped: Callable[[], bool],
    path: Path,
) -> Span:
    """Saves the span. One that is stopped, or meets a fault, has what came until then."""
    span, film, pace = Span(losses=losses), io.BytesIO(), Pace(brief.sure_score)
    register, due = _registration(brief), _paced(frames, pace) if brief.paces else frames
    with encoding(film, brief.rate, FILM_ENCODING) as add_to_film:
        for frame in readable(due, losses, brief.shrink):
            try:
                refuse_other_size(frame, brief.size_wh)
            except InputError as error:
                span.stopped = str(error)
                break
            observation = observe(frame, detect(frame), register)
            pace.saw(observation.found)
            shown = resize(frame.pixels, min(LARGEST_FILM_SIDE / max(frame.size_wh), 1))
            add_to_film(shown, len(span.observations) / brief.rate)
            span.observations.append(observation)
            span.origins.append((frame.name, frame.frame))
            if is_stopped():
                span.stopped = INTERRUPTED
                break
    save_span(span, film.getvalue(), path)
    return span


def _paced(frames: Iterable[TimedFrame], pace: Pace) -> Iterator[TimedFrame]:
    """The last is always taken, so that a survey ends when its footage does."""
    return (frame for frame, *later in with_next(frames, 1) if not (later and pace.passes_over()))


def _registration(brief: Brief) -> Register:
    """If the reference cannot be found, the span waits for the one before it to show the way."""
    if brief.fixed_view:
        return lambda pixels, vehicles: np.reshape(brief.fixed_view or (), (3, 3))
    registrar = Registrar(reference_pixels(brief.reference), brief.size_wh)
    tries, is_found = count(), False

    def register(pixels: np.ndarray, vehicles: np.ndarray) -> np.ndarray | None:
        nonlocal is_found
        view = registrar(pixels, vehicles) if is_found or next(tries) < MOST_SEARCHES else None
        is_found |= view is not None
        return view

    return register
