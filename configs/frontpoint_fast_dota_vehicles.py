# The fast model on DOTA's vehicles and ships.
_base_ = ["_base_/fast_symmetric.py"]

data_root = __import__("os").environ.get("DATA_ROOT", "data/DOTA")
classes = ["small-vehicle", "large-vehicle", "ship"]

dataset = dict(type="FrontPointDOTADataset", data_root=data_root, classes=classes)
model = dict(bbox_head=dict(num_classes=len(classes)))
train_dataloader = dict(dataset=dict(splits="train", **dataset))
val_dataloader = dict(dataset=dict(splits="val", **dataset))
test_dataloader = val_dataloader
