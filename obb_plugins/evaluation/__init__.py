"""Registered metrics."""

from obb_plugins.evaluation.metric import BFQMetric, FrontPointMetric
from obb_plugins.evaluation.submission import DOTASubmission
