# The paper's head on a narrow network, from scratch, for tools/benchmark/bfq_encodings.py.
_base_ = ["_base_/fast_bfq.py"]

data_root = __import__("os").environ.get("DATA_ROOT", "work_dirs/bfq/scenes")
train_cfg = dict(minutes=None, steps=4500)

channels = [48, 64, 96]
model = dict(
    backbone=dict(channels=[24, *channels], blocks=[0, 1, 2, 1]),
    neck=dict(in_channels=channels, blocks=1),
    bbox_head=dict(
        type="BFQHead",
        coder=dict(type="CornerCoder"),
        num_classes=6,
        in_channels=channels,
        scale_x_y=[2, 2, 2],
    ),
    test_cfg=dict(score_thr=0.1),
)
optim_wrapper = dict(optimizer=dict(lr=0.02, weight_decay=0.05))
pipeline = _base_.train_dataloader.dataset.pipeline
view = next(step for step in pipeline if step.type == "RandomView")
view.update(scales=(0.85, 1.2), near_object=0.7, sharp=0.5)  # the cameras vary already
dataset = dict(type="BFQDataset", data_root=data_root)
auto_scale_lr = dict(base_batch_size=24)
train_dataloader = dict(batch_size=24, dataset=dict(split="train", pipeline=pipeline, **dataset))
val_dataloader = dict(dataset=dict(split="val", **dataset))
test_dataloader = val_dataloader
