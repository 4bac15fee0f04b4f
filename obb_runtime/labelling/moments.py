"""The chosen frames with their neighbours, and whether the camera stood still through them."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from obb_runtime.errors import InputError
from obb_runtime.ground.registration import Registrar
from obb_runtime.ground.site_file import reference_pixels
from obb_runtime.labelling.choosing import choose_times
from obb_runtime.labelling.motion import Clip, small_grey, unexplained_movers
from obb_runtime.media.images import squared, write_image
from obb_runtime.media.picture import Bitmap
from obb_runtime.media.recording import Recording
from obb_runtime.structures import geometry
from obb_runtime.structures.objects import Detections
from obb_runtime.utils.progress import Progress

FRAMES, VAL_EVERY = 48, 8
NEIGHBOURS = np.array([-0.2, -0.1, 0, 0.1, 0.2])  # seconds
FARTHEST_NEIGHBOUR = 1.1
WORKING_SIDE = 960
# Shares of the frame's width by which the view is off. The first is a sway that tracking must
# take out, and the second another view.
SWAYING, PANNING = 0.003, 0.06
FEWEST_WITH_TRAFFIC = 3


class Moment(NamedTuple):
    name: str
    clip: Clip
    shift: np.ndarray  # from its pixels to the reference's, or NaN if it does not fit that

    @property
    def seconds(self) -> float:
        return self.clip.seconds[self.clip.middle]


def save_moments(
    recording: Recording, first: Bitmap, reference: bytes, out: Path, progress: Progress
) -> dict[Path, Moment]:
    """By the path under `out` of each one's picture."""
    progress.show("Choosing frames", 0)
    times = recording.times()
    chosen = choose_times(recording, times, FRAMES)
    registrar, moments = Registrar(reference_pixels(reference), first.size_wh), {}
    read = progress.over(
        "Choosing frames", _read_moments(recording, times, chosen, registrar), FRAMES
    )
    for number, (moment, pixels) in enumerate(read):
        write_image(path := out / split_of(number) / f"{moment.name}.jpg", pixels)
        moments[path] = moment
    return moments


def split_of(number: int) -> str:
    return "val" if number % VAL_EVERY == VAL_EVERY // 2 else "train"


def _read_moments(
    recording: Recording, times: np.ndarray, chosen: np.ndarray, registrar: Registrar
) -> Iterator[tuple[Moment, np.ndarray]]:
    """Each with its picture, in square pixels."""
    windows = [_window(times, seconds) for seconds in chosen]
    pictures = recording.pictures_at(np.unique(np.concatenate(windows)))
    held: dict[float, Bitmap] = {}
    for seconds, window in zip(chosen, windows):
        while max(held, default=-1) < window[-1] and (picture := next(pictures, None)):
            held[picture.seconds or 0] = picture
        held = {time: picture for time, picture in held.items() if time >= window[0]}
        if not (middle := held.get(seconds)):
            continue
        there = [time for time in window if time in held and held[time].size_wh == middle.size_wh]
        greys = [small_grey(held[time], WORKING_SIDE) for time in there]
        pixels = squared(middle.pixels, middle.pixel_aspect)
        clip = Clip(greys, there, there.index(seconds), greys[0].shape[1] / pixels.shape[1])
        to_reference = registrar(middle.pixels, Detections.empty().quads)
        centre, shift = np.divide(middle.size_wh, 2), np.full(2, np.nan)
        if to_reference is not None:
            shift = geometry.transform_points(centre, to_reference) - centre
        name = middle.id.replace("/", "_") + "_square" * (middle.pixel_aspect != 1)
        yield Moment(name, clip, shift * (middle.pixel_aspect, 1)), pixels


def sways(moments: list[Moment], width: int) -> bool:
    return bool((_offsets(moments, width) > SWAYING).any())


def refuse_unfit_view(moments: list[Moment], width: int) -> None:
    if (_offsets(moments, width) > PANNING).sum() > max(len(moments) / 10, 1):
        raise InputError(
            "The camera pans, zooms or travels, and one view of the ground cannot hold for it. "
            "Cut out a part in which it stands still."
        )
    with_traffic = sum(len(unexplained_movers(one.clip, np.zeros((0, 4)))) > 0 for one in moments)
    if with_traffic < FEWEST_WITH_TRAFFIC:
        raise InputError(
            "No moving traffic was seen, and the camera is found from how cars move. Use a "
            "recording with traffic, of one frame a second or more."
        )


def _offsets(moments: list[Moment], width: int) -> np.ndarray:
    """From their usual view, since the reference may be of another day."""
    shifts = np.array([one.shift for one in moments if np.isfinite(one.shift).all()])
    if not len(shifts):
        return shifts
    return np.linalg.norm(shifts - np.median(shifts, axis=0), axis=1) / width


def _window(times: np.ndarray, seconds: float) -> list[float]:
    middle = np.searchsorted(times, seconds)
    rows = np.searchsorted(times, seconds + NEIGHBOURS - 1e-4)
    rows[[0, -1]] = min(rows[0], middle - 1), max(rows[-1], middle + 1)
    near = times[np.unique(rows.clip(0, len(times) - 1))]
    return near[abs(near - seconds) <= FARTHEST_NEIGHBOUR].tolist()
