"""Leaves a self-describing model.safetensors in the work folder."""

import time
from pathlib import Path
from typing import Any

import numpy as np
from mmengine.dist import master_only
from mmengine.hooks import Hook
from mmengine.runner import Runner
from mmrotate.registry import HOOKS

from obb_plugins.datasets.base import parts_of
from obb_plugins.engine.runner import detector_of
from obb_plugins.model_file.description import check_network, described
from obb_plugins.model_file.weights import save_model
from obb_plugins.models.detector import QuadDetector
from obb_runtime.errors import InputError
from obb_runtime.inference.model_card import ModelCard
from obb_runtime.scoring.report import FALLBACK_THRESHOLD
from obb_runtime.structures.task import Task

# For a model that was scored on whole images.
UNTILED = {"tile": 2048, "stride": 1024}
# Images whose resolutions differ by more than this have no single one to store.
WIDEST_RESOLUTION_RATIO = 1.5


@HOOKS.register_module()
class ModelFileHook(Hook):
    """Writes after each validation, at the end, and every `minutes` in case the run is killed.

    `folder` is the work folder by default. `metres_per_pixel` is that of the training images,
    where their labels do not state it.
    """

    def __init__(
        self, minutes: float = 2, folder: str | None = None, metres_per_pixel: float | None = None
    ) -> None:
        self.seconds, self.folder, self.metres_per_pixel = 60 * minutes, folder, metres_per_pixel
        self.score_threshold = FALLBACK_THRESHOLD
        self._last = time.monotonic()
        self._is_openable = False

    def before_train(self, runner: Runner) -> None:
        if not isinstance(detector_of(runner), QuadDetector):
            return
        try:
            check_network(described(runner.cfg.to_dict()["model"]))
            self._is_openable = True
        except ValueError as error:
            runner.logger.warning(f"No model.safetensors will be saved, only .pth files: {error}")

    def after_train_iter(self, runner: Runner, *args: Any, **kwargs: Any) -> None:
        if time.monotonic() - self._last >= self.seconds:
            self._save(runner)

    def after_train_epoch(self, runner: Runner) -> None:
        if runner.iter >= runner.max_iters or runner.train_loop.stop_training:
            self._save(runner)

    def after_val_epoch(self, runner: Runner, metrics: dict[str, float] | None = None) -> None:
        self.score_threshold = (metrics or {}).get("obb/score_threshold", self.score_threshold)
        if runner.iter:
            self._save(runner)

    @master_only
    def _save(self, runner: Runner) -> None:
        if not isinstance(detector_of(runner), QuadDetector):
            return
        weights = detector_of(runner).state_dict()
        if not all(tensor.isfinite().all() for tensor in weights.values()):
            raise InputError(
                f"Training failed: after {runner.iter} steps the weights are no longer finite. "
                "Check the labels with `obb check`, or lower the learning rate."
            )
        if self._is_openable:
            path = Path(self.folder or runner.work_dir, "model.safetensors")
            save_model(path, weights, self._card(runner))
        self._last = time.monotonic()

    def _card(self, runner: Runner) -> ModelCard:
        dataset = runner.train_dataloader.dataset
        facts, config = dataset.metainfo, runner.cfg.to_dict()
        images = [image for part in parts_of(dataset) for image in part.labelled.images]
        tiling = (config.get("test_dataloader") or {}).get("dataset", {})
        tiling = tiling if tiling.get("tile") else UNTILED
        return ModelCard(
            network=described(config["model"]),
            fuse=detector_of(runner).bbox_head.test_cfg["fuse"],
            task=Task(facts["task"]),
            classes=list(facts["classes"]),
            front_classes=list(facts["front_classes"]),
            scale=facts["scale"],
            tile=tiling["tile"],
            tile_stride=tiling.get("stride") or tiling["tile"],
            score_threshold=self.score_threshold,
            nms_iou=detector_of(runner).bbox_head.test_cfg["nms_iou"],
            metres_per_pixel=self.metres_per_pixel
            or _resolution([image.metres_per_pixel for image in images]),
        )


def _resolution(per_image: list[float | None]) -> float | None:
    known = [value for value in per_image if value]
    if len(known) * 2 <= len(per_image):
        return None
    low, middle, high = np.percentile(known, [25, 50, 75])
    return float(middle) if high <= WIDEST_RESOLUTION_RATIO * low else None
