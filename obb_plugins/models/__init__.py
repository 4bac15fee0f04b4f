"""Registered networks and losses."""

from obb_plugins.models.axis_head import AxisFrontHead
from obb_plugins.models.bfq_head import BFQHead
from obb_plugins.models.cspdarknet import CSPDarknet53
from obb_plugins.models.detector import QuadDetector
from obb_plugins.models.fast_bfq_head import FastBFQHead
from obb_plugins.models.fast_network import FastBackbone, TopDownNeck
from obb_plugins.models.front_point_head import FrontPointHead
from obb_plugins.models.losses import IoUCosLoss
from obb_plugins.models.preprocessor import QuadPreprocessor
from obb_plugins.models.timm_backbone import TimmBackbone
from obb_plugins.models.yolov4_neck import YOLOv4Neck

__all__ = [
    "AxisFrontHead",
    "BFQHead",
    "CSPDarknet53",
    "FastBFQHead",
    "FastBackbone",
    "FrontPointHead",
    "IoUCosLoss",
    "QuadDetector",
    "QuadPreprocessor",
    "TimmBackbone",
    "TopDownNeck",
    "YOLOv4Neck",
]
