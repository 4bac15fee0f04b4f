"""Finding files, and writing them so that a failure leaves nothing that looks whole."""

import os
import re
import shutil
import tempfile
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from obb_runtime.errors import InputError


def natural_order(path: Path | str) -> list[str | int]:
    """A sort key under which frame2 comes before frame10."""
    parts = re.split(r"(\d+)", str(path))
    return [int(part) if index % 2 else part for index, part in enumerate(parts)]


def find_files(folder: Path, suffixes: Collection[str]) -> list[Path]:
    """Files at any depth, in natural order, through links and without hidden ones."""
    found, visited = [], set()
    for parent, folders, names in os.walk(folder, followlinks=True):
        real = os.path.realpath(parent)
        if real in visited:
            folders.clear()
            continue
        visited.add(real)
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        found += [Path(parent, name) for name in names if not name.startswith(".")]
    return sorted((path for path in found if path.suffix.lower() in suffixes), key=natural_order)


def unique_names(paths: Sequence[Path]) -> list[str]:
    """A name for each relative path: without its suffix, unless another would then be equal."""
    stems = [path.with_suffix("").as_posix() for path in paths]
    taken = Counter(name.casefold() for name in [*stems, *(path.as_posix() for path in paths)])
    return [s if taken[s.casefold()] == 1 else path.as_posix() for s, path in zip(stems, paths)]


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a temporary name, which becomes `path` only if the block ends without an error."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.partial")
    try:
        yield partial
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


@contextmanager
def writing_text(path: Path) -> Iterator[TextIO]:
    # The error handler passes on the bytes of a file name that is not UTF-8.
    with (
        replacing(path) as partial,
        partial.open("w", encoding="utf-8", errors="surrogateescape", newline="") as file,
    ):
        yield file


def write_text(path: Path, text: str) -> None:
    with writing_text(path) as file:
        file.write(text)


def copy_file(source: Path, path: Path) -> None:
    with replacing(path) as partial:
        shutil.copyfile(source, partial)


def make_writable_folder(folder: Path) -> None:
    """Create a folder and prove that it takes files, before any long work that would be lost."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise InputError(f"{folder}: cannot write there ({error.strerror})") from error


def claim_folder(folder: Path, overwrite: bool, apart_from: Path | None = None) -> None:
    """Make an output folder, refusing one that already holds something or lies in the input."""
    if apart_from and folder.resolve().is_relative_to(apart_from.resolve()):
        raise InputError(
            f"{folder}: is inside {apart_from}, which would then hold everything twice"
        )
    make_writable_folder(folder)
    if not overwrite and any(not path.name.startswith(".") for path in folder.iterdir()):
        raise InputError(f"{folder}: is not empty. Choose another folder, or give --overwrite.")


def claim_file(path: Path, overwrite: bool) -> None:
    make_writable_folder(path.parent)
    if path.exists() and not overwrite:
        raise InputError(f"{path}: exists. Choose another name, or give --overwrite.")
