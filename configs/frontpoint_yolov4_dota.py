# The paper's detector on DOTA: 1024 px tiles at a stride of 512, trained on train, scored on val.
_base_ = ["_base_/frontpoint_yolov4.py"]

data_root = __import__("os").environ.get("DATA_ROOT", "data/DOTA")
version, num_classes = "1.0", 15  # or "1.5" and 16, or "2.0" and 18
train_cfg = dict(max_epochs=250)
optim_wrapper = dict(optimizer=dict(lr=0.01))

dataset = dict(type="FrontPointDOTADataset", data_root=data_root, version=version)
model = dict(bbox_head=dict(num_classes=num_classes))
train_dataloader = dict(dataset=dict(splits="train", **dataset))
val_dataloader = dict(dataset=dict(splits="val", stride=512, **dataset))
test_dataloader = val_dataloader
