"""Training a plain network as a group-equivariant one (Cohen and Welling, 2016)."""

from functools import cache
from typing import Any

import torch
from mmengine.hooks import Hook
from mmengine.runner import Runner
from mmrotate.registry import HOOKS
from torch import Tensor, nn

from obb_plugins.engine.runner import detector_of
from obb_plugins.models.backbones.fast import FastBackbone

VIEWS = 8  # four quarter turns, with and without a mirror
COLOURS = 3


@HOOKS.register_module()
class SymmetryHook(Hook):
    """Ties the backbone's and the neck's channels in eights, as eight views of one kernel.

    From above no direction is special, so what one crop teaches then holds for its turns and
    mirrors too. The layers stay plain convolutions, and cost no more to run. Weights that were
    trained untied, and any backbone but ours, are left alone: tying would wipe out what they know.
    """

    priority = "HIGH"  # so that a hook which loads weights has the last word

    def __init__(self) -> None:
        self.ties: list[Tie] = []

    def before_train(self, runner: Runner) -> None:
        backbone, neck = detector_of(runner).backbone, detector_of(runner).neck
        if not isinstance(backbone, FastBackbone):
            return
        self.ties = [Tie(parameter) for parameter in (*backbone.parameters(), *neck.parameters())]
        if not (runner.iter or runner.cfg.get("load_from")):
            self._copy_first_views()
        runner.optim_wrapper.optimizer.register_step_pre_hook(self._share_gradients)

    def before_train_epoch(self, runner: Runner) -> None:
        if not all(tie.holds() for tie in self.ties):
            runner.logger.info("The starting weights are not tied, so they train freely")
            self.ties = []

    def after_train_iter(self, runner: Runner, *args: Any, **kwargs: Any) -> None:
        self._copy_first_views()  # or the optimiser's rounding would part them

    def _copy_first_views(self) -> None:
        for tie in self.ties:
            tie.copy_first_view()

    def _share_gradients(self, *_: Any) -> None:
        for tie in self.ties:
            tie.share_gradient()


class Tie:
    """Which of a parameter's values are views of one."""

    def __init__(self, parameter: nn.Parameter) -> None:
        self.parameter = parameter
        self.sources = _sources(parameter.shape).to(parameter.device)
        self.copies = self.sources.flatten().argsort(stable=True).view(-1, VIEWS).T.contiguous()

    def holds(self) -> bool:
        return self.parameter.data.equal(self._from_first_view())

    def copy_first_view(self) -> None:
        self.parameter.data.copy_(self._from_first_view())

    def share_gradient(self) -> None:
        if (gradient := self.parameter.grad) is not None:
            gradient.copy_(gradient.flatten().take(self.copies).mean(dim=0).take(self.sources))

    def _from_first_view(self) -> Tensor:
        return self.parameter.data.take(self.copies[0]).take(self.sources)


def in_view(maps: Tensor, view: int) -> Tensor:
    """(..., H, W) maps as one of the eight views shows them."""
    return (maps.flip(-1) if view >= 4 else maps).rot90(view % 4, (-2, -1))


@cache
def channel_order(view: int) -> list[int]:
    """Where each of eight tied channels goes when the image is shown in that view."""
    square = torch.arange(4).view(2, 2)
    seen = [in_view(square, other).tolist() for other in range(VIEWS)]
    return [seen.index(in_view(torch.tensor(shown), view).tolist()) for shown in seen]


def _sources(shape: torch.Size) -> Tensor:
    """For each value of a kernel or of a batch norm, the number of the free one that it copies."""
    if any(channels % VIEWS for channels in shape[:2] if channels != COLOURS):
        raise ValueError(f"SymmetryHook needs channels in eights, unlike {tuple(shape)}")
    free = torch.arange(shape.numel() // VIEWS).view(-1, *shape[1:])
    if len(shape) == 1:
        return free.repeat_interleave(VIEWS)
    views = [in_view(free, view) for view in range(VIEWS)]
    if shape[1] != COLOURS:  # its inputs are tied channels too, which change places
        views = [
            kernel.unflatten(1, (-1, VIEWS))[:, :, torch.tensor(channel_order(view)).argsort()]
            for view, kernel in enumerate(views)
        ]
    return torch.stack(views, dim=1).reshape(shape)
