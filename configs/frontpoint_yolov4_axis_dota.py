# The fast model's head on the paper's full network and schedule, for a GPU.
_base_ = ["frontpoint_yolov4_dota.py"]

model = dict(
    bbox_head=dict(
        _delete_=True,
        type="AxisFrontHead",
        num_classes=_base_.num_classes,
        in_channels=[256, 512, 1024],
        strides=[8, 16, 32],
    )
)
custom_hooks = [dict(type="DarknetWeightsHook", path=_base_.darknet_weights)]
