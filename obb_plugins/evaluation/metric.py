"""AP and heading figures on whole images."""

from typing import Any

from mmengine.logging import print_log
from mmrotate.registry import METRICS

from obb_plugins.evaluation.whole_images import WholeImageMetric
from obb_runtime.scoring.faces import score_faces
from obb_runtime.scoring.report import Report, score_detections


@METRICS.register_module()
class FrontPointMetric(WholeImageMetric):
    """Scores any rotated detector by the DOTA rule, against the labels of one of our datasets.

    `score_threshold` is where precision, recall and the confusion matrix are taken. By default
    it is the score with the best F1. The last evaluation stays in `report`.
    """

    default_prefix = "obb"
    score = staticmethod(score_detections)

    def __init__(self, score_threshold: float | None = None, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.score_threshold = score_threshold
        self.report: Report | None = None

    def process(self, data_batch: Any, data_samples: Any) -> None:
        if "truth" not in self.dataset_meta:
            raise ValueError("This metric needs an obb_plugins dataset with test_mode=True")
        super().process(data_batch, data_samples)

    def compute_metrics(self, results: list[dict[str, Any]]) -> dict[str, float]:
        found, meta = self.merged(results), self.dataset_meta
        truth = {image_id: meta["truth"][image_id] for image_id in found}
        self.report = report = self.score(found, truth, meta["classes"], self.score_threshold)
        print_log(f"\n{report.table()}\n\n{report.confusion_table()}", "current")
        figures = {key: value for key, value in report.mean.items() if value is not None}
        return {**figures, "score_threshold": report.score_threshold}


@METRICS.register_module()
class BFQMetric(FrontPointMetric):
    """Box AP and heading accuracy, and the faces' F1, precision, recall and position error.

    The default threshold is the one with the best strict F1.
    """

    score = staticmethod(score_faces)
