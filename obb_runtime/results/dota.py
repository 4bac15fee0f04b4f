"""DOTA's result files: one per class, with a row per detection."""

import re
import zipfile
import zlib
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from urllib.parse import quote, unquote

from obb_runtime.errors import InputError
from obb_runtime.labels.formats.dota import one_word
from obb_runtime.labels.formats.text_rows import parse_rows
from obb_runtime.results.rows import ResultRow
from obb_runtime.structures import geometry
from obb_runtime.structures.objects import Detections
from obb_runtime.utils.files import find_files
from obb_runtime.utils.output import replacing
from obb_runtime.utils.reading import MAX_LABEL_BYTES, decode, numbers, read_text

TASK1_NAME = re.compile(r"Task1_(.+)\.txt", re.IGNORECASE)
UNSAFE_IN_A_FILE_NAME = re.compile(r'[%/\\:*?"<>|\x00-\x1f]')


def class_file_name(name: str, task: int = 1) -> str:
    safe = UNSAFE_IN_A_FILE_NAME.sub(lambda match: quote(match[0], safe=""), one_word(name))
    return f"Task{task}_{safe}.txt"


def result_rows(image_id: str, found: Detections, task: int = 1) -> list[str]:
    """One line per detection. Task 1 gives its corners, and Task 2 its upright bounds."""
    image_id = " ".join(image_id.split())  # a line break in a name must not start a row
    values = found.quads.reshape(-1, 8) if task == 1 else geometry.bounds(found.quads)
    template = "%s %.6f" + " %.2f" * values.shape[1] + "\n"
    rows = zip(found.scores.tolist(), values.tolist())
    return [template % (image_id, score, *row) for score, row in rows]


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
            archive.writestr(class_file_name(name, task), text or placeholder)


def read_task1(path: Path) -> Iterator[ResultRow]:
    """The rows of a Task1_<class>.txt file, or of all those in a folder or a zip."""
    is_empty = True
    for source, text in _task1_texts(path):
        if named := TASK1_NAME.fullmatch(source.name):
            is_empty, name = False, unquote(named[1])
            for place, fields in parse_rows(text)[1]:
                try:
                    if len(fields) < 10:
                        raise ValueError("expected an image, a score and 8 coordinates")
                    score, *corners = numbers(fields[-9:])
                except ValueError as error:
                    raise InputError(f"{source}, {place}: {error}") from error
                yield ResultRow(" ".join(fields[:-9]), name, score, corners)
    if is_empty:
        raise InputError(f"{path}: holds neither detections.csv nor Task1_<class>.txt files")


def _task1_texts(path: Path) -> Iterator[tuple[Path, str]]:
    if path.suffix.lower() != ".zip":
        paths = find_files(path, {".txt"}) if path.is_dir() else [path]
        yield from ((file, read_text(file)) for file in paths if TASK1_NAME.fullmatch(file.name))
        return
    try:
        with zipfile.ZipFile(path) as archive:
            for entry in archive.infolist():
                source = path / entry.filename
                if entry.file_size > MAX_LABEL_BYTES:
                    raise InputError(f"{source}: over the limit of {MAX_LABEL_BYTES >> 20} MB")
                if TASK1_NAME.fullmatch(source.name):
                    yield source, decode(archive.read(entry), source)
    except (zipfile.BadZipFile, zlib.error) as error:
        raise InputError(f"{path}: not a whole zip file ({error})") from error
