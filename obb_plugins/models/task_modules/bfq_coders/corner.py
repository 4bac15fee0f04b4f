"""C1 to C4: each corner as an offset from the anchor."""

from mmrotate.registry import TASK_UTILS
from torch import Tensor

from obb_plugins.models.task_modules.bfq_coders.base import BFQCoder, Reference


@TASK_UTILS.register_module()
class CornerCoder(BFQCoder):
    """Args:
    bottom_left: measure from the anchor's bottom-left corner (C3, C4), not from its centre.
    residual: the offset is the code, in cells, plus the anchor's size (Eq. 2: C2, C4), not the
        code times that size (Eq. 1).
    """

    channels = 8

    def __init__(self, bottom_left: bool = False, residual: bool = False) -> None:
        self.bottom_left, self.residual = bottom_left, residual

    def encode(self, faces: Tensor, reference: Reference) -> Tensor:
        """Also takes (N, K, 2) points for any other K."""
        zero, step = self._frame(reference)
        return ((faces - zero[:, None]) / step[:, None]).flatten(1)

    def decode(self, codes: Tensor, reference: Reference) -> Tensor:
        zero, step = self._frame(reference)
        return zero[:, None] + codes.reshape(-1, codes.shape[1] // 2, 2) * step[:, None]

    def units(self, faces: Tensor, reference: Reference) -> Tensor:
        return (reference.boxes_wh / self._frame(reference)[1]).repeat(1, faces.shape[1])

    def _frame(self, reference: Reference) -> tuple[Tensor, Tensor]:
        """Where a code of zero lies, and the pixels per unit of code."""
        origins, sizes = reference.centres, reference.anchors_wh
        if self.bottom_left:
            origins = origins + sizes * sizes.new_tensor([-0.5, 0.5])
        return (origins + sizes, reference.strides) if self.residual else (origins, sizes)
