"""Pools of workers, in which one that dies costs only the job that it had."""

import importlib
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from typing import Any

from obb_runtime.errors import InputError
from obb_runtime.utils.extras import import_extra
from obb_runtime.utils.memory import keep_freed_memory
from obb_runtime.utils.sequences import with_next

MOST_TRIES = 3
CONNECTING_SECONDS = 10


class Processes(Executor):
    """Each is a pool of its own, since the standard one fails all its jobs when a worker dies."""

    def __init__(self, count: int, preload: str) -> None:
        """They start at once, and import the module `preload` while they wait for work."""
        self._minders, self._pools = ThreadPoolExecutor(count), dict[int, ProcessPoolExecutor]()
        for _ in range(count):
            self.submit(_load, preload)

    def submit(self, work: Callable, /, *arguments: Any) -> Future:  # type: ignore[override]
        return self._minders.submit(self._run, work, arguments)

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = True) -> None:
        self._minders.shutdown(wait, cancel_futures=cancel_futures)
        for pool in list(self._pools.values()):
            pool.shutdown(wait)

    def _run(self, work: Callable, arguments: tuple) -> Any:
        minder = threading.get_ident()
        for _ in range(MOST_TRIES):
            if minder not in self._pools:
                spawning = multiprocessing.get_context("spawn")
                self._pools[minder] = ProcessPoolExecutor(1, spawning, _prepare)
            try:
                return self._pools[minder].submit(work, *arguments).result()
            except BrokenProcessPool:
                del self._pools[minder]
        raise OSError(f"A worker died {MOST_TRIES} times over. Fewer --workers need less memory.")


def in_order[Job, Result](
    pool: Executor, work: Callable[[Job], Result], jobs: Iterable[Job], ahead: int
) -> Iterator[Result]:
    """`Executor.map` with a `buffersize`, which Dask's does not take."""
    for future, *_ in with_next((pool.submit(work, job) for job in jobs), ahead):
        yield future.result()


def _load(module: str) -> None:
    importlib.import_module(module)


def _prepare() -> None:
    import cv2

    def end_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)  # the parent says when to stop
    threading.Thread(target=end_with_parent, daemon=True).start()
    cv2.setNumThreads(0)
    keep_freed_memory()


@contextmanager
def on_cluster(address: str) -> Iterator[Executor]:
    """Dask gives a dead worker's job to another."""
    distributed = import_extra("distributed", "cluster", "--cluster")
    try:
        client = distributed.Client(address, timeout=CONNECTING_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(f"{address}: no Dask scheduler answers there ({error})") from error
    with client:
        try:
            yield client.get_executor(pure=False)
        except distributed.KilledWorker as error:
            raise OSError(f"{address}: workers keep dying on one span. See their logs.") from error
