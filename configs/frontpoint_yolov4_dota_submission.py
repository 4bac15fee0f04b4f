# For the DOTA server: trains on train and val, as the paper does, and writes zips for test.
_base_ = ["frontpoint_yolov4_dota.py"]

test_evaluator = dict(type="DOTASubmission", out_dir="work_dirs/submission")

train_dataloader = dict(dataset=dict(splits=["train", "val"]))
# For DOTA-v2.0, the split is "test-dev".
test_dataloader = dict(dataset=dict(splits="test", labelled=False))
# Val is now training data, so a score on it would mean nothing.
val_cfg = val_dataloader = val_evaluator = None
