# The fast network and recipe under the paper's head, which takes the angle from the front point.
_base_ = ["frontpoint_fast_plain_dota_vehicles.py"]

model = dict(bbox_head=dict(type="FrontPointHead"))
custom_hooks = [dict(type="ClusterAnchorsHook")]
