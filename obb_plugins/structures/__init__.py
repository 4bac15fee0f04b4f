"""Ordered quads inside MMDetection's data structures."""

from obb_plugins.structures.quad_boxes import BottomFaces, OrderedQuads, as_box_type
