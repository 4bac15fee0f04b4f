"""Registered networks and losses."""

from obb_plugins.models.backbones.cspdarknet import CSPDarknet53
from obb_plugins.models.backbones.fast import FastBackbone
from obb_plugins.models.backbones.timm_backbone import TimmBackbone
from obb_plugins.models.detector import QuadDetector
from obb_plugins.models.heads.axis_head import AxisFrontHead
from obb_plugins.models.heads.bfq_head import BFQHead
from obb_plugins.models.heads.fast_bfq_head import FastBFQHead
from obb_plugins.models.heads.front_point_head import FrontPointHead
from obb_plugins.models.heads.refiners import DeformableConv, FrontAttention
from obb_plugins.models.losses.iou_cos import IoUCosLoss
from obb_plugins.models.necks.top_down import TopDownNeck
from obb_plugins.models.necks.yolov4 import YOLOv4Neck
from obb_plugins.models.preprocessor import QuadPreprocessor
from obb_plugins.models.sizes import SIZES, symmetric_network
