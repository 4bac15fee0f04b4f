"""Which files our commands wrote, kept beside them, so that no other file is ever replaced."""

import hashlib
import json
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from obb_runtime.errors import InputError
from obb_runtime.utils.output import write_text
from obb_runtime.utils.reading import read_json

HIDDEN = ".obb"

# From each file's path within the output folder to the digest of what was written there.
type Receipt = dict[str, str]


def digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def digest_of(facts: Iterable[object]) -> str:
    return hashlib.sha256(repr(list(facts)).encode()).hexdigest()


def read_receipt(path: Path) -> Receipt:
    receipt = read_json(path) if path.exists() else {}
    if not isinstance(receipt, dict) or not all(map(_stays_inside, receipt)):
        raise InputError(f"{path}: is damaged. Delete it, or choose another place for the output.")
    return receipt


def write_receipt(path: Path, receipt: Receipt) -> None:
    write_text(path, json.dumps(receipt, indent=0))


def _stays_inside(name: str) -> bool:
    return not Path(name).anchor and ".." not in Path(name).parts


class Receipts:
    """Those of all commands, since one's output may lie in another's, as an export in a run."""

    def __init__(self) -> None:
        self._in = cache(_receipts_in)

    def vouch_for(self, path: Path) -> bool:
        """Whether one of our commands wrote this file, and it is still as written."""
        path = path.absolute()
        written = [
            receipt.get(path.relative_to(folder).as_posix())
            for folder in path.parents
            for receipt in self._in(folder)
        ]
        return any(written) and path.is_file() and digest(path) in written


def _receipts_in(folder: Path) -> list[Receipt]:
    return [read_receipt(path) for path in (folder / HIDDEN).glob("*.json")]
