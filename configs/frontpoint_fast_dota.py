# The fast model on all of DOTA. Its large classes need more levels and larger crops.
_base_ = ["_base_/fast.py"]

data_root = __import__("os").environ.get("DATA_ROOT", "data/DOTA")
version, num_classes = "1.0", 15  # or "1.5" and 16, or "2.0" and 18
train_cfg = dict(minutes=float(__import__("os").environ.get("MINUTES", 120)))
crop = 384

channels = [64, 96, 128, 160]
model = dict(
    data_preprocessor=dict(size_divisor=64),
    backbone=dict(channels=[32, *channels], blocks=[1, 2, 2, 2, 2]),
    neck=dict(in_channels=channels, levels=4),
    bbox_head=dict(num_classes=num_classes, in_channels=channels, strides=[8, 16, 32, 64]),
)
pipeline = _base_.train_dataloader.dataset.pipeline
view = next(step for step in pipeline if step.type == "RandomView")
view.update(size=crop, scales=(0.5, 1.5))

dataset = dict(type="FrontPointDOTADataset", data_root=data_root, version=version)
auto_scale_lr = dict(base_batch_size=8)
train_dataloader = dict(
    batch_size=8, dataset=dict(splits="train", crop=crop, pipeline=pipeline, **dataset)
)
val_dataloader = dict(dataset=dict(splits="val", stride=1280, **dataset))
test_dataloader = val_dataloader
