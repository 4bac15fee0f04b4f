"""The progress bar, and stopping on Ctrl-C."""

from threading import Event
from typing import Any

from mmengine.hooks import Hook
from mmengine.runner import Runner
from tqdm import tqdm

BAR = "Training {percentage:3.0f}% |{bar}| {elapsed} spent, {remaining} left{postfix}"


class ProgressHook(Hook):
    """Also keeps each step's losses, for the curves."""

    def __init__(self, stop: Event) -> None:
        self.stop = stop
        self.losses: list[dict[str, float]] = []

    def before_train_epoch(self, runner: Runner) -> None:
        if self.stop.is_set():  # with no step taken, there is nothing to save
            raise KeyboardInterrupt
        self.bar = tqdm(total=1.0, bar_format=BAR, smoothing=0, mininterval=1, miniters=0)
        if not self.bar.fp.isatty():
            self.bar.mininterval = 30

    def after_train_iter(
        self, runner: Runner, batch_idx: int, data_batch: Any, outputs: dict[str, Any]
    ) -> None:
        self.losses.append({name: value.item() for name, value in outputs.items()})
        self.bar.set_postfix_str(f"loss {self.losses[-1]['loss']:.2f}", refresh=False)
        self.bar.update(min(runner.train_loop.progress, 1 - 1e-9) - self.bar.n)
        runner.train_loop.stop_training = self.stop.is_set()

    def after_train_epoch(self, runner: Runner) -> None:
        self.bar.close()
