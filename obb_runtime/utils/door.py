"""The one way by which a command's output reaches the user's folders.

A command writes into a hidden draft, under a lock. The draft then takes the place of that command's
earlier results. No input is changed, and nor is a file that we did not write or that was edited.
"""

import shutil
from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import KW_ONLY, dataclass
from pathlib import Path
from typing import Any, Self

from filelock import FileLock, Timeout

from obb_runtime.errors import InputError
from obb_runtime.utils.output import make_writable_folder
from obb_runtime.utils.receipts import HIDDEN, Receipts, digest, read_receipt, write_receipt
from obb_runtime.utils.sequences import listed

UNFINISHED = "unfinished"
SCRATCH = ".scratch"  # begins the name of anything in a draft that is no result
MOST_NAMED = 3


@dataclass
class Door:
    """Enter it, and write under `draft`. Afterwards the files are in `place`.

    Args:
        inputs: the files and folders that the command reads.
        names: patterns for what a long job will write. What stands in their way is refused before
            the work, and if the job fails, what it has done is kept in UNFINISHED.
        only: the one file that is asked for, where the folder is not the command's own.
        adds: whether earlier results stay beside the new ones, and are never replaced.
        resumes: None for a job that cannot go on after a failure. Otherwise whether it does now.
    """

    folder: Path
    command: str
    overwrite: bool
    _: KW_ONLY
    inputs: Iterable[Path | None] = ()
    names: Collection[str] = ()
    only: str | None = None
    adds: bool = False
    resumes: bool | None = None

    def __post_init__(self) -> None:
        self.is_whole = True  # the command clears it if it ends early
        self.place = self.folder
        key, hidden = self.only or self.command, self.folder / HIDDEN
        self.draft, self._receipt = hidden / f"{key}.draft", hidden / f"{key}.json"
        self._lock = FileLock(hidden / f"{self.only or 'folder'}.lock", blocking=False)
        self._inputs = {path.resolve() for path in self.inputs if path}

    def __enter__(self) -> Self:
        self._refuse_inputs()
        make_writable_folder(self.folder)
        try:
            self._lock.acquire()
        except Timeout:
            target = self.folder / (self.only or "")
            raise InputError(f"{target}: another obb command is writing there") from None
        try:
            self._earlier = read_receipt(self._receipt)
            self._refuse_clashes()
            if not self.resumes:
                shutil.rmtree(self.draft, ignore_errors=True)  # of a run that was killed
            self.draft.mkdir(exist_ok=True)
        except BaseException:
            self._release()
            raise
        return self

    def __exit__(self, kind: Any, error: BaseException | None, traceback: Any) -> None:
        try:
            if not error:
                self._publish()
            elif self.names and self.resumes is None and self._drafted():
                with suppress(OSError, InputError):  # then it stays where it is
                    self._set_aside()
                error.add_note(f"What was done is in {self.place}")
        finally:
            self._release()

    def store(self, name: str) -> Path:
        """A hidden place for work that outlives a failed run. The command removes it."""
        return self.folder / HIDDEN / name

    def publish_so_far(self) -> None:
        """For a job with no end, whose draft so far then takes the place of earlier results."""
        self._swap(self._drafted(), self._superseded())
        self._earlier = read_receipt(self._receipt)
        self.draft.mkdir()

    def _refuse_inputs(self) -> None:
        folder = self.folder.resolve()
        for path in self._inputs if not self.only else ():
            if path.is_dir() and path.is_relative_to(folder):
                raise InputError(f"{self.folder}: holds the input {path}. Choose another folder.")

    def _refuse_clashes(self) -> None:
        if self.only:
            expected = [self.only] if (self.folder / self.only).exists() else []
            if expected and not self.overwrite:
                path = self.folder / self.only
                raise InputError(f"{path}: exists. Choose another name, or give --overwrite.")
        else:
            self._refuse_unasked()
            paths = (path for name in self.names for path in self.folder.glob(name))
            expected = [_name(path, self.folder) for path in paths if path.is_file()]
        superseded = [] if self.adds else self._superseded()
        self._refuse_replacing([*expected, *superseded])

    def _refuse_unasked(self) -> None:
        if self.overwrite or self.resumes:
            return
        if self.resumes is not None and self._drafted():
            raise InputError(f"{self.folder}: holds a killed run. Give --resume, or --overwrite.")
        if any(not path.name.startswith(".") for path in self.folder.iterdir()):
            raise InputError(
                f"{self.folder}: is not empty. Choose another folder, or give --overwrite."
            )

    def _refuse_replacing(self, names: Iterable[str]) -> None:
        paths, receipts = [self.folder / name for name in dict.fromkeys(names)], Receipts()
        for path in paths:
            if path.resolve() in self._inputs:
                raise InputError(f"{path}: is an input, and would be replaced. Write elsewhere.")
        if theirs := [str(path) for path in paths if not receipts.vouch_for(path)]:
            raise InputError(
                f"{listed(theirs, MOST_NAMED)}: not written by this command, or changed since, and "
                "so never replaced. Move or delete that, or write elsewhere."
            )

    def _superseded(self) -> list[str]:
        """The earlier results that are still there. Those that are now inputs stay."""
        paths = {name: self.folder / name for name in self._earlier}
        return [
            n for n, path in paths.items() if path.exists() and path.resolve() not in self._inputs
        ]

    def _drafted(self) -> dict[str, Path]:
        """All but the scratch files."""
        files = {_name(path, self.draft): path for path in self.draft.rglob("*") if path.is_file()}
        return {name: path for name, path in files.items() if not name.startswith(SCRATCH)}

    def _publish(self) -> None:
        superseded = [] if self.adds else self._superseded()
        if not self.is_whole and not all(map(_is_set_aside, superseded)):
            self._set_aside()
            return
        try:
            self._swap(self._drafted(), superseded)
        except InputError as error:
            if self.names:
                self._set_aside()
                error.add_note(f"The new results are in {self.place}")
            raise

    def _set_aside(self) -> None:
        self.place = self.draft
        files = {f"{UNFINISHED}/{name}": path for name, path in self._drafted().items()}
        self._swap(files, [name for name in self._superseded() if _is_set_aside(name)])
        self.place = self.folder / UNFINISHED

    def _swap(self, files: dict[str, Path], superseded: list[str]) -> None:
        digests = {name: digest(path) for name, path in files.items()}
        there = [name for name in files if (self.folder / name).exists()]
        for name in there:
            path = self.folder / name
            if name not in superseded and path.is_file() and digest(path) == digests[name]:
                del files[name], digests[name]  # equal already, so it stays whose it is
            elif self.adds:
                raise InputError(f"{path}: holds another picture. Choose another folder.")
        replaced = dict.fromkeys([*superseded, *(name for name in there if name in files)])
        self._refuse_replacing(replaced)  # again, since the work may have taken hours

        # The receipt goes first, while a full disk can still cost nothing.
        kept = {name: value for name, value in self._earlier.items() if name not in replaced}
        write_receipt(self._receipt, kept | digests)
        for name in replaced:
            (self.folder / name).unlink()
        for name, path in files.items():
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            path.replace(self.folder / name)
        for inner in sorted(
            {p for name in replaced for p in Path(name).parents[:-1]}, reverse=True
        ):
            with suppress(OSError):  # unless it holds something
                (self.folder / inner).rmdir()
        shutil.rmtree(self.draft)

    def _release(self) -> None:
        if not (self.names and self._drafted()):
            shutil.rmtree(self.draft, ignore_errors=True)
        with suppress(OSError):  # while it is held, so that nobody else's lock is lost
            Path(self._lock.lock_file).unlink()
        self._lock.release()
        with suppress(OSError):  # unless it holds a receipt
            self.draft.parent.rmdir()


def _name(path: Path, folder: Path) -> str:
    return path.relative_to(folder).as_posix()


def _is_set_aside(name: str) -> bool:
    return name.startswith(f"{UNFINISHED}/")


def file_door(path: Path, overwrite: bool, inputs: Iterable[Path | None]) -> Door:
    return Door(path.parent, "", overwrite, inputs=inputs, only=path.name)


def refuse_inside(folder: Path, data: Path) -> None:
    if folder.resolve().is_relative_to(data.resolve()):
        raise InputError(f"{folder}: is inside {data}, where it would be taken for more data")
