"""Choosing the frames of a video that are most worth labelling."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import cv2
import numpy as np

from obb_runtime.errors import InputError
from obb_runtime.media.display import Frame
from obb_runtime.media.images import read_image, squared, write_image
from obb_runtime.media.picture import frame_id
from obb_runtime.media.video import Video

THUMBNAIL_WH = (96, 54)
CANDIDATES_PER_FRAME = 10
# A mean difference in grey levels below which two thumbnails show the same frame.
SAME_FRAME = 0.05


def write_varied_frames(video: Path, out: Path, count: int, unlike: Sequence[Path] = ()) -> int:
    """Write up to `count` frames that differ most from each other and from `unlike`."""
    source, enough = Video(video), count * CANDIDATES_PER_FRAME
    # Key frames decode many times faster, and a long video has enough of them.
    for key_frames_suffice in (True, False):
        candidates = _thumbnails(_frames(source, key_frames_suffice), enough)
        if len(candidates) >= 3 * (count + len(unlike)):
            break
    taken = [_thumbnail(read_image(path)) for path in unlike]
    chosen = {list(candidates)[row] for row in _farthest(list(candidates.values()), taken, count)}
    for frame in _frames(source, key_frames_suffice):
        if frame.number in chosen:
            # A model is shown square pixels, so it must learn from them. The longer name keeps
            # their labels from being scored against results in the video's own pixels.
            aspect = frame.display.pixel_aspect
            name = frame_id(video.stem, frame.number) + "_square" * (aspect != 1)
            write_image(out / f"{name}.jpg", squared(frame.pixels(), aspect))
    return len(chosen)


def _frames(video: Video, key_frames_suffice: bool) -> Iterator[Frame]:
    """What there is of a video that is cut off is as good to label."""
    is_cut_off = video.timeline.is_cut_off
    try:
        yield from video.frames(key_frames_suffice)
    except InputError:
        if not is_cut_off:
            raise


def _thumbnail(image: np.ndarray) -> np.ndarray:
    small = cv2.resize(image, THUMBNAIL_WH, interpolation=cv2.INTER_AREA)
    return small.mean(axis=2, dtype=np.float32).ravel()


def _thumbnails(frames: Iterator[Frame], enough: int) -> dict[int, np.ndarray]:
    """Evenly spaced, and between `enough` and twice as many, however long the video is."""
    kept, step = {}, 1
    for place, frame in enumerate(frames):
        if place % step == 0:
            kept[frame.number] = _thumbnail(frame.pixels())
        if len(kept) >= 2 * enough:
            step *= 2
            kept = dict(list(kept.items())[::2])
    return kept


def _farthest(candidates: list[np.ndarray], taken: list[np.ndarray], count: int) -> list[int]:
    stack, distances = np.array(candidates), np.full(len(candidates), np.inf)
    chosen: list[int] = []
    while len(stack) and len(chosen) < count:
        for thumbnail in taken:
            distances = np.minimum(distances, np.abs(stack - thumbnail).mean(axis=1))
        if distances.max() < SAME_FRAME:
            break
        chosen.append(int(distances.argmax()))
        taken = [stack[chosen[-1]]]
    return chosen
