# The paper's detector on HRSC2016, trained on trainval and scored on test.
_base_ = ["_base_/frontpoint_yolov4.py"]

data_root = __import__("os").environ.get("DATA_ROOT", "data/HRSC2016")
optim_wrapper = dict(optimizer=dict(lr=0.0001))  # as the paper prints it
# The paper gives no size. This takes a typical image to the 800 px that its rivals use.
scale = 2 / 3

# Ships are too long to cut, so each image is one sample.
dataset = dict(type="FrontPointHRSCDataset", data_root=data_root, scale=scale, tile=None)
model = dict(bbox_head=dict(num_classes=1))
train_dataloader = dict(dataset=dict(splits="trainval", **dataset))
val_dataloader = dict(dataset=dict(splits="test", **dataset))
test_dataloader = val_dataloader
