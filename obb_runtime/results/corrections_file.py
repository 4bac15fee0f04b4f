"""corrections.csv, which the review page saves and a person may type."""

from collections.abc import Sequence
from pathlib import Path

from obb_runtime.errors import InputError
from obb_runtime.ground.site import Site
from obb_runtime.labels.classes import class_key
from obb_runtime.results.kept import Kept
from obb_runtime.structures.road_users import PEDESTRIAN, kind_of
from obb_runtime.traffic.corrections import Added, Corrections
from obb_runtime.traffic.events import BACKWARD, FORWARD
from obb_runtime.utils.csv_reading import decimals, read_csv

ACTIONS = "class", "movement", "delete", "join", "add"
COLUMNS = (
    "action", "track", "class", "entry", "exit", "with", "line", "direction", "seconds", "survey",
)  # fmt: skip
MOST_ROWS = 100_000


def read_corrections(path: Path, kept: Kept, site: Site, classes: Sequence[str]) -> Corrections:
    corrections, tracks = Corrections(), len(kept)
    for place, cells in read_csv(path, ["action"]):
        # An apostrophe before a name keeps a spreadsheet from running it.
        row = {name: cells.get(name, "").removeprefix("'") for name in COLUMNS}
        row["action"] = row["action"].casefold()
        try:
            if len(corrections.rows) >= MOST_ROWS:
                raise ValueError(f"is over the limit of {MOST_ROWS:,} corrections")
            if row["survey"].casefold() not in ("", kept.name):
                raise ValueError("was made for another survey, whose tracks have other numbers")
            if row["action"] == "add":
                corrections.added.append(_added(row, site, classes, kept.facts.coverage.duration))
            else:
                _change(corrections, row, site, classes, tracks)
        except ValueError as error:
            raise InputError(f"{path}, {place}: {error}") from error
        corrections.rows.append(row)
    turning = [corrections.labels.get(track, kept[track].label) for track in corrections.arms]
    turning += [one.label for one in corrections.added if one.arms]
    if any(kind_of(classes[label]) == PEDESTRIAN for label in turning):
        raise InputError(f"{path}: gives a pedestrian a movement, but they count only at lines")
    return corrections


def _change(
    corrections: Corrections, row: dict[str, str], site: Site, classes: Sequence[str], tracks: int
) -> None:
    def track(column: str) -> int:
        (number,) = decimals(row, [column])
        if not number.is_integer() or not 0 <= number < tracks:
            raise ValueError(f"the survey has no track {row[column]}")
        return int(number)

    match ACTIONS[_which(row, "action", ACTIONS)]:
        case "class":
            corrections.labels[track("track")] = _which(row, "class", classes)
        case "movement":
            corrections.arms[track("track")] = _arms(row, site)
        case "delete":
            corrections.deleted.add(track("track"))
        case "join":
            corrections.joins.append((track("track"), track("with")))


def _added(row: dict[str, str], site: Site, classes: Sequence[str], duration: float) -> Added:
    (seconds,), crossing = decimals(row, ["seconds"]), None
    if not 0 <= seconds <= duration:
        raise ValueError(f"{seconds:g} s is not within the recording's {duration:.0f} s")
    if row["line"]:
        direction = (FORWARD, BACKWARD)[_which(row, "direction", (FORWARD, BACKWARD))]
        crossing = _which(row, "line", [line.name for line in site.lines]), direction
    arms = _arms(row, site) if row["entry"] or row["exit"] or not crossing else None
    return Added(_which(row, "class", classes), seconds, arms, crossing)


def _arms(row: dict[str, str], site: Site) -> tuple[int, int]:
    names = [arm.name for arm in site.arms]
    return _which(row, "entry", names), _which(row, "exit", names)


def _which(row: dict[str, str], column: str, names: Sequence[str]) -> int:
    """Letter case counts only where two names differ in nothing else."""
    if (name := row[column]) in names:
        return names.index(name)
    alike = [number for number, other in enumerate(names) if class_key(other) == class_key(name)]
    if len(alike) != 1:
        known = ", ".join(map(repr, names)) or "which there are none"
        raise ValueError(f"the {column} {name!r} is not one of {known}")
    return alike[0]
