"""Everything that uses a model. Nothing here imports torch or OpenMMLab at module level."""

__version__ = "0.1.0"
