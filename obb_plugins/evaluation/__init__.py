"""Registered metrics."""

from obb_plugins.evaluation.metric import FrontPointMetric
from obb_plugins.evaluation.submission import DOTASubmission

__all__ = ["DOTASubmission", "FrontPointMetric"]
