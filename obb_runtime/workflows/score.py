"""Scoring any detector's result files against a labelled folder."""

import shlex
from collections import Counter, defaultdict
from pathlib import Path

from obb_runtime.errors import InputError
from obb_runtime.labels.classes import class_key
from obb_runtime.labels.labelled_set import LabelledSet
from obb_runtime.labels.pairing import ImageIndex, likeness
from obb_runtime.results.dota import read_task1
from obb_runtime.results.rows import ResultRow, as_detections
from obb_runtime.results.table import read_table
from obb_runtime.scoring.faces import score_objects
from obb_runtime.scoring.report import Report


def score_results(results: Path, data: LabelledSet) -> tuple[Report, list[str]]:
    """The figures, and notes on what they cover.

    Every image of each split that the results touch is scored, whether or not it has a row.
    """
    images = {image.path.relative_to(data.root): image for image in data.images}
    rows = _read_rows(results)
    by_image = _rows_by_image(rows, ImageIndex(images))
    if rows and not by_image:
        name = rows[0].image_id
        raise InputError(
            f"{results}: none of its images, such as {name!r}, has labels in {data.root}"
        )
    labels = data.label_numbers()
    found, other_classes = {}, Counter[str]()
    for path, own in by_image.items():
        wanted = [row for row in own if class_key(row.name) in labels]
        found[images[path].id] = as_detections(wanted, labels, data.task)
        other_classes.update(row.name for row in own if class_key(row.name) not in labels)
    splits = {images[path].split for path in by_image} or {image.split for image in data.images}
    truth = {image.id: image.objects for image in data.images if image.split in splits}
    report = score_objects(found, truth, data.classes)

    named = f" of {' and '.join(sorted(filter(None, splits)))}" if any(splits) else ""
    notes = [f"Scored {len(truth)} images{named}; {len(truth) - len(found)} have no results."]
    if unlabelled := len(rows) - sum(map(len, by_image.values())):
        notes.append(f"Left out {unlabelled} results on images that have no labels.")
    return report, notes + _class_notes(report, other_classes)


def _rows_by_image(rows: list[ResultRow], index: ImageIndex) -> dict[Path, list[ResultRow]]:
    by_name = defaultdict(list)
    for row in rows:
        by_name[row.image_id].append(row)
    names_of = defaultdict(list)
    for name in by_name:
        if image := index.image_of(Path(f"{name}.txt")):
            names_of[image].append(name)
    by_image = {}
    for image, names in names_of.items():
        # Where only north/1.jpg is labelled, the results of south/1.jpg are not its own.
        shared = {name: likeness(Path(name), image)[0] for name in names}
        nearest = [name for name in names if shared[name] == max(shared.values())]
        by_image[image] = [row for name in nearest for row in by_name[name]]
    return by_image


def _class_notes(report: Report, left_out: Counter[str]) -> list[str]:
    notes = [f"Left out {count} results of class {name}." for name, count in left_out.items()]
    absent = [
        name
        for name, figures in report.classes.items()
        if figures["objects"] and not len(report.curves[name][0])
    ]
    if absent:
        notes.append(
            f"No results for {', '.join(absent)}: they score 0. --classes leaves them out."
        )
    if absent and left_out:
        entry = shlex.quote(f"{absent[0]}={next(iter(left_out))}")
        notes.append(f"If two names mean one class, say so as in --classes {entry}.")
    return notes


def _read_rows(results: Path) -> list[ResultRow]:
    if not results.exists():
        raise InputError(f"{results}: no such file or folder")
    if (results / "detections.csv").is_file():
        results /= "detections.csv"
    return list(read_table(results) if results.suffix.lower() == ".csv" else read_task1(results))
