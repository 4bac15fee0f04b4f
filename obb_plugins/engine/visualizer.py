"""Pictures of labels and predictions, with the front marked."""

from pathlib import Path
from typing import Any

import numpy as np
import torch
from mmdet.structures import DetDataSample
from mmengine.visualization import Visualizer
from mmrotate.registry import VISUALIZERS

from obb_plugins.structures import BottomFaces, OrderedQuads
from obb_plugins.structures.instances import from_instances
from obb_runtime.drawing.canvas import draw_objects
from obb_runtime.media.images import write_image
from obb_runtime.structures.objects import Annotations, Objects


@VISUALIZERS.register_module()
class FrontVisualizer(Visualizer):
    """Draws labels on the left and predictions on the right. Images are RGB, as in MMEngine."""

    def add_datasample(
        self,
        name: str,
        image: np.ndarray,
        data_sample: DetDataSample,
        draw_gt: bool = True,
        draw_pred: bool = True,
        show: bool = False,
        wait_time: float = 0,
        out_file: str | None = None,
        pred_score_thr: float = 0.3,
        step: int = 0,
    ) -> None:
        bgr, panels = image[..., ::-1], []
        if draw_gt and len(data_sample.get("gt_instances", ())):
            panels.append(self._panel(bgr, _labelled(data_sample.gt_instances)))
        if draw_pred and "pred_instances" in data_sample:
            found = from_instances(data_sample.pred_instances)
            panels.append(self._panel(bgr, found[found.scores >= pred_score_thr]))
        picture = np.concatenate(panels or [bgr], axis=1)
        self.set_image(np.ascontiguousarray(picture[..., ::-1]))
        if show:
            self.show(picture[..., ::-1], win_name=name, wait_time=wait_time)
        if out_file:
            write_image(Path(out_file), picture)
        else:
            self.add_image(name, np.ascontiguousarray(picture[..., ::-1]), step)

    def _panel(self, image: np.ndarray, objects: Objects) -> np.ndarray:
        classes = self.dataset_meta["classes"]
        objects = objects.with_fronts_in(self.dataset_meta.get("front_classes", classes), classes)
        return draw_objects(image, objects, classes)


def _labelled(instances: Any) -> Annotations:
    """MMRotate's browsing tool hands over a box type's bare tensor, and labels as an array."""
    boxes = torch.as_tensor(getattr(instances.bboxes, "tensor", instances.bboxes)).cpu()
    labels = torch.as_tensor(instances.labels).cpu()
    ours = {kind.box_dim: kind for kind in (OrderedQuads, BottomFaces)}.get(boxes.shape[1])
    extras = {name: instances[name] for name in ("faces", "has_front") if name in instances}
    quads = ours(boxes) if ours else from_instances({"bboxes": boxes, "labels": labels, **extras})
    easy = np.zeros(len(labels), bool)
    return Annotations(quads.quads, labels.numpy(), quads.has_front, easy, quads.boxes)
