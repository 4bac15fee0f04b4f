# L1: each side as a line in normal form.
_base_ = ["_base_/bfq_yolov4.py"]

model = dict(bbox_head=dict(coder=dict(type="LineCoder")))
