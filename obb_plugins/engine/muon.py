"""The fast model's optimiser."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

import torch
from mmengine.registry import OPTIMIZERS
from torch import Tensor
from torch.optim.adam import adam

from obb_plugins.models.detector import has_bf16

# The published coefficients of Muon's Newton-Schulz iteration.
QUINTIC = (3.4445, -4.7750, 2.0315)
ITERATIONS = 5
# The root mean square of a typical AdamW update. Matching it lets one learning rate serve both.
UPDATE_RMS = 0.2


@OPTIMIZERS.register_module()
class MuonAdamW(torch.optim.Optimizer):
    """Muon (Jordan et al., 2024) for hidden kernels, and Adam for the other parameters.

    Muon replaces a kernel's momentum by the nearest orthogonal matrix, so that rare directions
    move as fast as common ones. Only those kernels decay. A kernel is hidden unless it is
    marked with an `is_output` attribute, as the heads mark theirs.
    """

    def __init__(
        self,
        params: Iterable[Any],
        lr: float = 0.01,
        momentum: float = 0.9,
        weight_decay: float = 0.05,
        second_moment: float = 0.99,
    ) -> None:
        settings = {"momentum": momentum, "weight_decay": weight_decay}
        super().__init__(params, {"lr": lr, "second_moment": second_moment, **settings})

    @torch.no_grad()
    def step(self, closure: None = None) -> None:  # type: ignore[override]
        for group in self.param_groups:
            kernels, others = defaultdict(list), []
            for parameter in (p for p in group["params"] if p.grad is not None):
                state = self.state[parameter]
                if not state:
                    state["mean"] = torch.zeros_like(parameter)
                if parameter.dim() == 4 and not hasattr(parameter, "is_output"):
                    kernels[parameter.shape].append(parameter)
                else:
                    others.append(parameter)
            for same_shape in kernels.values():
                self._muon(same_shape, group)
            if others:
                self._adam(others, group)

    def _muon(self, kernels: list[Any], group: dict[str, Any]) -> None:
        gradients, means = [k.grad for k in kernels], [self.state[k]["mean"] for k in kernels]
        torch._foreach_lerp_(means, gradients, 1 - group["momentum"])
        ahead = torch._foreach_lerp(gradients, means, group["momentum"])  # Nesterov
        stacked = torch.stack([kernel.permute(0, 2, 3, 1) for kernel in ahead])
        matrices = stacked.flatten(2)
        updates = orthogonalised(matrices).reshape(stacked.shape).permute(0, 1, 4, 2, 3).float()
        step = group["lr"] * UPDATE_RMS * max(matrices.shape[1:]) ** 0.5
        torch._foreach_mul_(kernels, 1 - group["lr"] * group["weight_decay"])
        torch._foreach_add_(kernels, updates.unbind(), alpha=-step)

    def _adam(self, parameters: list[Any], group: dict[str, Any]) -> None:
        states = [self.state[parameter] for parameter in parameters]
        for state in (state for state in states if "step" not in state):
            state.update(square=torch.zeros_like(state["mean"]), step=torch.tensor(0.0))
        means, squares, steps = (
            [state[key] for state in states] for key in ("mean", "square", "step")
        )
        adam(
            parameters, [parameter.grad for parameter in parameters], means, squares, [], steps,
            beta1=group["momentum"], beta2=group["second_moment"], lr=group["lr"], eps=1e-8,
            weight_decay=0, amsgrad=False, maximize=False, foreach=True,
        )  # fmt: skip


def orthogonalised(matrices: Tensor) -> Tensor:
    """(B, rows, columns) matrices with the same singular vectors, and singular values near 1."""
    if matrices.shape[1] > matrices.shape[2]:
        return orthogonalised(matrices.mT).mT
    x = matrices / (matrices.norm(dim=(1, 2), keepdim=True) + 1e-12)
    x = x.bfloat16() if has_bf16(x.device) else x
    linear, cubic, quintic = QUINTIC
    for _ in range(ITERATIONS):
        gram = x @ x.mT
        polynomial = torch.baddbmm(gram, gram, gram, beta=cubic, alpha=quintic)
        x = torch.baddbmm(x, polynomial, x, beta=linear)
    return x
