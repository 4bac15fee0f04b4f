"""A training loop whose length can be given in minutes."""

import math
import time
from collections.abc import Iterator
from itertools import count
from typing import Any

from mmengine.dist import broadcast_object_list
from mmengine.runner import EpochBasedTrainLoop, Runner
from mmrotate.registry import LOOPS
from torch import nn


@LOOPS.register_module()
class BudgetTrainLoop(EpochBasedTrainLoop):
    """Trains until the first of `minutes`, `epochs` and `steps` is spent, then validates.

    The learning rate follows the share of the budget that is spent, so it needs no scheduler:
    it rises over `warmup`, holds, and falls in a line to zero over the last `decay`.
    The clock runs from the first step, includes loading data, and carries over a resume.
    """

    now = staticmethod(time.monotonic)

    def __init__(
        self,
        runner: Runner,
        dataloader: Any,
        minutes: float | None = None,
        epochs: float | None = None,
        steps: int | None = None,
        warmup: float = 0.03,
        decay: float = 0.7,
    ) -> None:
        budgets = [budget for budget in (minutes, epochs, steps) if budget is not None]
        if not budgets or min(budgets) <= 0:
            raise ValueError(f"Give minutes, epochs or steps above zero, not {budgets}")
        super().__init__(runner, dataloader, max_epochs=1)
        self.seconds = 60 * (minutes or float("inf"))
        self.steps = min(steps or float("inf"), (epochs or float("inf")) * len(self.dataloader))
        self.warmup, self.decay = warmup, decay
        self.progress = 0.0
        self._max_iters = int(min(self.steps, 2**31))

    def run(self) -> nn.Module:
        runner = self.runner
        runner.call_hook("before_train")
        runner.call_hook("before_train_epoch")
        runner.model.train()
        start = self.now() - (runner.message_hub.runtime_info.get("train_seconds") or 0)
        for batch in self._batches():
            if self.progress >= 1 or self.stop_training:
                break
            self._plan_step(self.now() - start)
            self.run_iter(self._iter, batch)
        runner.logger.info(f"Trained {self._iter} steps in {self.now() - start:.0f} s")
        runner.call_hook("after_train_epoch")
        if runner.val_loop is not None:
            runner.val_loop.run()
        runner.call_hook("after_train")
        return runner.model

    def _batches(self) -> Iterator[Any]:
        for epoch in count(math.ceil(self._iter / len(self.dataloader))):
            self.dataloader.sampler.set_epoch(epoch)
            yield from self.dataloader

    def _plan_step(self, elapsed: float) -> None:
        clock = [elapsed]
        broadcast_object_list(clock)  # every rank must end on the same step
        done = self._iter + 1
        by_clock = clock[0] / self.seconds * done / max(self._iter, 1)  # once this step has ended
        self.progress = min(max(by_clock, done / self.steps), 1.0)
        self.runner.message_hub.update_info("train_seconds", clock[0])
        # Hooks and the log's time left go by `max_iters`, so it follows the best estimate.
        estimate = round(min(done / max(self.progress, 1e-9), self.steps))
        self._max_iters = done if self.progress >= 1 else max(estimate, done + 1)
        spent = self.progress * (done - 0.5) / done
        factor = min(spent / self.warmup, 1, (1 - spent) / self.decay)
        for group in self.runner.optim_wrapper.optimizer.param_groups:
            group["lr"] = group.setdefault("initial_lr", group["lr"]) * factor
