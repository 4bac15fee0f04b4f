"""What a coder is given, and what it owes."""

from typing import NamedTuple

from torch import Tensor
from torch.nn import functional

# In vehicle boxes. Well under the strict limit of 0.2, so that the loss still pulls there.
SMOOTH_BELOW = 0.03


class Reference(NamedTuple):
    """What a face is measured from, in pixels."""

    centres: Tensor  # (N, 2) of the cell
    anchors_wh: Tensor  # (N, 2)
    strides: Tensor  # (N, 1)
    boxes: Tensor  # (N, 4) the vehicle's bounds: labelled in training, predicted afterwards

    @property
    def boxes_wh(self) -> Tensor:
        return (self.boxes[:, 2:] - self.boxes[:, :2]).clamp(min=1)


class BFQCoder:
    """`decode(encode(faces, reference), reference)` gives the (N, 4, 2) faces back."""

    channels: int
    # Whether the vehicle box that is taught must be grown to hold the face.
    needs_enclosing_box = False
    # So that on a typical face, corners that are off by a tenth of the box cost as under C1.
    loss_scale = 1.0
    # What an untrained head gives in each channel.
    starting_code = 0.0

    def encode(self, faces: Tensor, reference: Reference) -> Tensor:
        raise NotImplementedError

    def decode(self, codes: Tensor, reference: Reference) -> Tensor:
        raise NotImplementedError

    def units(self, faces: Tensor, reference: Reference) -> Tensor | float:
        """How far each channel must change to move corners by about one vehicle box."""
        return 1.0

    def differences(self, codes: Tensor, wanted: Tensor) -> Tensor:
        return codes - wanted

    def loss(self, codes: Tensor, faces: Tensor, reference: Reference) -> Tensor:
        """(N,) smooth L1 in vehicle boxes, which puts the eleven losses on much the same scale."""
        errors = self.differences(codes, self.encode(faces, reference))
        return self.loss_scale * smooth_l1(errors / self.units(faces, reference))


def smooth_l1(errors: Tensor) -> Tensor:
    zeros = errors.new_zeros(errors.shape)
    return functional.smooth_l1_loss(errors, zeros, reduction="none", beta=SMOOTH_BELOW).mean(dim=1)
