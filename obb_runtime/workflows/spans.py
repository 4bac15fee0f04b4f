"""Having a recording's spans observed side by side, and reading them back as one."""

import os
import shutil
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Executor, wait
from contextlib import AbstractContextManager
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

    def pool(self, jobs: int, is_light: bool) -> AbstractContextManager[Executor] | None:
        """None where this process had better do the work itself."""
        if self.cluster:
            return on_cluster(self.cluster)
        count = min(self.workers or (os.process_cpu_count() or 1 if is_light else 1), jobs)
        return Processes(count) if count > 1 else None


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


def unfinished(jobs: Jobs, progress: Progress) -> Jobs:
    left = [(stretch, path) for stretch, path in jobs if not is_finished(path)]
    if done := len(jobs) - len(left):
        progress.tell(f"Going on from an earlier run, which finished {done} of {len(jobs)} spans.")
    return left


def observe_here(
    brief: Brief, jobs: Jobs, detects: Callable[[], Detect], stop: Event, progress: Progress
) -> None:
    """`detects` gives what detects in one span."""
    for stretch, path in progress.over("Detecting", jobs, len(jobs)):
        frames = prefetched(stretch.frames(losses := Losses()))
        if look(brief, frames, losses, detects(), stop.is_set, path).stopped:
            return


def observe_in(pool: Executor, brief: Brief, jobs: Jobs, stop: Event, progress: Progress) -> None:
    futures = [pool.submit(look_in_worker, brief, *job) for job in jobs]
    try:
        for future, (_, path) in progress.over("Detecting", zip(futures, jobs), len(jobs)):
            while not wait([future], POLLING_SECONDS).done:
                if stop.is_set():
                    path.with_name(STOP_FILE).touch()
            future.result()
            if not is_finished(path):
                return
    finally:
        for future, (_, path) in zip(futures, jobs):
            if not future.done():
                future.cancel()
                path.with_name(STOP_FILE).touch()


def gathered(paths: Iterable[Path], brief: Brief) -> Iterator[Span]:
    """In order, up to the first that ended early."""
    before: tuple[Path, Span] | None = None  # the latest with a registered frame
    for path in paths:
        span = load_span(path) if path.exists() else Span(stopped=INTERRUPTED)
        if span.observations and not _registered(span):
            _register_late(span, path, brief, before)
        before = (path, span) if _registered(span) else before
        yield span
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
