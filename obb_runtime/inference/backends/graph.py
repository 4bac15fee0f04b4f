"""What goes into a network and what comes out, be it exported or not."""

from collections.abc import Sequence

import numpy as np

from obb_runtime.structures.objects import Detections

# (B, H, W, 3) uint8 in BGR order, of any size, and a float32 scalar.
INPUTS = ("images", "min_score")
# One row per candidate. Only bottom-face models have the last.
OUTPUTS = ("batch_indices", "labels", "scores", "quads", "boxes")


def inputs_for(image: np.ndarray, min_score: float) -> dict[str, np.ndarray]:
    return dict(zip(INPUTS, (np.ascontiguousarray(image)[None], np.array(min_score, np.float32))))


def split_by_image(outputs: Sequence[np.ndarray], images: int = 1) -> list[Detections]:
    """Each image's finite candidates, from arrays in the order of OUTPUTS."""
    owners, labels, scores, quads, *boxes = outputs
    found = Detections(quads, labels, np.ones(len(labels), bool), scores, *boxes)
    finite = np.isfinite(found.quads + found.extents).all(axis=(1, 2))
    return [found[finite & (owners == image)] for image in range(images)]
