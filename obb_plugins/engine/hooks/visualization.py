"""Showing what was found in each tile of a test."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from mmdet.structures import DetDataSample
from mmengine.hooks import Hook
from mmengine.runner import Runner
from mmrotate.registry import HOOKS

from obb_runtime.utils.output import make_writable_folder


@HOOKS.register_module()
class TileVisualizationHook(Hook):
    """Serves `--show` and `--show-dir`. The stock hook would draw a tile's boxes on the image."""

    def __init__(
        self,
        draw: bool = False,
        show: bool = False,
        wait_time: float = 0,
        test_out_dir: str | None = None,
        score_thr: float = 0.3,
    ) -> None:
        self.draw, self.folder = draw, Path(test_out_dir) if test_out_dir else None
        self.options = {"show": show, "wait_time": wait_time, "pred_score_thr": score_thr}

    def before_test(self, runner: Runner) -> None:
        if self.draw and self.folder:
            make_writable_folder(self.folder)

    def after_test_iter(
        self, runner: Runner, batch_idx: int, data_batch: Any, outputs: Sequence[DetDataSample]
    ) -> None:
        for sample in outputs if self.draw else ():
            image = runner.test_dataloader.dataset.pixels(sample.sample_idx)[..., ::-1]
            out_file = self.folder and str(self.folder / f"{sample.img_id}.jpg")
            runner.visualizer.add_datasample(
                sample.img_id, image, sample, out_file=out_file, **self.options
            )
