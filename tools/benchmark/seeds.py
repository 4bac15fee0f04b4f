"""Running each row of a comparison with the same seeds, and the table of what they scored."""

import json
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import numpy as np

SEEDS = (0, 1, 2)
FIGURES_FILE = "figures.json"

type Results = dict[str, list[dict]]


def run_seeds(
    run: Callable[[str, int, Path], None], rows: Sequence[str], out: Path, jobs: int | None = None
) -> Results:
    """`run` leaves FIGURES_FILE in the folder that it is given. A finished run is not redone."""
    files = {(row, seed): out / f"{row}-{seed}" / FIGURES_FILE for seed in SEEDS for row in rows}
    with ProcessPoolExecutor(jobs, get_context("spawn")) as pool:
        missing = [(*key, file.parent) for key, file in files.items() if not file.exists()]
        for job in [pool.submit(run, *arguments) for arguments in missing]:
            job.result()
    return {row: [json.loads(files[row, seed].read_text()) for seed in SEEDS] for row in rows}


def table(results: Results, columns: dict[str, str]) -> str:
    def cell(runs: list[dict], key: str) -> str:
        values = np.array([figures[key] for figures in runs], float)
        return f"{values.mean():.3f} ± {values.std(ddof=1):.3f}"

    rows = [["", *columns.values()], ["---"] * (len(columns) + 1)]
    rows += [[name, *(cell(runs, key) for key in columns)] for name, runs in results.items()]
    return "".join(f"| {' | '.join(row)} |\n" for row in rows)
