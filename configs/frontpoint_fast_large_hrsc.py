# The large fast model on HRSC2016.
_base_ = ["frontpoint_fast_hrsc.py"]

model = __import__("obb_plugins").models.symmetric_network("large", levels=2)
