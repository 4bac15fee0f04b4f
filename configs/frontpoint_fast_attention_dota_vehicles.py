# The fast model, with attention for the front point.
_base_ = ["frontpoint_fast_dota_vehicles.py"]

model = dict(bbox_head=dict(refiner=dict(type="FrontAttention")))
