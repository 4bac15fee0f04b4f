"""Matching detections to labels by the DOTA rule, over a whole set of images."""

from collections.abc import Mapping

import numpy as np

from obb_runtime.structures.objects import Annotations, Detections
from obb_runtime.structures.overlap import nearby_pairs, paired_iou

# No figure uses a lower overlap, so pairs at or under it are forgotten at once.
LOWEST_IOU = 0.5


class Matches:
    """Every image's labels in `truth`, and its detections in `found`, best first."""

    def __init__(self, found: Mapping[str, Detections], truth: Mapping[str, Annotations]) -> None:
        nothing = Detections.empty()
        found_parts, truth_parts = [nothing], [Annotations.empty()]
        pair_parts = [np.zeros((2, 0), int)]
        offsets = np.zeros((2, 1), int)
        # In the order of the detections, so that tied scores rank as they stand in a file.
        with_results = [image_id for image_id in found if image_id in truth]
        for image_id in dict.fromkeys([*with_results, *truth]):
            detected, labelled = found.get(image_id, nothing), truth[image_id]
            pair_parts.append(np.stack(nearby_pairs(detected.extents, labelled.extents)) + offsets)
            offsets += [[len(detected)], [len(labelled)]]
            found_parts.append(detected)
            truth_parts.append(labelled)

        unsorted = Detections.join(found_parts)
        order = np.argsort(-unsorted.scores, kind="stable")
        self.found, self.truth = unsorted[order], Annotations.join(truth_parts)
        detections, objects = np.concatenate(pair_parts, axis=1)
        detections = np.argsort(order)[detections]
        ious = paired_iou(self.found.extents[detections], self.truth.extents[objects])
        ranked = np.lexsort((objects, -ious, detections))
        ranked = ranked[ious[ranked] > LOWEST_IOU]
        self._pairs = np.column_stack([detections, objects])[ranked]

        # The rule compares a detection with its best object only, even when that one is taken.
        same_class = self.found.labels[detections] == self.truth.labels[objects]
        ranked = ranked[same_class[ranked]]
        matched, first = np.unique(detections[ranked], return_index=True)
        self.best_object = np.full(len(self.found), -1)
        self.best_iou = np.zeros(len(self.found))
        self.best_object[matched] = objects[ranked[first]]
        self.best_iou[matched] = ious[ranked[first]]

    def judge(self, iou: float) -> tuple[np.ndarray, np.ndarray]:
        """Masks of the detections that are right, and of those that count either way."""
        close = np.flatnonzero(self.best_iou > iou)
        counted = np.ones(len(self.found), bool)
        counted[close] = ~self.truth.difficult[self.best_object[close]]
        right = np.zeros(len(self.found), bool)
        _, first_of_each_object = np.unique(self.best_object[close], return_index=True)
        right[close[first_of_each_object]] = True
        return right & counted, counted

    def confusion(self, classes: int, min_score: float) -> np.ndarray:
        """Counts by true class (rows) and detected class (columns). The last of each is "none"."""
        shown = self.found.scores >= min_score
        partner: dict[int, int] = {}
        missed = np.ones(len(self.truth), bool)
        for detection, labelled in self._pairs[shown[self._pairs[:, 0]]].tolist():
            if detection not in partner and (missed[labelled] or self.truth.difficult[labelled]):
                partner[detection], missed[labelled] = labelled, False
        paired, objects = np.array(list(partner.items()), int).reshape(-1, 2).T
        true_class = np.full(len(self.found), classes)
        true_class[paired] = self.truth.labels[objects]
        shown[paired] = ~self.truth.difficult[objects]
        counts = np.zeros((classes + 1, classes + 1), int)
        np.add.at(counts, (true_class[shown], self.found.labels[shown]), 1)
        np.add.at(counts, (self.truth.labels[missed & ~self.truth.difficult], classes), 1)
        return counts
