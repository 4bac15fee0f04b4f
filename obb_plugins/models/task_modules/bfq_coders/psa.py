"""PSA1 to PSA4: position, size and angles of a parallelogram."""

import math

import torch
from mmrotate.registry import TASK_UTILS
from torch import Tensor

from obb_plugins.models.task_modules.bfq_coders.base import BFQCoder, Reference
from obb_plugins.models.task_modules.bfq_coders.corner import CornerCoder
from obb_plugins.models.task_modules.decoding import LARGEST_LOG_SIZE, angles_of, shorter_way
from obb_plugins.models.task_modules.targets import SMALLEST_SIDE
from obb_plugins.structures.rotated_boxes import unit_vectors
from obb_runtime.structures.geometry import CORNER_STEPS


@TASK_UTILS.register_module()
class PSACoder(BFQCoder):
    """The round trip is exact for parallelograms. Any other face gives the one with its bimedians.

    Args:
        log_size: sizes are logarithms of ratios to the anchor (Eq. 4: PSA3, PSA4), not
            differences from it in cells (Eq. 3).
        cos_sin: each angle is its cosine and sine (PSA2, PSA4), not radians.
    """

    def __init__(self, log_size: bool = False, cos_sin: bool = False) -> None:
        self.log_size, self.cos_sin = log_size, cos_sin
        self.channels = 8 if cos_sin else 6
        self.loss_scale = 3.2 if cos_sin else 2.4
        self.position = CornerCoder(residual=True)

    def encode(self, faces: Tensor, reference: Reference) -> Tensor:
        centres = self.position.encode(faces.mean(dim=1, keepdim=True), reference)
        lengths, angles = _bimedians(faces)
        anchors = reference.anchors_wh
        sizes = (
            (lengths / anchors).log() if self.log_size else (lengths - anchors) / reference.strides
        )
        directions = unit_vectors(angles).flatten(1) if self.cos_sin else angles
        return torch.cat([centres, sizes, directions], dim=1)

    def decode(self, codes: Tensor, reference: Reference) -> Tensor:
        sizes, angles, anchors = codes[:, 2:4], codes[:, 4:], reference.anchors_wh
        if self.log_size:
            lengths = sizes.clamp(max=LARGEST_LOG_SIZE).exp() * anchors
        else:
            lengths = sizes * reference.strides + anchors
        if self.cos_sin:
            angles = angles_of(angles.reshape(-1, 2)).view(-1, 2)
        sides = lengths[..., None] * unit_vectors(angles)
        offsets = codes.new_tensor(CORNER_STEPS) @ sides
        return self.position.decode(codes[:, :2], reference) + offsets

    def units(self, faces: Tensor, reference: Reference) -> Tensor:
        # A side reaches half its length from the centre.
        span, lengths = 2 * reference.boxes_wh.mean(dim=1, keepdim=True), _bimedians(faces)[0]
        sizes = span / (lengths if self.log_size else reference.strides.expand(-1, 2))
        angles = (span / lengths).repeat_interleave(1 + self.cos_sin, dim=1)
        return torch.cat([self.position.units(faces[:, :1], reference), sizes, angles], dim=1)

    def differences(self, codes: Tensor, wanted: Tensor) -> Tensor:
        plain = codes - wanted
        angles = plain[:, 4:] if self.cos_sin else shorter_way(plain[:, 4:], math.tau)
        return torch.cat([plain[:, :4], angles], dim=1)


def _bimedians(faces: Tensor) -> tuple[Tensor, Tensor]:
    """(N, 2) lengths and angles of the lines from rear to front and from left to right."""
    sides = faces.new_tensor(CORNER_STEPS).T @ faces
    return sides.norm(dim=2).clamp(min=SMALLEST_SIDE), angles_of(sides.reshape(-1, 2)).view(-1, 2)
