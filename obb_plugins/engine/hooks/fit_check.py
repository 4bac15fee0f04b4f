"""Refusing a run whose parts do not fit each other."""

from typing import Any

from mmengine.hooks import Hook
from mmengine.runner import Runner
from mmrotate.registry import HOOKS

from obb_plugins.engine.runner import detector_of
from obb_runtime.errors import InputError


@HOOKS.register_module()
class FitCheckHook(Hook):
    """Stops a run whose head, data and checkpoint disagree, which MMEngine would only log."""

    def __init__(self) -> None:
        self._misfits: list[str] = []
        self._trained_classes: tuple[str, ...] | None = None

    def after_load_checkpoint(self, runner: Runner, checkpoint: dict[str, Any]) -> None:
        saved = checkpoint.get("state_dict", checkpoint)
        self._trained_classes = checkpoint.get("meta", {}).get("dataset_meta", {}).get("classes")
        self._misfits = [
            name
            for name, tensor in detector_of(runner).state_dict().items()
            if name not in saved or saved[name].shape != tensor.shape
        ]

    def before_train(self, runner: Runner) -> None:
        self._check_class_count(runner, runner.train_dataloader.dataset.metainfo["classes"])

    def before_test(self, runner: Runner) -> None:
        classes, path = runner.test_evaluator.dataset_meta["classes"], runner.cfg.get("load_from")
        self._check_class_count(runner, classes)
        if self._trained_classes and tuple(self._trained_classes) != tuple(classes):
            raise InputError(f"{path}: trained on {self._trained_classes}, not on {classes}")
        if self._misfits:
            raise InputError(
                f"{path}: does not fit this config's network. {len(self._misfits)} weights are "
                f"missing or have another shape, the first being {self._misfits[0]}."
            )

    @staticmethod
    def _check_class_count(runner: Runner, classes: tuple[str, ...]) -> None:
        head = getattr(detector_of(runner), "bbox_head", None)  # two-stage detectors have none
        outputs = getattr(head, "num_classes", len(classes))
        if outputs != len(classes):
            raise InputError(
                f"The head has num_classes={outputs}, but the data has {len(classes)}: {classes}"
            )
