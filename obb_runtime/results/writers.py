"""One writer per result format. Each yields a function that takes a picture's detections."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple

from obb_runtime.ground.site import Site
from obb_runtime.labels.convert import copy_unturned, mark_unknown_fronts
from obb_runtime.labels.formats.labelme import labelme_text
from obb_runtime.labels.formats.yolo import yolo_text
from obb_runtime.labels.formats.yolo_settings import settings_text
from obb_runtime.media.images import write_image
from obb_runtime.media.picture import Picture
from obb_runtime.results import frame_list
from obb_runtime.results.dota import class_file_name, result_rows
from obb_runtime.results.frame_list import Origin
from obb_runtime.results.geojson import polygons, writing_features
from obb_runtime.results.table import header, table_rows
from obb_runtime.structures.objects import Detections
from obb_runtime.structures.task import Task
from obb_runtime.utils.csv_writing import growing_table
from obb_runtime.utils.output import write_text, writing_text

Write = Callable[[Picture, Detections], None]


class Job(NamedTuple):
    out: Path
    classes: Sequence[str]
    task: Task
    has_video: bool
    site: Site | None


@contextmanager
def writing_csv(job: Job) -> Iterator[Callable[[Picture | Origin, Detections], None]]:
    def write(picture: Picture | Origin, found: Detections) -> None:
        when = ["", ""] if job.has_video else []
        if picture.frame is not None:
            when = [str(picture.frame), f"{picture.seconds:.3f}"]
        add_detections(table_rows(picture.name, found, job.classes, when, job.site))
        add_frames([frame_row(picture)])

    columns, frame_row = header(job.task, job.has_video, job.site), frame_list.FrameRows()
    with (
        growing_table(job.out / "detections.csv", columns) as add_detections,
        growing_table(job.out / frame_list.FRAME_LIST, frame_list.COLUMNS) as add_frames,
    ):
        yield write


@contextmanager
def _dota(job: Job) -> Iterator[Write]:
    def write(picture: Picture, found: Detections) -> None:
        for label, file in enumerate(files):
            file.writelines(result_rows(picture.id, found[found.labels == label]))

    with ExitStack() as stack:
        paths = (job.out / class_file_name(name) for name in job.classes)
        files = [stack.enter_context(writing_text(path)) for path in paths]
        yield write


@contextmanager
def _yolo(job: Job) -> Iterator[Write]:
    def write(picture: Picture, found: Detections) -> None:
        text = yolo_text(mark_unknown_fronts(found), picture.size_wh)
        write_text(job.out / "labels" / f"{picture.id}.txt", text)

    write_text(job.out / "data.yaml", settings_text(job.classes))
    yield write


@contextmanager
def _labelme(job: Job) -> Iterator[Write]:
    """Each image goes beside its labels, so that the folder can be corrected and trained on."""

    def write(picture: Picture, found: Detections) -> None:
        if picture.frame is None:
            image = copy_unturned(picture.path, job.out, picture.id)
        else:
            image = job.out / f"{picture.id}.jpg"
            write_image(image, picture.overview())
        text = labelme_text(found, job.classes, image.name, picture.size_wh)
        write_text(job.out / f"{picture.id}.json", text)

    yield write


@contextmanager
def _geojson(job: Job) -> Iterator[Write]:
    def write(picture: Picture, found: Detections) -> None:
        for rings, properties in polygons(picture, found, job.classes):
            add("Polygon", rings, properties)

    with writing_features(job.out / "detections.geojson") as add:
        yield write


WRITERS: dict[str, Callable[[Job], AbstractContextManager[Write]]] = {
    "csv": writing_csv, "dota": _dota, "yolo": _yolo, "labelme": _labelme, "geojson": _geojson,
}  # fmt: skip
# What each writes, as patterns.
NAMES = {
    "csv": ("detections.csv", frame_list.FRAME_LIST),
    "dota": ("Task1_*.txt",),
    "yolo": ("data.yaml", "labels/**/*.txt"),
    "labelme": ("[!.]*.json",),
    "geojson": ("detections.geojson",),
}
