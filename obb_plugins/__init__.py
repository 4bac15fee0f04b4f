"""The OpenMMLab plugin. Importing it registers every part in `mmrotate.registry`."""

from obb_plugins import datasets, engine, evaluation, models, structures

__all__ = ["datasets", "engine", "evaluation", "models", "structures"]
