# L3: where each side's line crosses the box, by share of the perimeter.
_base_ = ["_base_/bfq_yolov4.py"]

model = dict(bbox_head=dict(coder=dict(type="PerimeterCoder", turn=10)))
