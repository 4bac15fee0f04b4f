# The paper's detector, with attention for the front point.
_base_ = ["frontpoint_yolov4_dota.py"]

model = dict(bbox_head=dict(refiner=dict(type="FrontAttention")))
