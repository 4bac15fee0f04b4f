"""Having a recording's spans observed side by side, and reading them back as one."""

import os
import shutil
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from concurrent.futures import Executor, wait
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from pathlib import Path
from threading import Event

import numpy as np

from obb_runtime.ground.registration import Registrar
from obb_runtime.ground.site_file import reference_pixels
from obb_runtime.media.display import Frame
from obb_runtime.media.timed_frames import Losses, Stretch
from obb_runtime.tracking.observing import Observation
from obb_runtime.tracking.span import Span, film_of, is_finished, load_span
from obb_runtime.utils.prefetch import prefetched
from obb_runtime.utils.progress import Progress
from obb_runtime.utils.receipts import digest_of
from obb_runtime.utils.workers import Processes, on_cluster
from obb_runtime.workflows.looking import (
    INTERRUPTED,
    STOP_FILE,
    Brief,
    Detect,
    look,
    look_in_worker,
)

STORE = "spans"
POLLING_SECONDS = 0.2

type Jobs = Sequence[tuple[Stretch, Path]]


@dataclass(frozen=True)
class Crew:
    workers: int | None = None  # processes. By default one for each core, if the model is light
    cluster: str | None = None  # a Dask scheduler's address

    def pool(self, spans: int, is_light: bool) -> AbstractContextManager[Executor | None]:
        """It gives None where this process had better do the work itself."""
        if self.cluster:
            return on_cluster(self.cluster)
        cores = os.process_cpu_count() if is_light else 1
        count = min(self.workers or cores or 1, spans)
        return Processes(count, preload=look_in_worker.__module__) if count > 1 else nullcontext()


def folder_for(store: Path, *facts: object) -> Path:
    """For the spans of the survey that the facts describe. Those of any other are removed."""
    folder = store.absolute() / digest_of(facts)[:16]
    folder.mkdir(parents=True, exist_ok=True)
    for other in (path for path in store.iterdir() if path.name != folder.name):
        shutil.rmtree(other)
    (folder / STOP_FILE).unlink(missing_ok=True)
    return folder


def span_path(folder: Path, number: int) -> Path:
    return folder / f"{number:07d}.npz"


def finished_of(paths: Sequence[Path], progress: Progress) -> set[Path]:
    if done := set(filter(is_finished, paths)):
        progress.tell(
            f"Going on from an earlier run, which finished {len(done)} of {len(paths)} spans."
        )
    return done


def observed_here(
    brief: Brief, jobs: Jobs, done: set[Path], detects: Callable[[], Detect], stop: Event
) -> Generator[Path]:
    """Each span's file, once it is there. `detects` gives what detects in one span."""
    for stretch, path in jobs:
        if path not in done:
            frames = prefetched(stretch.frames(losses := Losses()))
            look(brief, frames, losses, detects(), stop.is_set, path)
        yield path


def observed_in(
    pool: Executor, brief: Brief, jobs: Jobs, done: set[Path], stop: Event
) -> Generator[Path]:
    """The same, from workers. Closing it stops them."""
    left = ((stretch, path) for stretch, path in jobs if path not in done)
    futures = {path: pool.submit(look_in_worker, brief, stretch, path) for stretch, path in left}
    try:
        for _, path in jobs:
            if future := futures.get(path):
                while not (stop.is_set() or future.done()):
                    wait([future], POLLING_SECONDS)
                if stop.is_set():
                    path.with_name(STOP_FILE).touch()
                future.result()
            yield path
    finally:
        for path, future in futures.items():
            if not future.done():
                future.cancel()
                path.with_name(STOP_FILE).touch()


def gathered(paths: Iterable[Path], brief: Brief) -> Iterator[tuple[Path, Span]]:
    """In order, up to the first that ended early."""
    before: tuple[Path, Span] | None = None  # the latest with a registered frame
    for path in paths:
        span = load_span(path) if path.exists() else Span(stopped=INTERRUPTED)
        if span.observations and not _registered(span):
            _register_late(span, path, brief, before)
        before = (path, span) if _registered(span) else before
        yield path, span
        if span.stopped:
            return


def films(paths: Iterable[Path], due: np.ndarray | None = None) -> Iterator[Frame]:
    return (frame for path in paths for frame in film_of(path, due))


def _registered(span: Span) -> list[Observation]:
    return [one for one in span.observations if one.to_reference is not None]


def _register_late(span: Span, path: Path, brief: Brief, before: tuple[Path, Span] | None) -> None:
    """Hours change the light, and a drone wanders, until only the frame before is a match."""
    key, key_view = reference_pixels(brief.reference), np.eye(3)
    if before:
        last = _registered(before[1])[-1]
        key = next(film_of(before[0], np.array([last.seconds]))).pixels()
        key_view = np.asarray(last.to_reference)
    registrar = Registrar(key, brief.size_wh)
    for number, (one, frame) in enumerate(zip(span.observations, film_of(path))):
        if (view := registrar(frame.pixels(), one.found.extents)) is not None:
            span.observations[number] = one._replace(to_reference=key_view @ view)
