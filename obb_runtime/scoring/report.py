"""AP, precision, recall and heading figures for oriented boxes."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from obb_runtime.scoring.matching import Matches
from obb_runtime.structures.geometry import angles_between
from obb_runtime.structures.objects import Annotations, Detections
from obb_runtime.utils.text_table import aligned

IOU_STEPS = np.linspace(0.5, 0.95, 10)
# As the DOTA devkit computes them: three of these are a hair above their decimal value.
ELEVEN_RECALLS = np.arange(0, 1.1, 0.1)
FIGURES = {
    "ap50": "AP50",
    "ap50_area": "AP50 area",
    "ap50_95": "AP50:95",
    "precision": "precision",
    "recall": "recall",
    "heading_accuracy": "heading",
    "heading_error": "error (deg)",
}
# The threshold when no detection is right, so that F1 cannot choose one.
FALLBACK_THRESHOLD = 0.3


@dataclass
class Report:
    """Figures per class. One that is undefined, such as AP with no objects, is None."""

    score_threshold: float  # where precision, recall and the confusion matrix are taken
    confusion: np.ndarray
    classes: dict[str, dict[str, Any]] = field(default_factory=dict)
    curves: dict[str, tuple[np.ndarray, np.ndarray]] = field(default_factory=dict)

    @property
    def mean(self) -> dict[str, float | None]:
        rows = [row for row in self.classes.values() if row["objects"]]
        return {key: _mean(row[key] for row in rows if row[key] is not None) for key in FIGURES}

    def to_json(self) -> dict[str, Any]:
        return {
            "mean": self.mean,
            "classes": self.classes,
            "score_threshold": self.score_threshold,
            "confusion": self.confusion.tolist(),
        }

    def table(self) -> str:
        total = sum(row["objects"] for row in self.classes.values())
        rows = [["class", "objects", *FIGURES.values()]]
        for name, row in [*self.classes.items(), ("mean", {"objects": total, **self.mean})]:
            figures = ("-" if row[key] is None else f"{row[key]:.3f}" for key in FIGURES)
            rows.append([name, str(row["objects"]), *figures])
        note = f"Precision and recall are at scores of {self.score_threshold:.3f} and over."
        return f"{aligned(rows)}\n{note}"

    def confusion_table(self) -> str:
        numbers = [str(number) for number in range(1, len(self.classes) + 1)]
        titles = [f"{number} {name}" for number, name in zip(numbers, self.classes)]
        rows = [["labelled \\ found", *numbers, "none"]]
        for title, counts in zip([*titles, "none"], self.confusion):
            rows.append([title, *map(str, counts)])
        return aligned(rows)


def score_detections(
    found: Mapping[str, Detections],
    truth: Mapping[str, Annotations],
    classes: Sequence[str],
    score_threshold: float | None = None,
) -> Report:
    """Score whole images by the DOTA rule. The default threshold is the one with the best F1."""
    matches = Matches(found, truth)
    verdicts = [matches.judge(iou) for iou in IOU_STEPS]
    right, counted = verdicts[0]
    scores = matches.found.scores
    totals = np.bincount(matches.truth.labels[~matches.truth.difficult], minlength=len(classes))
    if score_threshold is None:
        score_threshold = best_f1_threshold(scores[counted], right[counted], int(totals.sum()))
    errors = np.full(len(scores), np.nan)
    true_headings = matches.truth.headings[matches.best_object[right]]
    errors[right] = np.degrees(angles_between(matches.found.headings[right], true_headings))

    report = Report(score_threshold, matches.confusion(len(classes), score_threshold))
    for label, (name, total) in enumerate(zip(classes, totals.tolist())):
        mine = matches.found.labels == label
        curves = [_curve(hits[mine & counts], total) for hits, counts in verdicts]
        shown = right[mine & counted & (scores >= score_threshold)]
        heading_errors = errors[mine & ~np.isnan(errors)]
        report.curves[name] = curves[0]
        report.classes[name] = {
            "objects": total,
            "ap50": _eleven_point_ap(*curves[0]) if total else None,
            "ap50_area": _area_ap(*curves[0]) if total else None,
            "ap50_95": _mean(_area_ap(*curve) for curve in curves) if total else None,
            "precision": _mean(shown),
            "recall": int(shown.sum()) / total if total else None,
            "heading_accuracy": _mean(heading_errors < 90),
            "heading_error": _mean(heading_errors),
        }
    return report


def best_f1_threshold(scores: np.ndarray, right: np.ndarray, objects: int) -> float:
    """Halfway between the last score worth keeping and the next. Scores come best first."""
    if not right.any():
        return FALLBACK_THRESHOLD
    following = np.append(scores[1:], 0)
    f1 = 2 * np.cumsum(right) / (np.arange(1, len(right) + 1) + objects)
    last = np.where(scores > following, f1, 0).argmax()  # no threshold can part equal scores
    return float(scores[last] + following[last]) / 2


def _curve(right: np.ndarray, objects: int) -> tuple[np.ndarray, np.ndarray]:
    """Recall after each detection, and the best precision at that recall or more."""
    hits = np.cumsum(right)
    precision = hits / np.arange(1, len(hits) + 1)
    return hits / max(objects, 1), np.maximum.accumulate(precision[::-1])[::-1]


def _eleven_point_ap(recall: np.ndarray, precision: np.ndarray) -> float:
    reached_at = np.searchsorted(recall, ELEVEN_RECALLS)
    return float(np.append(precision, 0)[reached_at].mean())  # 0 for a recall never reached


def _area_ap(recall: np.ndarray, precision: np.ndarray) -> float:
    return float((np.diff(recall, prepend=0) * precision).sum())


def _mean(values: Iterable[Any]) -> float | None:
    array = np.fromiter(values, float)
    return float(array.mean()) if len(array) else None
