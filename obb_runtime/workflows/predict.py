"""Running a detector over many files, and writing what it finds."""

from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import takewhile
from pathlib import Path
from threading import Event

from tqdm import tqdm

from obb_runtime.errors import InputError
from obb_runtime.ground.site import Site
from obb_runtime.inference.detector import Detector
from obb_runtime.media.listing import SourceFile
from obb_runtime.media.picture import Picture
from obb_runtime.results.drawings import Drawings
from obb_runtime.results.writers import WRITERS, Job
from obb_runtime.utils.prefetch import prefetched
from obb_runtime.utils.sequences import with_next


@dataclass
class Outcome:
    pictures: int = 0
    detections: int = 0
    faults: list[str] = field(default_factory=list)  # one for each file that was not finished
    notes: list[str] = field(default_factory=list)  # on frames and times that had to be mended


def predict(
    detector: Detector,
    files: Sequence[SourceFile],
    out: Path,
    result_format: str,
    draw: bool,
    site: Site | None,
    stop: Event,
) -> Outcome:
    """A file that cannot be read is noted in the outcome, and the rest are done."""
    task = detector.card.task
    if site and result_format != "csv":
        raise InputError("Ground positions go into the CSV, so --site needs --format csv")
    if task.has_boxes and result_format not in ("csv", "labelme"):
        raise InputError(
            f"The {result_format} format cannot hold bottom faces. Use csv or labelme."
        )
    site = site and _for_first_video(site, files)
    job = Job(out, detector.classes, task, any(file.is_video for file in files), site)
    outcome, drawings = Outcome(), Drawings(job, as_video=draw)
    progress = tqdm(total=None if job.has_video else len(files), unit=" images", disable=None)
    with WRITERS[result_format](job) as write, progress:
        for pictures in takewhile(lambda _: not stop.is_set(), _read_ahead(files, outcome.notes)):
            with drawings.of_one_file() as write_drawing:
                try:
                    for picture in pictures:
                        if site:
                            site.place(picture, task)
                        found = detector(picture)
                        write(picture, found)
                        # A site always gives one picture, on which a wrong calibration shows.
                        if draw or (site and not outcome.pictures):
                            write_drawing(picture, found)
                        outcome.pictures += 1
                        outcome.detections += len(found)
                        progress.update()
                        if stop.is_set():
                            break
                except InputError as error:
                    outcome.faults.append(str(error))
    return outcome


def _read_ahead(files: Sequence[SourceFile], notes: list[str]) -> Iterator[Iterator[Picture]]:
    """Each file's pictures. The next still, or a video's next frames, are decoded meanwhile."""

    def once_read(still: Future[list[Picture]]) -> Iterator[Picture]:
        yield from still.result()

    with ThreadPoolExecutor(1) as reader:
        begun = (
            prefetched(file.pictures(notes))
            if file.is_video
            else once_read(reader.submit(list, file.pictures()))
            for file in files
        )
        for pictures, *_ in with_next(begun, 1):
            yield pictures


def _for_first_video(site: Site, files: Sequence[SourceFile]) -> Site:
    for video in (file for file in files if file.is_video):
        with suppress(InputError):  # it is reported in its turn
            return site.for_pixels(video.first_picture().pixel_aspect)
    return site
