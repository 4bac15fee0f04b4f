# The medium fast model on all of DOTA. Its large classes need more levels and larger crops.
_base_ = ["_base_/fast_symmetric.py"]

data_root = __import__("os").environ.get("DATA_ROOT", "data/DOTA")
version, num_classes = "1.0", 15  # or "1.5" and 16, or "2.0" and 18
train_cfg = dict(minutes=float(__import__("os").environ.get("MINUTES", 120)))
crop = 384

model = __import__("obb_plugins").models.symmetric_network("medium", levels=4)
model["bbox_head"].update(num_classes=num_classes, most_cells_across=8)  # buses stay at stride 8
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
