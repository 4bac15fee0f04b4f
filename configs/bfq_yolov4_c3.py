# C3: corners from the anchor's bottom-left, as ratios to its size.
_base_ = ["_base_/bfq_yolov4.py"]

model = dict(bbox_head=dict(coder=dict(type="CornerCoder", bottom_left=True, residual=False)))
