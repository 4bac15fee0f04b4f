"""The plots of a training run."""

from collections.abc import Mapping, Sequence

import numpy as np
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties, findfont, get_font

from obb_runtime.scoring.report import Report


def training_curves(losses: Sequence[Mapping[str, float]], report: Report | None) -> Figure:
    sheet = Figure((11, 4.5))
    left, right = sheet.subplots(1, 2)
    window = max(len(losses) // 100, 1)
    for name in losses[0] if losses else ():
        values = np.convolve([row[name] for row in losses], np.ones(window) / window, "valid")
        left.plot(np.arange(len(values)) + window, values, label=name)
    left.set(xlabel="step", ylabel="training loss", ylim=(0, None))
    left.legend()
    right.set(xlabel="recall", ylabel="precision", xlim=(0, 1), ylim=(0, 1.02))
    if report:
        lines, captions = [], []
        for name, caption in zip(report.classes, _captions(report)):
            if report.classes[name]["objects"]:
                lines += right.plot(*report.curves[name])
                captions.append(caption)
        right.legend(lines, captions)
    return sheet


def confusion_chart(report: Report) -> Figure:
    names, counts = [*_captions(report), "none"], report.confusion
    side = 3.5 + 0.45 * len(names)
    sheet = Figure((side, side))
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
    return sheet


def _captions(report: Report) -> list[str]:
    """Each class's name, or its number from 1 if the font lacks its script."""
    font = get_font(findfont(FontProperties()))
    return [
        name if all(font.get_char_index(ord(letter)) for letter in name) else f"class {number}"
        for number, name in enumerate(report.classes, 1)
    ]
