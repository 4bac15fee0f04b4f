"""A detector in a process of its own, which answers one line of JSON with another.

Peers import this in their own environment, so only `main` uses the project.
"""

import json
import os
import sys
import time
from collections.abc import Callable
from typing import Any

import numpy as np


def serve(detect: Callable[[np.ndarray, float | None], Any], as_rows: Callable) -> None:
    """Only `detect` is timed. A row is a label, a score, 8 corners and perhaps 4 bounds."""
    replies = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)  # whatever a library prints must not pass for a reply
    for line in sys.stdin:
        request, seconds, rows = json.loads(line), [], []
        for image in [np.load(path) for path in request["images"]]:
            start = time.perf_counter()
            found = detect(image, request["score"])
            seconds.append(time.perf_counter() - start)
            rows.append(np.column_stack(as_rows(found)).tolist())
        print(json.dumps([seconds, rows]), file=replies, flush=True)


def main() -> None:
    from obb_runtime import Detector

    detector = Detector(sys.argv[1], scale=float(sys.argv[2]))

    def detect(image: np.ndarray, score: float | None) -> Any:
        detector.score = score or detector.card.score_threshold
        return detector(image)

    def as_rows(found: Any) -> list:
        boxes = [] if found.boxes is None else [found.boxes]
        return [found.labels, found.scores, found.quads.reshape(-1, 8), *boxes]

    serve(detect, as_rows)


if __name__ == "__main__":
    main()
