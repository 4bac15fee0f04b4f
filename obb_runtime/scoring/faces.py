"""The bottom-face paper's figures (its Eq. 8 to 12), beside the AP of the vehicle boxes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from obb_runtime.scoring.report import Report, best_f1_threshold, score_detections
from obb_runtime.structures import geometry
from obb_runtime.structures.objects import Annotations, Detections
from obb_runtime.utils.text_table import aligned

ERROR_LIMITS = {"strict": 0.2, "loose": 0.3}
FACE_FIGURES = {
    "f1": "F1",
    "precision": "precision",
    "recall": "recall",
    "position_error": "position error",
}
# A stray detection is forgiven when this share of it lies in an ignored region.
IN_IGNORED_REGION = 0.5


@dataclass
class FaceReport(Report):
    """The figures by class are those of the vehicle boxes. `faces` takes all classes as one."""

    faces: dict[str, dict[str, float | None]] = field(default_factory=dict)

    @property
    def mean(self) -> dict[str, float | None]:
        figures = super().mean
        for limit, row in self.faces.items():
            figures.update({f"{limit}_{key}": value for key, value in row.items()})
        return figures

    def table(self) -> str:
        rows = [["bottom faces", *FACE_FIGURES.values()]]
        for limit, row in self.faces.items():
            figures = ("-" if row[key] is None else f"{row[key]:.3f}" for key in FACE_FIGURES)
            rows.append([f"{limit} ({ERROR_LIMITS[limit]})", *figures])
        return f"{aligned(rows)}\n\nVehicle boxes:\n{super().table()}"


def score_faces(
    found: Mapping[str, Detections],
    truth: Mapping[str, Annotations],
    classes: Sequence[str],
    score_threshold: float | None = None,
) -> FaceReport:
    """The default threshold is the one with the best strict F1."""
    total = sum(int((~objects.difficult).sum()) for objects in truth.values())
    verdicts = {name: _judge(found, truth, limit) for name, limit in ERROR_LIMITS.items()}
    if score_threshold is None:
        scores, errors = verdicts["strict"]
        score_threshold = best_f1_threshold(scores, np.isfinite(errors), total)
    boxes = score_detections(found, truth, classes, score_threshold)
    report = FaceReport(**vars(boxes))
    for name, (scores, errors) in verdicts.items():
        shown = errors[scores >= score_threshold]
        right = shown[np.isfinite(shown)]
        report.faces[name] = {
            "f1": 2 * len(right) / max(len(shown) + total, 1),
            "precision": len(right) / max(len(shown), 1),
            "recall": len(right) / max(total, 1),
            "position_error": float(right.mean()) if len(right) else None,
        }
    return report


def score_objects(
    found: Mapping[str, Detections], truth: Mapping[str, Annotations], *args: Any
) -> Report:
    """`score_faces` or `score_detections`, whichever suits the labels."""
    has_faces = any(objects.boxes is not None for objects in truth.values())
    return (score_faces if has_faces else score_detections)(found, truth, *args)


def match_faces(
    found: Detections, labelled: Annotations, limit: float
) -> tuple[np.ndarray, np.ndarray]:
    """Each detection's labelled vehicle and position error, or -1 and infinity. Greedy by score."""
    boxes = labelled.bounds
    sizes = boxes[:, 2:] - boxes[:, :2]
    offsets = (found.quads[:, None] - labelled.quads) / sizes[:, None]
    errors = np.linalg.norm(offsets, axis=3).mean(axis=2)
    errors[:, labelled.difficult] = np.inf
    partners, best = np.full(len(found), -1), np.full(len(found), np.inf)
    close = np.flatnonzero((errors < limit).any(axis=1))
    for row in close[np.argsort(-found.scores[close], kind="stable")]:
        column = errors[row].argmin()
        if errors[row, column] < limit:
            partners[row], best[row] = column, errors[row, column]
            errors[:, column] = np.inf
    return partners, best


def _judge(
    found: Mapping[str, Detections], truth: Mapping[str, Annotations], limit: float
) -> tuple[np.ndarray, np.ndarray]:
    """Scores, best first, and errors of the detections that count. A wrong one's is infinite."""
    parts: list[np.ndarray] = [np.zeros((2, 0))]
    for image_id in truth.keys() & found.keys():
        detected, labelled = found[image_id], truth[image_id]
        errors = match_faces(detected, labelled, limit)[1]
        regions = geometry.bounds(labelled.extents[labelled.difficult])
        inside = geometry.shares_inside(detected.bounds, regions)
        counted = np.isfinite(errors) | ~(inside >= IN_IGNORED_REGION).any(axis=1)
        parts.append(np.stack([detected.scores, errors])[:, counted])
    scores, errors = np.concatenate(parts, axis=1)
    order = np.lexsort((errors, -scores))
    return scores[order], errors[order]
