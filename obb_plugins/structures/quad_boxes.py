"""A box type that keeps the front through MMDetection's and MMRotate's transforms."""

from typing import Any

import cv2
import numpy as np
import shapely
import torch
from mmdet.structures.bbox import BaseBoxes, register_box
from torch import Tensor

from obb_runtime.structures import geometry
from obb_runtime.structures.objects import Objects
from obb_runtime.structures.overlap import paired_iou


@register_box("ordered_quad")
class OrderedQuads(BaseBoxes):
    """(N, 9): corners as in `geometry`, then 1 if the front is known and 0 if not.

    The flag lives in the tensor because stock transforms carry nothing else along with a box.
    """

    box_dim = 9

    @classmethod
    def from_quads(cls, quads: np.ndarray, has_front: np.ndarray) -> OrderedQuads:
        rows = np.concatenate([quads.reshape(-1, 8), has_front[:, None]], axis=1, dtype=np.float32)
        return cls(torch.from_numpy(rows), clone=False)

    @property
    def quads(self) -> np.ndarray:
        return self.tensor.cpu().numpy()[:, :8].reshape(-1, 4, 2)

    @property
    def has_front(self) -> np.ndarray:
        return self.tensor.cpu().numpy()[:, 8] > 0

    @property
    def boxes(self) -> np.ndarray | None:
        """As in `obb_runtime.structures.objects`, and so is the next."""
        return None

    @property
    def extents(self) -> np.ndarray:
        return self.quads if self.boxes is None else geometry.quads_from_bounds(self.boxes)

    def as_boxes(self) -> Tensor:
        """(N, 5) centre, length, width and heading."""
        return self.tensor.new_tensor(geometry.boxes_from_quads(self.extents))

    @property
    def centers(self) -> Tensor:
        return self.as_boxes()[:, :2]

    @property
    def areas(self) -> Tensor:
        return self.as_boxes()[:, 2:4].prod(dim=1)

    @property
    def widths(self) -> Tensor:
        """The length of the front side."""
        return self.as_boxes()[:, 3]

    @property
    def heights(self) -> Tensor:
        """The length from front to rear."""
        return self.as_boxes()[:, 2]

    def project_(self, homography_matrix: Tensor | np.ndarray) -> None:
        moved = geometry.transform_quads(self.quads, np.asarray(homography_matrix))
        self.tensor[:, :8] = torch.from_numpy(moved.reshape(-1, 8))

    def flip_(self, img_shape: tuple[int, int], direction: str = "horizontal") -> None:
        x, y = {"horizontal": (1, 0), "vertical": (0, 1), "diagonal": (1, 1)}[direction]
        height, width = img_shape[:2]
        self.project_(np.array([[1 - 2 * x, 0, x * width], [0, 1 - 2 * y, y * height]]))

    def translate_(self, distances: tuple[float, float]) -> None:
        self.project_(geometry.scale_and_shift(1, *distances))

    def rotate_(self, center: tuple[float, float], angle: float) -> None:
        """Turn clockwise by degrees."""
        self.project_(cv2.getRotationMatrix2D(center, -angle, 1))

    def rescale_(self, scale_factor: tuple[float, float]) -> None:
        self.project_(np.array([[scale_factor[0], 0, 0], [0, scale_factor[1], 0]]))

    def resize_(self, scale_factor: tuple[float, float]) -> None:
        """Scale each quad about its own centre."""
        centres = geometry.centres(self.quads)[:, None]
        resized = (self.quads - centres) * scale_factor + centres
        self.tensor[:, :8] = self.tensor.new_tensor(resized.reshape(-1, 8))

    def clip_(self, img_shape: tuple[int, int]) -> None:
        """Does nothing: moving corners to the border would turn the box."""

    def is_inside(
        self, img_shape: tuple[int, int], all_inside: bool = False, allowed_border: int = 0
    ) -> Tensor:
        """Whether the centre, or with `all_inside` every corner, is in the image."""
        points = self.extents if all_inside else geometry.centres(self.extents)[:, None]
        limit = np.array([img_shape[1], img_shape[0]]) + allowed_border
        inside = ((points >= -allowed_border) & (points < limit)).all(axis=(1, 2))
        return torch.from_numpy(inside).to(self.device)

    def find_inside_points(self, points: Tensor, is_aligned: bool = False) -> Tensor:
        """(points, quads) mask, or (points,) when each point has a quad of its own."""
        x, y = points.cpu().numpy().T if is_aligned else points.cpu().numpy().T[..., None]
        inside = shapely.contains_xy(shapely.polygons(self.quads), x, y)
        return torch.from_numpy(inside).to(self.device)

    @staticmethod
    def overlaps(
        boxes1: OrderedQuads,
        boxes2: OrderedQuads,
        mode: str = "iou",
        is_aligned: bool = False,
        eps: float = 1e-6,
    ) -> Tensor:
        if mode != "iou":
            raise ValueError(f"mode {mode!r} is not supported, only 'iou'")
        if is_aligned:
            return boxes1.tensor.new_tensor(paired_iou(boxes1.quads, boxes2.quads))
        shape = len(boxes1), len(boxes2)
        first, second = np.indices(shape).reshape(2, -1)
        ious = paired_iou(boxes1.quads[first], boxes2.quads[second])
        return boxes1.tensor.new_tensor(ious.reshape(shape))

    @staticmethod
    def from_instance_masks(masks: Any) -> OrderedQuads:
        raise TypeError("A mask has no front, so it cannot become an ordered quad")


@register_box("bottom_face")
class BottomFaces(OrderedQuads):
    """(N, 13): an ordered quad, and then the upright bounds of its vehicle."""

    box_dim = 13

    @property
    def boxes(self) -> np.ndarray:
        return self.tensor.cpu().numpy()[:, 9:]

    def project_(self, homography_matrix: Tensor | np.ndarray) -> None:
        super().project_(homography_matrix)
        moved = geometry.transform_bounds(self.boxes, np.asarray(homography_matrix))
        self.tensor[:, 9:] = torch.from_numpy(moved)


def as_box_type(objects: Objects) -> OrderedQuads:
    quads = OrderedQuads.from_quads(objects.quads, objects.has_front)
    if objects.boxes is None:
        return quads
    boxes = torch.from_numpy(objects.boxes).float()
    return BottomFaces(torch.cat([quads.tensor, boxes], dim=1), clone=False)
