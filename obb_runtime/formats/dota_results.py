"""DOTA's result files: one per class, with a row per detection."""

from __future__ import annotations

import zipfile
from collections.abc import Mapping, Sequence
from pathlib import Path

from obb_runtime import geometry
from obb_runtime.files import replacing
from obb_runtime.objects import Detections


def result_rows(image_id: str, found: Detections, task: int = 1) -> list[str]:
    """One line per detection. Task 1 gives its corners, and Task 2 its upright bounds."""
    values = found.quads.reshape(-1, 8) if task == 1 else geometry.bounds(found.quads)
    template = "%s %.6f" + " %.2f" * values.shape[1] + "\n"
    return [
        template % (image_id, s, *row) for s, row in zip(found.scores.tolist(), values.tolist())
    ]


def write_submission(
    path: Path, found: Mapping[str, Detections], classes: Sequence[str], task: int
) -> None:
    """Write the flat zip that the DOTA server takes."""
    # The server refuses an empty class file. A row at score 0 changes no AP.
    placeholder = f"{next(iter(found))} 0 " + ("0 0 1 0 1 1 0 1\n" if task == 1 else "0 0 1 1\n")
    with replacing(path) as partial, zipfile.ZipFile(partial, "w", zipfile.ZIP_DEFLATED) as archive:
        for label, name in enumerate(classes):
            text = "".join(
                "".join(result_rows(image_id, part[part.labels == label], task))
                for image_id, part in found.items()
            )
            archive.writestr(f"Task{task}_{name}.txt", text or placeholder)
