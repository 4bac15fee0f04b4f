"""What was observed in one span of time, and its file: plain arrays, with no pickle."""

import io
import json
import uuid
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path
from zipfile import BadZipFile

import av
import numpy as np

from obb_runtime.media.display import Display, Frame
from obb_runtime.media.timed_frames import Losses
from obb_runtime.structures.objects import Detections
from obb_runtime.tracking.observing import Observation

COLUMNS = ("quads", "labels", "has_front", "scores", "boxes")
NOT_REGISTERED = np.full((3, 3), np.nan)


@dataclass
class Span:
    observations: list[Observation] = field(default_factory=list)
    origins: list[tuple[str, int | None]] = field(default_factory=list)  # file's name, and frame
    losses: Losses = field(default_factory=Counter)
    stopped: str | None = None  # why it ended early


def save_span(span: Span, film: bytes, path: Path) -> None:
    """`film` is a small video of the frames that were looked at, so the source is read once."""
    found = [one.found for one in span.observations]
    table = vars(Detections.join(found or [Detections.empty()]))
    views = [one.to_reference for one in span.observations]
    facts = json.dumps([span.origins, span.losses, span.stopped])
    # A worker that was given up for dead may still be writing the same span.
    with (partial := path.with_suffix(f".{uuid.uuid4().hex}")).open("wb") as file:
        np.savez(
            file,
            seconds=[one.seconds for one in span.observations],
            views=[NOT_REGISTERED if view is None else view for view in views],
            starts=np.cumsum([0, *map(len, found)]),
            film=np.frombuffer(film, np.uint8),
            facts=facts,
            **{name: table[name] for name in COLUMNS if table[name] is not None},
        )
    partial.replace(path)


def load_span(path: Path) -> Span:
    with np.load(path) as arrays:
        origins, losses, stopped = json.loads(arrays["facts"].item())
        table = Detections(**{name: arrays[name] for name in COLUMNS if name in arrays})
        rows = zip(arrays["seconds"].tolist(), pairwise(arrays["starts"]), arrays["views"])
    observations = [
        Observation(seconds, table[start:end], view if np.isfinite(view).all() else None)
        for seconds, (start, end), view in rows
    ]
    return Span(observations, origins, Counter(losses), stopped)


def is_finished(path: Path) -> bool:
    """A power cut can leave a file with its name and without its content."""
    try:
        with np.load(path) as arrays:
            return arrays.zip.testzip() is None and not json.loads(arrays["facts"].item())[-1]
    except OSError, EOFError, ValueError, BadZipFile:
        return False


def times_of(path: Path) -> np.ndarray:
    with np.load(path) as arrays:
        return arrays["seconds"]


def film_of(path: Path, due: np.ndarray | None = None) -> Iterator[Frame]:
    """A frame for each observation, or for those at some times."""
    with np.load(path) as arrays:
        times = arrays["seconds"]
        numbers = np.flatnonzero(np.isin(times, times if due is None else due))
        if not len(numbers):
            return
        film = io.BytesIO(arrays["film"].tobytes())
    with av.open(film, "r", "mp4") as container:
        container.streams.video[0].codec_context.thread_count = 1
        for number, decoded in zip(range(numbers[-1] + 1), container.decode(video=0)):
            if number in numbers:
                yield Frame(number, float(times[number]), decoded, Display(decoded, 1))
