# The small fast model on all of DOTA.
_base_ = ["frontpoint_fast_dota.py"]

model = __import__("obb_plugins").models.symmetric_network("small", levels=4)
