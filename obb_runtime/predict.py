"""Running a detector over many files, and writing what it finds."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Callable

import numpy as np
from tqdm import tqdm

from obb_runtime.detector import Detector
from obb_runtime.draw import draw_objects
from obb_runtime.errors import InputError
from obb_runtime.images import write_image
from obb_runtime.objects import Detections
from obb_runtime.results.writers import WRITERS, Job, Write
from obb_runtime.scale_check import better_scale
from obb_runtime.sources.listing import SourceFile
from obb_runtime.sources.picture import Picture
from obb_runtime.sources.video import writing_video


@dataclass
class Outcome:
    pictures: int = 0
    detections: int = 0
    faults: list[str] = field(default_factory=list)  # one for each file that was not finished
    advice: str | None = None


def predict(
    detector: Detector, files: Sequence[SourceFile], out: Path, result_format: str, draw: bool
) -> Outcome:
    """A file that cannot be read is noted in the outcome, and the rest are done."""
    job = Job(out, detector.classes, any(file.is_video for file in files))
    outcome = Outcome()
    progress = tqdm(total=None if job.has_video else len(files), unit=" images", disable=None)
    with WRITERS[result_format](job) as write, progress:
        for file in files:
            with _drawing(job) as write_drawing:
                try:
                    for picture in file.pictures():
                        found = detector(picture)
                        write(picture, found)
                        if draw:
                            write_drawing(picture, found)
                        if not outcome.pictures:
                            outcome.advice = _advice_on_scale(detector, picture)
                        outcome.pictures += 1
                        outcome.detections += len(found)
                        progress.update()
                except InputError as error:
                    outcome.faults.append(str(error))
    return outcome


def _advice_on_scale(detector: Detector, picture: Picture) -> str | None:
    is_settled = detector.scale or (picture.metres_per_pixel and detector.card.metres_per_pixel)
    if is_settled or not (scale := better_scale(detector, picture)):
        return None
    return (
        f"{picture.name} shows far more objects with --scale {scale:.2g}. It seems to be taken "
        "from another height than the training images: run again with that option."
    )


@contextmanager
def _drawing(job: Job) -> Iterator[Write]:
    """Draws one source file: an image as an image, and frames as a video."""
    add_frame: Callable[[np.ndarray, float], None] | None = None

    def write(picture: Picture, found: Detections) -> None:
        nonlocal add_frame
        pixels = picture.overview()
        shrink = np.eye(2, 3) * pixels.shape[1] / picture.size_wh[0]
        drawn = draw_objects(pixels, found.moved(shrink), job.classes)
        if picture.seconds is None:
            write_image(job.out / "drawn" / f"{picture.stem}.jpg", drawn)
            return
        path = job.out / "drawn" / f"{picture.stem}.mp4"
        add_frame = add_frame or stack.enter_context(writing_video(path))
        add_frame(drawn, picture.seconds)

    with ExitStack() as stack:
        yield write
