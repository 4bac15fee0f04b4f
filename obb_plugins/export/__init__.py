"""From a model.safetensors to files that run without torch: ONNX and OpenVINO, float or INT8."""

from obb_plugins.export.exporter import Exporter
from obb_plugins.export.own_images import OwnImages
