"""The registered runner, loops, optimisers, hooks and the visualiser."""

from obb_plugins.engine.hooks.fit_check import FitCheckHook
from obb_plugins.engine.hooks.logger import TimedLoggerHook
from obb_plugins.engine.hooks.model_file import ModelFileHook
from obb_plugins.engine.hooks.quantisation import QuantisationAwareHook
from obb_plugins.engine.hooks.start import ClusterAnchorsHook, DarknetWeightsHook, FineTuneHook
from obb_plugins.engine.hooks.symmetry import SymmetryHook
from obb_plugins.engine.hooks.visualization import TileVisualizationHook
from obb_plugins.engine.loop import BudgetTrainLoop
from obb_plugins.engine.muon import MuonAdamW
from obb_plugins.engine.runner import SturdyRunner
from obb_plugins.engine.visualizer import FrontVisualizer
