"""The IDF1 of our tracker and of ByteTrack (pip install trackers), on equal terms.

Both get the same detections, with the drift taken out exactly, and lose the same short tracks.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import product
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.optimize import linear_sum_assignment

from obb_runtime import Detector
from obb_runtime.ground.site_file import load_site
from obb_runtime.media.listing import list_sources
from obb_runtime.media.picture import Bitmap
from obb_runtime.results.saved_detections import SavedDetections
from obb_runtime.structures import geometry
from obb_runtime.structures.nms import suppress_any_class
from obb_runtime.structures.objects import Detections
from obb_runtime.structures.overlap import paired_iou
from obb_runtime.structures.road_users import MOTOR_VEHICLE
from obb_runtime.tracking.linking import link
from obb_runtime.tracking.observing import ONE_VEHICLE_IOU, Observation
from obb_runtime.tracking.smoothing import SHORTEST_SECONDS
from obb_runtime.tracking.tracker import NO_TRACK

BYTETRACK_GRID = {
    "lost_track_buffer": (30, 90, 240),  # in frames at 30 a second
    "minimum_iou_threshold": (0.02, 0.1, 0.25),
    "high_conf_det_threshold": (0.3, 0.45, 0.6),
    "minimum_consecutive_frames": (2, 4),
}


class Frame(NamedTuple):
    found: Detections
    to_first: np.ndarray
    vehicles: np.ndarray  # the true vehicle of each detection, or -1
    in_view: int  # how many true vehicles there are


def read_film(folder: Path, detector: Detector) -> list[Frame]:
    truth, extents, matrices = np.load(folder / "truth.npz").values()
    files, frames = list_sources(folder / "film.mp4"), []
    saved = SavedDetections(folder / "survey" / "detections.csv", files, detector.card)
    for number, matrix in enumerate(matrices):
        found = saved(Bitmap(np.zeros((1, 1), "u1"), *files[0][:3], number))
        found = suppress_any_class(found, ONE_VEHICLE_IOU)
        rows = np.flatnonzero(truth[:, 0] == number)
        first, second = np.indices((len(found), len(rows))).reshape(2, -1)
        ious = paired_iou(found.extents[first], extents[rows[second]])
        ious = ious.reshape(len(found), len(rows))
        first, second = linear_sum_assignment(ious, maximize=True)
        vehicles = np.full(len(found), -1)
        vehicles[first] = np.where(ious[first, second] >= 0.5, truth[rows[second], 1], -1)
        frames.append(Frame(found, matrix / matrix[2, 2], vehicles, len(rows)))
    return frames


def identity_counts(frames: list[Frame], ids: list[np.ndarray], rate: float) -> np.ndarray:
    """IDF1's numerator and denominator (Ristani et al., 2016), with one track to a vehicle."""
    times, shared = defaultdict(list), Counter()
    for number, (frame, tracks) in enumerate(zip(frames, ids)):
        for vehicle, track in zip(frame.vehicles, tracks):
            times[track].append(number / rate)
            shared[vehicle, track] += 1
    kept = [t for t in times if t != NO_TRACK and np.ptp(times[t]) >= SHORTEST_SECONDS]
    vehicles = {vehicle for vehicle, _ in shared} - {-1}
    together = np.array([[shared[vehicle, track] for track in kept] for vehicle in vehicles])
    right = together[linear_sum_assignment(together, maximize=True)].sum()
    boxes = sum(frame.in_view for frame in frames) + sum(len(times[track]) for track in kept)
    return np.array([2 * right, boxes])


def our_ids(frames: list[Frame], folder: Path, detector: Detector, rate: float) -> list[np.ndarray]:
    observations = (Observation(n / rate, *frame[:2]) for n, frame in enumerate(frames))
    site, kinds = load_site(folder / "site.yaml"), [MOTOR_VEHICLE] * len(detector.classes)
    ids = [np.full(len(frame.found), NO_TRACK) for frame in frames]
    for row, links in zip(ids, link(observations, site, kinds, detector.score)):
        row[links.sightings["row"]] = links.track_ids
    return ids


def bytetrack_ids(frames: list[Frame], settings: dict, rate: float) -> list[np.ndarray]:
    import supervision
    from trackers import ByteTrackTracker

    starting = settings["high_conf_det_threshold"] + 0.05
    tracker, ids = (
        ByteTrackTracker(frame_rate=rate, track_activation_threshold=starting, **settings),
        [],
    )
    for found, to_first, *_ in frames:
        bounds = geometry.bounds(geometry.transform_points(found.extents, to_first))
        rows = {"row": np.arange(len(found))}
        tracked = tracker.update(supervision.Detections(bounds, confidence=found.scores, data=rows))
        ids.append(np.full(len(found), NO_TRACK))
        if len(tracked):
            ids[-1][tracked.data["row"]] = tracked.tracker_id
    return ids


def tuned_bytetrack(frames: list[Frame], folder: Path, rate: float) -> dict:
    if not (path := folder / "bytetrack.json").exists():
        grid = [dict(zip(BYTETRACK_GRID, values)) for values in product(*BYTETRACK_GRID.values())]
        counts = [identity_counts(frames, bytetrack_ids(frames, s, rate), rate) for s in grid]
        path.write_text(json.dumps(grid[np.divide(*np.transpose(counts)).argmax()]))
    return json.loads(path.read_text())


def compare_with_bytetrack(
    model: Path, tuning: Path, scored: Sequence[Path], rate: float
) -> np.ndarray:
    detector, totals = Detector(model), np.zeros((2, 2), int)
    settings = tuned_bytetrack(read_film(tuning, detector), tuning, rate)
    for folder in scored:
        frames = read_film(folder, detector)
        both = our_ids(frames, folder, detector, rate), bytetrack_ids(frames, settings, rate)
        totals += [identity_counts(frames, ids, rate) for ids in both]
    print(f"ByteTrack's best: {settings}")
    return totals[:, 0] / totals[:, 1]
