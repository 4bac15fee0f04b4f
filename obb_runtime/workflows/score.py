"""Scoring any detector's result files against a labelled folder."""

from collections import Counter, defaultdict
from pathlib import Path

from obb_runtime.errors import InputError
from obb_runtime.labels.labelled_set import LabelledSet, class_key
from obb_runtime.labels.pairing import ImageIndex
from obb_runtime.results.dota import read_task1
from obb_runtime.results.rows import ResultRow, as_detections
from obb_runtime.results.table import read_table
from obb_runtime.scoring.faces import score_objects
from obb_runtime.scoring.report import Report


def score_results(results: Path, data: LabelledSet, root: Path) -> tuple[Report, list[str]]:
    """The figures, and notes on what they cover.

    Every image of each split that the results touch is scored, whether or not it has a row.
    """
    images = {image.path.relative_to(root): image for image in data.images}
    index = ImageIndex(images)
    labels = {class_key(name): label for label, name in enumerate(data.classes)}
    by_name, left_out = defaultdict(list), Counter[str]()
    for row in _read_rows(results):
        by_name[row.image_id].append(row)
    by_image: dict[Path, list[ResultRow]] = defaultdict(list)
    for name, rows in by_name.items():
        if path := index.image_of(Path(f"{name}.txt")):
            by_image[path] += [row for row in rows if class_key(row.name) in labels]
            left_out.update(f"of class {r.name}" for r in rows if class_key(r.name) not in labels)
        else:
            left_out["on images that have no labels"] += len(rows)
    if by_name and not by_image:
        raise InputError(f"{results}: none of its images, such as {name!r}, has labels in {root}")

    splits = {images[path].split for path in by_image} or {image.split for image in data.images}
    truth = {image.id: image.objects for image in data.images if image.split in splits}
    found = {
        images[path].id: as_detections(rows, labels, data.task) for path, rows in by_image.items()
    }
    report = score_objects(found, truth, data.classes)
    named = f" of {' and '.join(sorted(filter(None, splits)))}" if any(splits) else ""
    notes = [f"Scored {len(truth)} images{named}; {len(truth) - len(found)} have no results."]
    notes += [f"Left out {count} results {reason}." for reason, count in left_out.items()]
    if absent := [
        n for n, row in report.classes.items() if row["objects"] and not len(report.curves[n][0])
    ]:
        notes.append(
            f"No results for {', '.join(absent)}: they score 0. --classes leaves them out."
        )
    return report, notes


def _read_rows(results: Path) -> list[ResultRow]:
    if not results.exists():
        raise InputError(f"{results}: no such file or folder")
    if (results / "detections.csv").is_file():
        results /= "detections.csv"
    return list(read_table(results) if results.suffix.lower() == ".csv" else read_task1(results))
