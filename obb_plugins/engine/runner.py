"""MMEngine's runner, made to survive a kill and to run on several CPU processes."""

from pathlib import Path
from typing import Any
from uuid import uuid4

import torch
from mmengine.dist import is_distributed, master_only
from mmengine.model import is_model_wrapper
from mmengine.registry import RUNNERS
from mmengine.runner import Runner

from obb_runtime.utils.memory import keep_freed_memory
from obb_runtime.utils.output import replacing


def checkpoints_in(folder: str | Path) -> list[Path]:
    """Oldest first. Their times decide when a kill has left `last_checkpoint` empty."""
    paths = [path for unit in ("iter", "epoch") for path in Path(folder).glob(f"{unit}_*.pth")]
    pointer = Path(folder, "last_checkpoint")
    last = Path(pointer.read_text().strip()).name if pointer.exists() else ""
    return sorted(paths, key=lambda path: (path.name == last, path.stat().st_mtime_ns))


@RUNNERS.register_module()
class SturdyRunner(Runner):
    _resume: bool
    _load_from: str | None

    def setup_env(self, env_cfg: dict) -> None:
        # MMEngine's own start selects a GPU, whatever the backend.
        if self.launcher == "pytorch" and not torch.cuda.is_available() and not is_distributed():
            torch.distributed.init_process_group("gloo")
        if env_cfg.get("keep_freed_memory"):  # under mim, the config stands for the command line
            keep_freed_memory()
        super().setup_env(env_cfg)

    def build_visualizer(self, visualizer: Any = None) -> Any:
        """MMEngine keeps one for each name, which would write into an earlier run's folder."""
        if isinstance(visualizer, dict):
            visualizer = {**visualizer, "name": uuid4().hex}
        return super().build_visualizer(visualizer)

    def wrap_model(self, model_wrapper_cfg: dict | None, model: Any) -> Any:
        if self.distributed and not torch.cuda.is_available() and model_wrapper_cfg is None:
            unused = self.cfg.get("find_unused_parameters", False)
            model_wrapper_cfg = {
                "device_ids": None, "forward_sync_buffers": False, "find_unused_parameters": unused,
            }  # fmt: skip
        return super().wrap_model(model_wrapper_cfg, model)

    @master_only
    def save_checkpoint(self, out_dir: str, filename: str, *args: Any, **kwargs: Any) -> None:
        if "://" in str(out_dir):  # an object store writes whole files or none
            super().save_checkpoint(out_dir, filename, *args, **kwargs)
            return
        with replacing(Path(out_dir, filename)) as partial:
            super().save_checkpoint(out_dir, partial.name, *args, **kwargs)

    def load_or_resume(self) -> None:
        """Resuming goes on from this run's newest checkpoint, unless `load_from` names another."""
        if self._resume and not self._has_loaded:
            own = [path.resolve() for path in checkpoints_in(self.work_dir)]
            start = self._load_from
            if own and not (start and Path(start).resolve() in own):
                self._load_from = str(own[-1])
            elif start and start.endswith(".safetensors"):  # weights alone: nothing to go on from
                self._resume = False
            if not own and not (start and self._resume):
                self.logger.warning(
                    f"No checkpoint in {self.work_dir}: starting from the beginning"
                )
        super().load_or_resume()


def detector_of(runner: Runner) -> Any:
    return runner.model.module if is_model_wrapper(runner.model) else runner.model
