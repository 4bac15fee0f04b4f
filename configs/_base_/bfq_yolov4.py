# The bottom-face paper's network and schedule. A config adds the coder.
_base_ = ["yolov4.py"]

data_root = __import__("os").environ.get("DATA_ROOT", "data/BFQ")
classes = ["car", "van", "truck", "bus"]
side = 608  # the paper gives no size, so this is YOLOv4's

model = dict(bbox_head=dict(type="BFQHead", num_classes=len(classes)), test_cfg=dict(nms_iou=0.6))
custom_hooks = [dict(type="DarknetWeightsHook", path=_base_.darknet_weights)]

dataset = dict(type="BFQDataset", data_root=data_root, classes=classes, long_side=side)
pipeline = [
    dict(type="LoadOrderedQuads"),
    dict(type="mmdet.RandomFlip", prob=0.5),
    dict(type="RandomColour"),
    dict(type="mmdet.PackDetInputs", meta_keys=("img_path",)),
]
train_dataloader = dict(
    batch_size=max(16 // int(__import__("os").environ.get("WORLD_SIZE", 1)), 1),
    dataset=dict(split="train", pipeline=pipeline, **dataset),
)
val_dataloader = dict(dataset=dict(split="val", tile=None, **dataset))
test_dataloader = val_dataloader
val_evaluator = dict(type="BFQMetric")
test_evaluator = val_evaluator

optim_wrapper = dict(type="OptimWrapper", optimizer=dict(type="Adam", lr=1e-5))
auto_scale_lr = dict(enable=False, base_batch_size=16)
train_cfg = dict(type="EpochBasedTrainLoop", max_epochs=200, val_interval=10)
param_scheduler = [dict(type="CosineAnnealingLR", by_epoch=True)]
