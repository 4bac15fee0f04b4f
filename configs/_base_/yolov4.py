# YOLOv4's backbone and neck, as both papers use them.
_base_ = ["runtime.py"]

# The COCO start. Without it, training starts from scratch.
darknet_weights = __import__("os").environ.get("YOLOV4_WEIGHTS")

model = dict(
    type="QuadDetector",
    data_preprocessor=dict(type="QuadPreprocessor"),
    # Recomputing activations lets a batch of eight 1024 px tiles fit in memory.
    backbone=dict(type="CSPDarknet53", with_cp=True),
    neck=dict(type="YOLOv4Neck", in_channels=[256, 512, 1024]),
    bbox_head=dict(in_channels=[256, 512, 1024], strides=[8, 16, 32]),
    test_cfg=dict(score_thr=0.01),
)
train_dataloader = dict(
    num_workers=2, persistent_workers=True, sampler=dict(type="CachedImageSampler")
)
