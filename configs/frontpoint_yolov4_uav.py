# The paper's detector on drone traffic, from a labelled folder in any format that `obb` reads.
_base_ = ["_base_/frontpoint_yolov4.py"]

data_root = __import__("os").environ.get("DATA_ROOT", "data/UAV")
classes = ["sedan", "truck", "bus", "tractor", "trailer", "motorbike"]
optim_wrapper = dict(optimizer=dict(lr=0.05))  # as the paper prints it

dataset = dict(type="LabelledFolderDataset", data_root=data_root, classes=classes)
model = dict(bbox_head=dict(num_classes=len(classes)))
auto_scale_lr = dict(base_batch_size=1)
train_dataloader = dict(batch_size=1, dataset=dict(split="train", **dataset))
val_dataloader = dict(dataset=dict(split="val", **dataset))
test_dataloader = val_dataloader
