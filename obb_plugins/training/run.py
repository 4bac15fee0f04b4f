"""Running the written config on MMEngine's runner, and saving what a user wants to see."""

import io
import json
from contextlib import redirect_stdout
from pathlib import Path
from threading import Event

from mmengine.config import Config

from obb_plugins.datasets.folder import ALREADY_READ
from obb_plugins.engine.runner import SturdyRunner, checkpoints_in
from obb_plugins.training.config_text import config_text
from obb_plugins.training.plan import Request, make_plan
from obb_plugins.training.progress import ProgressHook
from obb_runtime.drawing.canvas import draw_objects
from obb_runtime.drawing.charts import png
from obb_runtime.errors import InputError
from obb_runtime.inference.detector import Detector
from obb_runtime.labels.labelled_set import LabelledSet
from obb_runtime.media.images import write_image
from obb_runtime.scoring.charts import confusion_chart, training_curves
from obb_runtime.scoring.report import Report
from obb_runtime.utils.output import write_bytes, write_text
from obb_runtime.utils.progress import Progress
from obb_runtime.utils.reading import read_text
from obb_runtime.utils.sequences import evenly_spaced

EXAMPLES = 6


def train(
    data: LabelledSet, request: Request, out: Path, progress: Progress, stop: Event
) -> Report | None:
    """Train on a set whose splits are settled. The report is None if it has no val images."""
    training, validation, model = data.part("train"), data.part("val"), out / "model.safetensors"
    plan = make_plan(training, request)
    text = config_text(data, request, plan)
    if request.resume:
        _refuse_another_run(out, text)
        if not checkpoints_in(out / "logs"):
            progress.tell(
                "That run was killed before its first checkpoint, so this one starts again."
            )
    progress.tell(
        f"Training on {len(training.images)} images with {len(training.objects)} objects, resized "
        f"by {plan.scale:g}, and scoring on {len(validation.images)}. Ctrl-C stops and saves."
    )
    if absent := set(range(len(data.classes))) - set(training.objects.labels.tolist()):
        names = ", ".join(data.classes[label] for label in sorted(absent))
        progress.tell(f"No training objects of {names}")
    write_text(out / "config.py", text)
    config = Config.fromfile(out / "config.py")
    # The runner writes the config in full into its folder, where it must not replace ours.
    config.work_dir = str(out / "logs")
    config.default_hooks.model_file.folder = str(out)
    config.default_hooks.checkpoint.save_last, config.resume = False, request.resume

    hook = ProgressHook(stop, progress)
    with ALREADY_READ.set(data), redirect_stdout(io.StringIO()):  # the log file has it all
        runner = SturdyRunner.from_cfg(config)
        runner.register_hook(hook)
        runner.train()
    for path in checkpoints_in(out / "logs"):
        path.unlink()
    report = runner.val_evaluator.metrics[0].report if validation.images else None
    figures = {"steps": runner.iter, "stopped_early": runner.train_loop.stop_training}
    figures |= report.to_json() if report else {}
    write_text(out / "metrics.json", json.dumps(figures, indent=1))
    write_bytes(out / "curves.png", png(training_curves(hook.losses, report)))
    if report:
        write_bytes(out / "confusion.png", png(confusion_chart(report)))
    shown = validation if validation.images else training
    _write_examples(Detector(model, scale=1), shown, out / "examples")
    return report


def _refuse_another_run(out: Path, text: str) -> None:
    if not (config := out / "config.py").exists():
        raise InputError("--out holds no killed run. To train a finished one on, give --from.")
    if read_text(config) != text:
        raise InputError("The killed run in --out had other data or options than these")


def _write_examples(detector: Detector, data: LabelledSet, folder: Path) -> None:
    images = [image for image in data.images if len(image.objects)] or data.images
    for image in evenly_spaced(images, EXAMPLES):
        pixels = image.pixels()
        drawn = draw_objects(pixels, detector(pixels), detector.classes)
        write_image(folder / f"{image.id.replace('/', '_')}.jpg", drawn)
