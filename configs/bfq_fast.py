# The fast model on bottom faces, from a labelled folder in any format that `obb` reads.
_base_ = ["_base_/fast_bfq.py"]

data_root = __import__("os").environ.get("DATA_ROOT", "data/BFQ")
classes = ["car", "van", "truck", "bus"]
scale = 0.5  # suits 1080p. `obb train` chooses this from the labels.

dataset = dict(type="BFQDataset", data_root=data_root, classes=classes, scale=scale)
model = dict(bbox_head=dict(num_classes=len(classes)))
train_dataloader = dict(dataset=dict(split="train", **dataset))
val_dataloader = dict(dataset=dict(split="val", **dataset))
test_dataloader = val_dataloader
