# The paper's head and loss on a narrow YOLOv4, with the fast recipe, for a CPU.
_base_ = ["frontpoint_fast_plain_dota_vehicles.py"]

train_cfg = dict(minutes=float(__import__("os").environ.get("MINUTES", 15)))

channels = [48, 96, 192]
model = dict(
    backbone=dict(_delete_=True, type="CSPDarknet53", width=0.1875, depth=0.25),
    neck=dict(_delete_=True, type="YOLOv4Neck", in_channels=channels),
    bbox_head=dict(type="FrontPointHead", in_channels=channels, strides=[8, 16, 32]),
)
custom_hooks = [dict(type="ClusterAnchorsHook")]
