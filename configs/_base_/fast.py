# The fast model and its recipe, for any data. A config adds the dataset and `num_classes`.
_base_ = ["runtime.py"]

# MINUTES=30 mim train ... changes the budget. `epochs` or `steps` can stand in its place.
train_cfg = dict(
    type="BudgetTrainLoop", minutes=float(__import__("os").environ.get("MINUTES", 7.5))
)

model = dict(
    type="QuadDetector",
    data_preprocessor=dict(type="QuadPreprocessor", mean=[114] * 3, std=[58] * 3),
    backbone=dict(type="FastBackbone", channels=[32, 64, 96, 128], blocks=[1, 2, 2, 1]),
    neck=dict(type="TopDownNeck", in_channels=[64, 96, 128], levels=1, blocks=2),
    bbox_head=dict(type="AxisFrontHead", in_channels=[64], strides=[8]),
    test_cfg=dict(score_thr=0.01, nms_iou=0.3),
)

crop = 128
train_dataloader = dict(
    batch_size=32,
    # A crop costs so little that on a CPU a worker only gets in the way. A GPU needs feeding.
    num_workers=4 if __import__("torch").cuda.is_available() else 0,
    drop_last=True,
    sampler=dict(type="CachedImageSampler"),
    dataset=dict(
        crop=crop,
        pipeline=[
            dict(type="LoadOrderedQuads"),
            dict(type="RandomView", size=crop, scales=(0.7, 1.3), near_object=0.7, sharp=0.25),
            dict(type="RandomColour"),
            dict(type="mmdet.PackDetInputs", meta_keys=("img_path",)),
        ],
    ),
)
val_dataloader = dict(dataset=dict(tile=2048, stride=1792, shrink=True))
test_dataloader = val_dataloader
optim_wrapper = dict(type="OptimWrapper", optimizer=dict(type="MuonAdamW", lr=0.01))
auto_scale_lr = dict(enable=False, base_batch_size=32)

default_hooks = dict(checkpoint=dict(by_epoch=False, interval=2000))
log_processor = dict(by_epoch=False)
