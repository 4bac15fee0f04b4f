"""What a survey keeps so that it can be counted again: its site, and its tracks in SQLite."""

import hashlib
import json
import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import asdict, dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

import numpy as np

from obb_runtime.errors import InputError
from obb_runtime.ground.site import Site
from obb_runtime.ground.site_file import load_site, save_site
from obb_runtime.structures.road_users import kind_of
from obb_runtime.structures.task import Task
from obb_runtime.tracking.trajectory import Track, Trajectory
from obb_runtime.traffic.clock import Clock
from obb_runtime.traffic.coverage import Coverage, Span
from obb_runtime.traffic.doubts import Doubts

FORMAT_VERSION = 1
TRACKS, SITE = NAMES = "kept/tracks.db", "kept/site.yaml"
RATE = 10  # about so many samples a second are kept
SAMPLE = np.dtype(
    [("frames", "<i4"), ("centres", "<f8", 2), ("velocities", "<f4", 2), ("axes", "<f4"),
     ("is_seen", "?")]
)  # fmt: skip
SCHEMA = """
    PRAGMA journal_mode = OFF;
    CREATE TABLE facts (json TEXT);
    CREATE TABLE tracks (
        number INTEGER PRIMARY KEY, label INTEGER, has_front INTEGER, pieces INTEGER, length REAL,
        width REAL, samples BLOB
    );
    CREATE TABLE thumbnails (number INTEGER PRIMARY KEY, jpeg BLOB);
"""


@dataclass(frozen=True)
class Facts:
    files: list[str]
    classes: list[str]
    task: Task
    rate: float  # of the frames that were looked at
    pixel_aspect: float
    clock: Clock
    coverage: Coverage
    doubts: Doubts  # before they are weighed
    site_fields: dict[str, Any]  # as the user gave them, for the site page

    @property
    def step(self) -> int:
        return max(round(self.rate / RATE), 1)


def keep(out: Path, facts: Facts, site: Site, tracks: Iterable[tuple[Trajectory, bytes]]) -> None:
    """Each track comes with its thumbnail."""
    save_site(site, out / SITE)
    digest = hashlib.sha256()
    try:
        with closing(sqlite3.connect(out / TRACKS)) as database, database:
            database.executescript(SCHEMA)
            for number, (one, jpeg) in enumerate(tracks):
                thin = one.thinned(facts.step)
                samples = np.empty(len(thin.frames), SAMPLE)
                for name in SAMPLE.names or ():
                    samples[name] = getattr(thin, name)
                digest.update(samples["frames"].tobytes())
                row = number, one.label, one.has_front, one.pieces, *one.size_lw.tolist()
                database.execute("INSERT INTO tracks VALUES (?,?,?,?,?,?,?)", (*row, samples.data))
                database.execute("INSERT INTO thumbnails VALUES (?, ?)", (number, jpeg))
            # The letter stops a spreadsheet from reading it as a number.
            marks = {"format_version": FORMAT_VERSION, "name": f"s{digest.hexdigest()[:8]}"}
            text = json.dumps(marks | asdict(facts), default=str)
            database.execute("INSERT INTO facts VALUES (?)", [text])
    except sqlite3.OperationalError as error:
        raise OSError(f"Cannot keep the tracks on disk: {error}") from error


class Kept:
    """Iterating gives its tracks. Their accelerations and bounds are not kept, and are zero."""

    def __init__(self, folder: Path, database: sqlite3.Connection) -> None:
        self._database = database
        fields = json.loads(database.execute("SELECT json FROM facts").fetchone()[0])
        if (version := fields.pop("format_version")) > FORMAT_VERSION:
            raise InputError(f"{folder / TRACKS}: has format {version}. Upgrade obb-plugins.")
        self.name, self.facts = fields.pop("name"), _facts_from(fields)
        self.site, self.rate = load_site(folder / SITE), self.facts.rate / self.facts.step

    def __len__(self) -> int:
        return self._database.execute("SELECT count(*) FROM tracks").fetchone()[0]

    def __iter__(self) -> Iterator[Track]:
        return map(self._track, self._database.execute("SELECT * FROM tracks ORDER BY number"))

    def __getitem__(self, number: int) -> Trajectory:
        rows = self._database.execute("SELECT * FROM tracks WHERE number = ?", [number])
        return self._track(rows.fetchone()).trajectory

    def thumbnails(self) -> Mapping[int, bytes]:
        return dict(self._database.execute("SELECT * FROM thumbnails"))

    def _track(self, row: tuple) -> Track:
        number, label, has_front, pieces, length, width, blob = row
        samples = np.frombuffer(blob, SAMPLE)
        zeros = np.zeros((len(samples), 4))
        trajectory = Trajectory(
            label=label,
            kind=kind_of(self.facts.classes[label]),
            size_lw=np.array([length, width]),
            frames=samples["frames"].astype(int),
            seconds=samples["frames"] / self.rate,
            centres=samples["centres"].copy(),
            velocities=samples["velocities"].astype(float),
            accelerations=zeros[:, :2],
            axes=samples["axes"].astype(float),
            has_front=bool(has_front),
            bounds=zeros,
            is_seen=samples["is_seen"].copy(),
            pieces=pieces,
        )
        return Track(number, trajectory)


@contextmanager
def opening(folder: Path) -> Iterator[Kept]:
    if not (path := folder / TRACKS).is_file():
        raise InputError(
            f"{folder}: has no {TRACKS}. Name the --out of `obb survey` or `obb track`."
        )
    address = f"{path.absolute().as_uri()}?mode=ro"
    # Threads share it, and so must not share its statements.
    reader = sqlite3.connect(address, uri=True, check_same_thread=False, cached_statements=0)
    with closing(reader) as database:
        try:
            try:
                kept = Kept(folder, database)
            except InputError:
                raise
            except (ValueError, TypeError, LookupError, AttributeError) as error:
                raise sqlite3.DatabaseError(error) from error
            yield kept
        except sqlite3.DatabaseError as error:
            raise InputError(f"{path}: is damaged ({error})") from error


def _facts_from(fields: dict[str, Any]) -> Facts:
    minutes, start = fields["clock"]
    spans = [Span(*span) for span in fields["coverage"]["spans"]]
    built: dict[str, Any] = {
        "task": Task(fields["task"]),
        "clock": Clock(minutes, start and datetime.fromisoformat(start)),
        "coverage": Coverage(**fields["coverage"] | {"spans": spans}),
        "doubts": Doubts(**fields["doubts"]),
    }
    return Facts(**fields | built)
