"""`obb train`: the plugin's training and exports, on labels that are lifted first if need be."""

from pathlib import Path
from threading import Event
from typing import Any, NamedTuple

import numpy as np

from obb_runtime.drawing.label_preview import write_preview
from obb_runtime.ground.lifting.bodies import label_of
from obb_runtime.ground.site_file import save_site
from obb_runtime.labelling.from_boxes import lift_labelled
from obb_runtime.labels.classes import class_key
from obb_runtime.labels.folder import read_folder, with_usable_splits
from obb_runtime.labels.labelled_set import LabelledSet
from obb_runtime.labels.layouts import PREVIEW
from obb_runtime.scoring.report import Report
from obb_runtime.utils.choices import NO_FRONT
from obb_runtime.utils.extras import import_extra
from obb_runtime.utils.progress import Progress
from obb_runtime.workflows.sites import CAMERA_FILE

NAMES = (
    "model.safetensors", "model.onnx", "model_openvino/model.*", "config.py", "metrics.json",
    "curves.png", "confusion.png",
)  # fmt: skip
EXPORTING_SHARE = 0.08
LIFTED = "lifted"


def lifted(labelled: LabelledSet, out: Path, progress: Progress) -> tuple[LabelledSet, str | None]:
    """The set with bottom faces, left in the run's folder, and the `front` to read it by."""
    site, has_fronts = lift_labelled(labelled, out / LIFTED)
    save_site(site, out / CAMERA_FILE)
    front = None if has_fronts else NO_FRONT
    data = with_usable_splits(read_folder(out / LIFTED, front=front))
    write_preview(data, out / LIFTED / PREVIEW)
    how = "" if has_fronts else " The frames do not follow each other, so they have no fronts."
    progress.tell(f"Found the camera and the bottom faces: see {LIFTED}/{PREVIEW} in the run.{how}")
    return data, front


def suits_ready_model(labelled: LabelledSet) -> bool:
    """Whether it shows mostly road users, from above."""
    is_road_user = np.array([label_of(class_key(name)) is not None for name in labelled.classes])
    return labelled.task.is_from_above and bool(is_road_user[labelled.objects.labels].mean() > 0.5)


class Trained(NamedTuple):
    report: Report | None
    quickest: str  # the name of the model to use
    remarks: list[str]
    is_whole: bool


def train(
    labelled: LabelledSet, out: Path, export: bool, progress: Progress, stop: Event, **request: Any
) -> Trained:
    """`request` holds the fields of the plugin's `Request`."""
    training = import_extra("obb_plugins.training", "host", "Training")
    learning = progress.part(0, 1 - EXPORTING_SHARE * export)
    report = training.train(labelled, training.Request(**request), out, learning, stop)
    is_whole = not stop.is_set()
    progress.show("Exporting", 1 - EXPORTING_SHARE * export)
    quickest, remarks = training.leave_exports(out, labelled if export else None)
    return Trained(report, quickest.name, remarks, is_whole)
