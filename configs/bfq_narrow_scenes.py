# The paper's head on a narrow network, from scratch, for tools/benchmark/bfq_encodings.py.
_base_ = ["_base_/fast_bfq.py"]

data_root = __import__("os").environ.get("DATA_ROOT", "work_dirs/bfq/scenes")
train_cfg = dict(minutes=None, steps=1500)

model = dict(
    bbox_head=dict(
        type="BFQHead", coder=dict(type="CornerCoder"), num_classes=6, scale_x_y=[2, 2, 2]
    )
)
dataset = dict(type="BFQDataset", data_root=data_root)
train_dataloader = dict(dataset=dict(split="train", **dataset))
val_dataloader = dict(dataset=dict(split="val", **dataset))
test_dataloader = val_dataloader
