"""A detector for boxes, and SAM 2 for the outline in each."""

from typing import Any

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from transformers import AutoImageProcessor, AutoModelForObjectDetection, Sam2Model, Sam2Processor

from obb_plugins.models.detector import has_bf16
from obb_plugins.teachers.loading import load
from obb_runtime.errors import InputError
from obb_runtime.ground.lifting.bodies import CAR, CLASSES, label_of
from obb_runtime.labels.classes import class_key
from obb_runtime.media.images import warp
from obb_runtime.structures import geometry
from obb_runtime.structures.objects import Detections
from obb_runtime.structures.overlap import upright_iou

OUTLINER = "facebook/sam2.1-hiera-tiny"
LOWEST_SCORE = 0.15
# For a detector that takes any size. Two looks at this cost what one does at DETR's usual 800.
SIZE = {"shortest_edge": 608, "longest_edge": 1088}
# A mask is read on a grid of this side, which reaches this share beyond its box.
MASK_SIDE, MASK_MARGIN = 96, 0.1
LEAST_AGREEMENT = 0.7  # the IoU of a box and its outline's bounds


class PretrainedTeacher:
    def __init__(self, name: str) -> None:
        self.detector, self.processor = load(AutoModelForObjectDetection, AutoImageProcessor, name)
        known = {n: label_of(class_key(text)) for n, text in self.detector.config.id2label.items()}
        self.labels = {number: label for number, label in known.items() if label is not None}
        if CAR not in self.labels.values():
            raise InputError(f"The teacher {name} has no class of cars, such as {CLASSES[CAR]!r}")
        self.outliner, self.prompter = load(Sam2Model, Sam2Processor, OUTLINER)
        self.detector.to(memory_format=torch.channels_last)
        if self.processor.size.get("shortest_edge", 0) > SIZE["shortest_edge"]:
            self.processor.size = SIZE
        if has_bf16(self.detector.device):
            self.outliner.to(torch.bfloat16)
            # Only the backbone, since bf16 would round a box to several pixels.
            if backbone := getattr(self.detector.base_model, "backbone", None):
                _run_in_bf16(backbone)

    @torch.inference_mode()
    def find(self, image: np.ndarray) -> Detections:
        inputs = self.processor(_rgb(image), return_tensors="pt").to(self.detector.device)
        (found,) = self.processor.post_process_object_detection(
            self.detector(**inputs), LOWEST_SCORE, [image.shape[:2]]
        )
        labels = np.array([self.labels.get(number, -1) for number in found["labels"].tolist()], int)
        boxes = found["boxes"].double().cpu().numpy().clip(0, image.shape[1::-1] * 2)
        scores, no_front = found["scores"].double().cpu().numpy(), np.zeros(len(boxes), bool)
        is_kept = (labels >= 0) & (boxes[:, 2:] - boxes[:, :2] > 1).all(axis=1)
        return Detections(geometry.quads_from_bounds(boxes), labels, no_front, scores)[is_kept]

    @torch.inference_mode()
    def outline(self, image: np.ndarray, boxes: np.ndarray) -> list[np.ndarray | None]:
        inputs = self.prompter(_rgb(image), input_boxes=[boxes.tolist()], return_tensors="pt")
        inputs = inputs.to(self.outliner.device, self.outliner.dtype)
        masks = self.outliner(**inputs, multimask_output=False).pred_masks[0, :, 0]
        size_wh = image.shape[1::-1]
        return [_hull(mask, box, size_wh) for mask, box in zip(masks.float().cpu().numpy(), boxes)]


def _rgb(image: np.ndarray) -> np.ndarray:
    return cv2.cvtColor(image, cv2.COLOR_BGR2RGB)


def _hull(logits: np.ndarray, box: np.ndarray, size_wh: tuple[int, ...]) -> np.ndarray | None:
    """`logits` cover the whole image coarsely. Read finely, they place an edge within a cell."""
    margin = MASK_MARGIN * (box[2:] - box[:2])
    low, high = np.maximum(box[:2] - margin, 0), np.minimum(box[2:] + margin, size_wh)
    zoom = MASK_SIDE / (high - low)
    cells = np.divide(size_wh, logits.shape[::-1])
    matrix = np.column_stack([np.diag(zoom * cells), -zoom * (low + cells)])
    mask = (warp(np.pad(logits, 1, "edge"), matrix, (MASK_SIDE, MASK_SIDE)) > 0).astype(np.uint8)
    contours = cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]
    if not contours:
        return None
    hull = low + (cv2.convexHull(max(contours, key=cv2.contourArea))[:, 0] + 0.5) / zoom
    bounds = np.concatenate([hull.min(axis=0), hull.max(axis=0)])
    return hull if upright_iou(bounds[None], box[None])[0] >= LEAST_AGREEMENT else None


def _run_in_bf16(module: nn.Module) -> None:
    module.to(torch.bfloat16)
    module.register_forward_pre_hook(lambda _, inputs: _cast(inputs, torch.bfloat16))
    module.register_forward_hook(lambda _, inputs, outputs: _cast(outputs, torch.float32))


def _cast(value: Any, dtype: torch.dtype) -> Any:
    if isinstance(value, Tensor):
        return value.to(dtype) if value.is_floating_point() else value
    if isinstance(value, list | tuple):
        return type(value)(_cast(item, dtype) for item in value)
    return value
