"""Quantisation-aware training."""

from functools import partial
from typing import Any

from mmengine.hooks import Hook
from mmengine.runner import Runner
from mmrotate.registry import HOOKS
from torch import Tensor, nn

from obb_plugins.engine.runner import detector_of

STEPS = 255  # between the least and the greatest value of 8 bits


@HOOKS.register_module()
class QuantisationAwareHook(Hook):
    """For the `last` share of training, convolutions see weights and inputs rounded to INT8.

    The model stays an ordinary float one, which has learnt to bear what `obb export --int8` does.
    """

    priority = "HIGH"  # so that it is undone before the model is saved or scored

    def __init__(self, last: float = 0.2) -> None:
        self.last = last

    def before_train_iter(self, runner: Runner, *args: Any, **kwargs: Any) -> None:
        if runner.iter >= (1 - self.last) * runner.max_iters > 1:
            for layer in _convolutions(runner):
                vars(layer)["forward"] = partial(rounded_convolution, layer)

    def after_train_epoch(self, runner: Runner) -> None:
        for layer in _convolutions(runner):
            vars(layer).pop("forward", None)


def rounded_convolution(layer: nn.Conv2d, inputs: Tensor) -> Tensor:
    """Each output channel's weights have a scale of their own, and all inputs share one."""
    weight_steps = 2 * layer.weight.detach().abs().amax(dim=(1, 2, 3), keepdim=True) / (STEPS - 1)
    input_step = (inputs.detach().amax() - inputs.detach().amin()) / STEPS
    weight = _rounded(layer.weight, weight_steps)
    return layer._conv_forward(_rounded(inputs, input_step), weight, layer.bias)


def _rounded(values: Tensor, step: Tensor) -> Tensor:
    """Gradients pass straight through."""
    step, exact = step.clamp(min=1e-12), values.detach()
    return values + ((exact / step).round() * step - exact)


def _convolutions(runner: Runner) -> list[nn.Conv2d]:
    return [layer for layer in detector_of(runner).modules() if isinstance(layer, nn.Conv2d)]
