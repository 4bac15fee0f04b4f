# The medium fast model on HRSC2016, trained on trainval and scored on test.
_base_ = ["_base_/fast_symmetric.py"]

data_root = __import__("os").environ.get("DATA_ROOT", "data/HRSC2016")
train_cfg = dict(minutes=float(__import__("os").environ.get("MINUTES", 30)))
scale = 0.25  # so that one cell sees a typical ship from end to end

model = __import__("obb_plugins").models.symmetric_network("medium", levels=2)
model["bbox_head"].update(num_classes=1)

dataset = dict(type="FrontPointHRSCDataset", data_root=data_root, scale=scale)
train_dataloader = dict(dataset=dict(splits="trainval", **dataset))
val_dataloader = dict(dataset=dict(splits="test", **dataset))
test_dataloader = val_dataloader
