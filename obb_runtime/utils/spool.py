"""Rows kept on disk and read back by key, so that memory does not grow with a recording."""

import sqlite3
from collections.abc import Iterator
from pathlib import Path

import numpy as np

ROWS_IN_MEMORY = 50_000


class Spool:
    def __init__(self, path: Path, dtype: np.dtype) -> None:
        self.dtype, self._database = dtype, sqlite3.connect(path, isolation_level=None)
        self._database.executescript(
            "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF;"
            "CREATE TABLE parts (key INTEGER, rows BLOB); CREATE INDEX by_key ON parts (key);"
        )
        self._keys: list[np.ndarray] = []
        self._rows: list[np.ndarray] = []
        self._waiting = 0

    def add(self, keys: np.ndarray, rows: np.ndarray) -> None:
        if len(rows):
            self._keys.append(keys)
            self._rows.append(rows)
            self._waiting += len(rows) + 10  # an array has a cost of its own
        if self._waiting > ROWS_IN_MEMORY:
            self._flush()

    def __getitem__(self, key: int) -> Iterator[np.ndarray]:
        """In parts, in the order in which they were added."""
        self._flush()
        parts = self._database.execute("SELECT rows FROM parts WHERE key = ? ORDER BY rowid", [key])
        return (np.frombuffer(part, self.dtype) for (part,) in parts)

    def __iter__(self) -> Iterator[int]:
        self._flush()
        keys = self._database.execute("SELECT DISTINCT key FROM parts ORDER BY key")
        return (key for (key,) in keys.fetchall())

    def close(self) -> None:
        self._database.close()

    def _flush(self) -> None:
        if not self._rows:
            return
        keys = np.concatenate(self._keys)
        rows = np.frombuffer(b"".join(part.tobytes() for part in self._rows), self.dtype)
        order = np.argsort(keys, kind="stable")
        names, starts = np.unique(keys[order], return_index=True)
        parts = (part.tobytes() for part in np.split(rows[order], starts[1:]))
        try:
            self._database.executemany(
                "INSERT INTO parts VALUES (?, ?)", zip(names.tolist(), parts)
            )
        except sqlite3.OperationalError as error:
            raise OSError(f"Cannot keep the tracks on disk: {error}") from error
        self._keys, self._rows, self._waiting = [], [], 0
