# The paper's detector, with deformable convolution for long objects.
_base_ = ["frontpoint_yolov4_dota.py"]

model = dict(bbox_head=dict(refiner=dict(type="DeformableConv")))
