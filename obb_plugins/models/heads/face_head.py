"""What the two bottom-face heads share."""

import torch
from torch import Tensor

from obb_plugins.models.heads.quad_head import QuadHead
from obb_plugins.models.task_modules.grid import Grid
from obb_plugins.models.task_modules.targets import Targets


class FaceHead(QuadHead):
    """Finds a vehicle by its upright box, and gives its bottom face as the quad."""

    def counted(self, targets: Targets, grid: Grid, images: int) -> Tensor:
        """No prior in an ignored region counts, since one such region may hold many vehicles."""
        ignored = targets.take((targets.labels < 0) & ~targets.has_front)
        priors = grid.describe(torch.arange(grid.total, device=ignored.boxes.device))
        offsets = ((priors.cells + 0.5) * priors.strides - ignored.boxes[:, None, :2]).abs()
        inside = (offsets <= ignored.boxes[:, None, 2:4] / 2).all(dim=2)
        regions = offsets.new_zeros(images, grid.total)
        regions.index_add_(0, ignored.images, inside.float())
        return (regions == 0).float()


def bounds_of(centres: Tensor, sizes_wh: Tensor) -> Tensor:
    return torch.cat([centres - sizes_wh / 2, centres + sizes_wh / 2], dim=1)
