"""Showing progress, and stopping on Ctrl-C."""

from threading import Event
from typing import Any

from mmengine.hooks import Hook
from mmengine.runner import Runner

from obb_runtime.utils.progress import Progress


class ProgressHook(Hook):
    """Also keeps each step's losses, for the curves."""

    def __init__(self, stop: Event, progress: Progress) -> None:
        self.stop, self.progress = stop, progress
        self.losses: list[dict[str, float]] = []

    def before_train_epoch(self, runner: Runner) -> None:
        if self.stop.is_set():  # with no step taken, there is nothing to save
            raise KeyboardInterrupt

    def after_train_iter(
        self, runner: Runner, batch_idx: int, data_batch: Any, outputs: dict[str, Any]
    ) -> None:
        self.losses.append({name: value.item() for name, value in outputs.items()})
        doing = f"Training, loss {self.losses[-1]['loss']:.2f}"
        self.progress.show(doing, runner.train_loop.progress)
        runner.train_loop.stop_training = self.stop.is_set()
