# The front-point paper's network, augmentation and optimiser, for any data.
_base_ = ["yolov4.py"]

model = dict(
    bbox_head=dict(type="FrontPointHead", loss_bbox=dict(type="IoUCosLoss", loss_weight=2.0)),
    test_cfg=dict(nms_iou=0.3),
)
custom_hooks = [
    dict(type="DarknetWeightsHook", path=_base_.darknet_weights),
    dict(type="ClusterAnchorsHook"),
]

tile = 1024
train_dataloader = dict(
    # The paper's batch of 8 is shared between the processes.
    batch_size=max(8 // int(__import__("os").environ.get("WORLD_SIZE", 1)), 1),
    dataset=dict(
        tile=tile,
        stride=512,
        pipeline=[
            dict(type="LoadOrderedQuads"),
            # The mosaic would enlarge a tile that is smaller than the rest.
            dict(type="mmdet.Pad", size=(tile, tile), pad_val=dict(img=(114, 114, 114))),
            dict(type="mmdet.CachedMosaic", img_scale=(tile, tile), pad_val=114),
            dict(type="RandomView", size=tile, scales=(0.6, 1.5), degrees=180, mirror=0.5),
            dict(type="RandomColour"),
            dict(type="mmdet.PackDetInputs", meta_keys=("img_path",)),
        ],
    ),
)

optim_wrapper = dict(
    type="OptimWrapper",
    optimizer=dict(type="SGD", lr=0.01, momentum=0.937, weight_decay=0.0005),
    paramwise_cfg=dict(norm_decay_mult=0, bias_decay_mult=0),
    clip_grad=dict(max_norm=35),
)
auto_scale_lr = dict(enable=False, base_batch_size=8)
train_cfg = dict(type="EpochBasedTrainLoop", max_epochs=300, val_interval=10)
# The paper gives no schedule. The cosine ends with the last epoch, however many there are.
param_scheduler = [
    dict(type="LinearLR", start_factor=0.01, by_epoch=False, end=1000),
    dict(type="CosineAnnealingLR", eta_min_ratio=0.01, by_epoch=True),
]
