"""The registered runner, loops, optimisers, hooks and the visualiser."""

from obb_plugins.engine.logger_hook import TimedLoggerHook
from obb_plugins.engine.loop import BudgetTrainLoop
from obb_plugins.engine.model_file_hook import ModelFileHook
from obb_plugins.engine.muon import MuonAdamW
from obb_plugins.engine.runner import SturdyRunner
from obb_plugins.engine.start_hooks import (
    ClusterAnchorsHook,
    DarknetWeightsHook,
    FineTuneHook,
    FitCheckHook,
)
from obb_plugins.engine.visualizer import FrontVisualizer, TileVisualizationHook

__all__ = [
    "BudgetTrainLoop",
    "ClusterAnchorsHook",
    "DarknetWeightsHook",
    "FineTuneHook",
    "FitCheckHook",
    "FrontVisualizer",
    "ModelFileHook",
    "MuonAdamW",
    "SturdyRunner",
    "TileVisualizationHook",
    "TimedLoggerHook",
]
