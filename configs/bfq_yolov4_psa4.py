# PSA4: a parallelogram with logarithmic sizes, and cosines and sines.
_base_ = ["_base_/bfq_yolov4.py"]

model = dict(bbox_head=dict(coder=dict(type="PSACoder", log_size=True, cos_sin=True)))
