"""Choosing, renaming and merging classes."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from obb_runtime.errors import InputError

WORD_GAPS = re.compile(r"[\s_-]+")


@lru_cache(maxsize=4096)
def class_key(name: str) -> str:
    """What two spellings of one class have in common: "Storage tank" is "storage-tank"."""
    return WORD_GAPS.sub("-", name.strip().casefold())


def choose_classes(
    wanted: str | Sequence[str] | None, known: Iterable[str], allow_unknown: bool = False
) -> dict[str, list[str]]:
    """Each wanted class, with the other names that it takes in. All of `known` if none is named.

    An entry is a known class, or `new=old,older`. With `allow_unknown`, one known name in an
    entry is enough, since the others may be those of a detector's results.
    """
    spelling = {class_key(name): name for name in known}
    if not wanted:
        return {name: [] for name in spelling.values()}

    def refuse(name: str) -> InputError:
        return InputError(f"No class {name!r}. The classes are {', '.join(spelling.values())}.")

    chosen: dict[str, list[str]] = {}
    spelt: dict[str, str] = {}
    for entry in [wanted] if isinstance(wanted, str) else map(str, wanted):
        if class_key(entry) in spelling:
            name = spelling[class_key(entry)]
            members = [name]
        elif "=" not in entry:
            raise refuse(entry)
        else:
            name, members = _split_entry(entry)
            unknown = [member for member in members if class_key(member) not in spelling]
            has_labels = class_key(name) in spelling or len(unknown) < len(members)
            if unknown and not (allow_unknown and has_labels):
                raise refuse(unknown[0])
        chosen.setdefault(spelt.setdefault(class_key(name), name), []).extend(members)
    _refuse_shared_members(chosen)
    return {name: [] if members == [name] else members for name, members in chosen.items()}


def _split_entry(entry: str) -> tuple[str, list[str]]:
    name, _, listed = entry.partition("=")
    name, *members = (" ".join(part.split()) for part in [name, *listed.split(",")])
    if not name or not all(members):
        raise InputError(f"{entry!r} lacks a name. Write it like car=small-vehicle,van.")
    return name, members


def _refuse_shared_members(chosen: dict[str, list[str]]) -> None:
    owners: dict[str, str] = {}
    for name, members in chosen.items():
        for member in members:
            if (owner := owners.setdefault(class_key(member), name)) != name:
                raise InputError(f"The class {member!r} is given to both {owner} and {name}.")
