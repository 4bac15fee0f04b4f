"""The choices that the command offers. Apart, so that `obb --help` imports nothing heavy."""

# Numbered by the order of the points in a label file.
FRONT_EDGES = ("1-2", "2-3", "3-4", "4-1")
NO_FRONT = "none"
LABEL_FORMATS = ("dota", "yolo", "bfq")
RESULT_FORMATS = ("csv", "dota", "yolo", "labelme", "geojson")
# The name of each pretrained backbone in timm.
PRETRAINED = {"mobilenet": "mobilenetv4_conv_small.e2400_r224_in1k", "resnet18": "resnet18.a1_in1k"}
TEACHER = "facebook/detr-resnet-50"
FAST, SIZE_NAMES = "fast", ("small", "medium", "large")  # the first stands for the size that suits
MODELS = (FAST, *SIZE_NAMES, *PRETRAINED)
ONNX, OPENVINO = EXPORT_FORMATS = ("onnx", "openvino")
SCRATCH = "scratch"
