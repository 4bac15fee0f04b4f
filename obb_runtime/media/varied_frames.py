"""Choosing the frames of a video that are most worth labelling."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import cv2
import numpy as np

from obb_runtime.media.images import read_image, write_image
from obb_runtime.media.video import Frame, read_frames

THUMBNAIL_WH = (96, 54)
CANDIDATES_PER_FRAME = 10
# A mean difference in grey levels below which two thumbnails show the same frame.
SAME_FRAME = 0.05


def write_varied_frames(video: Path, out: Path, count: int, unlike: Sequence[Path] = ()) -> int:
    """Write up to `count` frames that differ most from each other and from `unlike`."""
    # Key frames decode many times faster, and a long video has enough of them.
    for key_frames_only in (True, False):
        candidates = _thumbnails(read_frames(video, key_frames_only), count * CANDIDATES_PER_FRAME)
        if len(candidates) >= 3 * (count + len(unlike)):
            break
    taken = [_thumbnail(read_image(path)) for path in unlike]
    chosen = {list(candidates)[row] for row in _farthest(list(candidates.values()), taken, count)}
    for frame in read_frames(video, key_frames_only):
        if frame.number in chosen:
            name = f"{video.stem}_{round(frame.seconds * 1000):08d}ms.jpg"
            write_image(out / name, frame.pixels())
    return len(chosen)


def _thumbnail(image: np.ndarray) -> np.ndarray:
    small = cv2.resize(image, THUMBNAIL_WH, interpolation=cv2.INTER_AREA)
    return small.mean(axis=2, dtype=np.float32).ravel()


def _thumbnails(frames: Iterator[Frame], enough: int) -> dict[int, np.ndarray]:
    """Evenly spaced, and between `enough` and twice as many, however long the video is."""
    kept, step = {}, 1
    for frame in frames:
        if frame.number % step == 0:
            kept[frame.number] = _thumbnail(frame.pixels())
        if len(kept) >= 2 * enough:
            step *= 2
            kept = {number: small for number, small in kept.items() if number % step == 0}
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
