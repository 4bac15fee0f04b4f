"""The plots that the commands save."""

import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

import matplotlib
import numpy as np
from matplotlib.figure import Figure

from obb_runtime.files import replacing
from obb_runtime.scoring.report import Report


@contextmanager
def figure(path: Path, width: float, height: float) -> Iterator[Figure]:
    # Without this, a class name with two dollar signs would be read as a formula.
    with matplotlib.rc_context({"text.parse_math": False}), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph")
        yield (sheet := Figure((width, height), layout="constrained"))
        with replacing(path) as partial:
            sheet.savefig(partial, format="png", dpi=110)


def plot_heading_rose(path: Path, headings: np.ndarray) -> None:
    with figure(path, 5, 5) as sheet:
        axes = sheet.add_subplot(projection="polar", theta_direction=-1)
        step = 2 * np.pi / 36
        axes.hist(
            (headings + step / 2) % (2 * np.pi) - step / 2, list((np.arange(37) - 0.5) * step)
        )
        axes.set_title("Where the fronts point, as on the screen")


def plot_curves(path: Path, losses: Sequence[Mapping[str, float]], report: Report | None) -> None:
    with figure(path, 11, 4.5) as sheet:
        left, right = sheet.subplots(1, 2)
        window = max(len(losses) // 100, 1)
        for name in losses[0] if losses else ():
            values = np.convolve([row[name] for row in losses], np.ones(window) / window, "valid")
            left.plot(np.arange(len(values)) + window, values, label=name)
        left.set(xlabel="step", ylabel="training loss", ylim=(0, None))
        left.legend()
        right.set(xlabel="recall", ylabel="precision", xlim=(0, 1), ylim=(0, 1.02))
        if report:
            names = [name for name, row in report.classes.items() if row["objects"]]
            right.legend([right.plot(*report.curves[name])[0] for name in names], names)


def plot_confusion(path: Path, report: Report) -> None:
    names, counts = [*report.classes, "none"], report.confusion
    side = 3.5 + 0.45 * len(names)
    with figure(path, side, side) as sheet:
        axes = sheet.subplots()
        shares = counts / np.maximum(counts.sum(axis=1, keepdims=True), 1)
        axes.imshow(shares, cmap="Blues", vmin=0, vmax=1)
        for row, column in zip(*counts.nonzero()):
            colour = "white" if shares[row, column] > 0.5 else "black"
            axes.text(column, row, counts[row, column], ha="center", va="center", color=colour)
        axes.set_xticks(range(len(names)), names, rotation=45, ha="right")
        axes.set_yticks(range(len(names)), names)
        title = f"At scores of {report.score_threshold:.2f} and over"
        axes.set(xlabel="found as", ylabel="labelled as", title=title)
