"""Ordered quads inside MMDetection's data structures."""

from obb_plugins.structures.quad_boxes import OrderedQuads

__all__ = ["OrderedQuads"]
