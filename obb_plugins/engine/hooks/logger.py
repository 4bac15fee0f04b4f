"""Logging by the clock."""

import time
from typing import Any

from mmengine.hooks import LoggerHook
from mmrotate.registry import HOOKS


@HOOKS.register_module()
class TimedLoggerHook(LoggerHook):
    """Logs a step when `seconds` have passed, since one may take 10 ms or a minute."""

    def __init__(self, seconds: float = 10, **kwargs: Any) -> None:
        super().__init__(interval_exp_name=2**31, **kwargs)
        self.seconds, self._last = seconds, time.monotonic()

    def every_n_inner_iters(self, batch_idx: int, n: int) -> bool:
        due = time.monotonic() - self._last >= self.seconds
        if due:
            self._last = time.monotonic()
        return due
