# The fast model and its recipe, for bottom faces. A config adds the dataset and `num_classes`.
_base_ = ["fast.py"]

model = dict(
    neck=dict(levels=3),
    bbox_head=dict(type="FastBFQHead", in_channels=[64, 96, 128], strides=[8, 16, 32]),
    test_cfg=dict(nms_iou=0.5, fuse=True),  # vehicles in a queue overlap
)
pipeline = _base_.train_dataloader.dataset.pipeline
view = next(step for step in pipeline if step.type == "RandomView")
# A side view has an upright, and its vehicles shrink as they drive away.
view.update(degrees=0, scales=(0.45, 1.3), near_object=0.9, sharp=0.1)
optim_wrapper = dict(optimizer=dict(weight_decay=0.2))  # one camera's frames are much alike
train_dataloader = dict(dataset=dict(pipeline=pipeline))
val_evaluator = dict(type="BFQMetric", nms_iou=0.5)
test_evaluator = val_evaluator
