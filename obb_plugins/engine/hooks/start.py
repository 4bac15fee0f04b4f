"""Hooks that act once, before the first step."""

from pathlib import Path

import numpy as np
import torch
from mmengine.hooks import Hook
from mmengine.runner import Runner
from mmrotate.registry import HOOKS
from scipy.cluster.vq import kmeans

from obb_plugins.datasets.base import parts_of
from obb_plugins.engine.runner import detector_of
from obb_plugins.model_file.weights import read_model
from obb_plugins.models.darknet_weights import load_darknet_weights
from obb_plugins.models.necks.yolov4 import YOLOv4Neck
from obb_plugins.models.pruning import pruned
from obb_plugins.models.task_modules.targets import SMALLEST_SIDE
from obb_runtime.labels.classes import class_key
from obb_runtime.structures.geometry import lengthwise_boxes
from obb_runtime.structures.objects import Annotations

# More boxes than this only slow the clustering down.
MOST_BOXES_CLUSTERED = 20_000


@HOOKS.register_module()
class DarknetWeightsHook(Hook):
    """Starts a new run from Darknet's yolov4.weights, or says that it starts from scratch."""

    def __init__(self, path: str | None = None) -> None:
        self.path = path

    def before_train(self, runner: Runner) -> None:
        if runner.iter or runner.cfg.get("load_from"):
            return
        if not self.path:
            runner.logger.warning("No Darknet weights (YOLOV4_WEIGHTS): training from scratch")
            return
        detector = detector_of(runner)
        neck = detector.neck if isinstance(getattr(detector, "neck", None), YOLOv4Neck) else None
        load_darknet_weights(Path(self.path), detector.backbone, neck)
        runner.logger.info(f"Starting from the Darknet weights in {self.path}")


@HOOKS.register_module()
class FineTuneHook(Hook):
    """Starts a new run from a model file. Classes may differ: those it knows keep their layers.

    With `prune`, the file's network is a larger fast one, whose strongest channels are kept.
    """

    def __init__(self, path: str, prune: bool = False) -> None:
        self.path, self.prune = Path(path), prune

    def before_train(self, runner: Runner) -> None:
        if runner.iter:
            return
        (weights, card), detector = read_model(self.path), detector_of(runner)
        weights = pruned(weights, detector.state_dict()) if self.prune else weights
        own, known = detector.bbox_head.own_channels, [class_key(name) for name in card.classes]
        classes = [class_key(name) for name in runner.train_dataloader.dataset.metainfo["classes"]]
        pairs = [(channel, channel) for channel in range(own)]
        pairs += [
            (own + i, own + known.index(key)) for i, key in enumerate(classes) if key in known
        ]
        new, old = map(list, zip(*pairs))
        for name, fresh in detector.bbox_head.layers.state_dict(prefix="bbox_head.layers.").items():
            outputs = fresh.cpu().clone().unflatten(0, (-1, own + len(classes)))
            outputs[:, new] = weights[name].unflatten(0, (-1, own + len(known)))[:, old]
            weights[name] = outputs.flatten(0, 1)
        detector.load_state_dict(weights)


@HOOKS.register_module()
class ClusterAnchorsHook(Hook):
    """Gives a head that has no anchors yet the k-means of the training labels' sizes."""

    def before_train(self, runner: Runner) -> None:
        anchors = detector_of(runner).bbox_head.anchors
        if not anchors.all():
            dataset = runner.train_dataloader.dataset
            objects = Annotations.join([part.labelled.objects for part in parts_of(dataset)])
            boxes = lengthwise_boxes(objects.quads, objects.has_front)
            sizes_wl = boxes[:, [3, 2]] * dataset.metainfo["scale"]
            anchors.copy_(torch.from_numpy(cluster_sizes(sizes_wl, len(anchors))))
        runner.logger.info(f"Anchors (width, length): {anchors.round().int().tolist()}")


def cluster_sizes(sizes: np.ndarray, count: int) -> np.ndarray:
    """(count, 2) sizes, smallest first. In logarithms, because assignment goes by ratio."""
    rng = np.random.default_rng(0)
    logs = np.log(np.maximum(rng.choice(sizes, MOST_BOXES_CLUSTERED), SMALLEST_SIDE))
    logs += rng.normal(0, 0.01, logs.shape)  # parts equal sizes, so that no cluster is empty
    centres = np.resize(kmeans(logs, count, iter=3, rng=0)[0], (count, 2))
    return np.exp(centres[centres.sum(axis=1).argsort()])
