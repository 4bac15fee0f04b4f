# The fast model, with deformable convolution for long objects.
_base_ = ["frontpoint_fast_dota_vehicles.py"]

model = dict(bbox_head=dict(refiner=dict(type="DeformableConv")))
