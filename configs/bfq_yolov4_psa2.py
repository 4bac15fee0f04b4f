# PSA2: a parallelogram with residual sizes, and cosines and sines.
_base_ = ["_base_/bfq_yolov4.py"]

model = dict(bbox_head=dict(coder=dict(type="PSACoder", log_size=False, cos_sin=True)))
