"""Identity switches of our tracker and of ByteTrack (pip install trackers), on equal terms.

Both get the same detections, with the drift taken out exactly, and lose the same short tracks.
"""

import json
from collections import defaultdict
from collections.abc import Sequence
from itertools import product
from pathlib import Path
from typing import NamedTuple

import numpy as np
from obb_runtime.workflows.following import one_per_vehicle
from scipy.optimize import linear_sum_assignment

from obb_runtime import Detector
from obb_runtime.ground.site_file import load_site
from obb_runtime.media.listing import list_sources
from obb_runtime.media.picture import Bitmap
from obb_runtime.results.saved_detections import SavedDetections
from obb_runtime.structures import geometry
from obb_runtime.structures.objects import Detections
from obb_runtime.structures.overlap import paired_iou
from obb_runtime.tracking.sightings import sightings_of
from obb_runtime.tracking.smoothing import SHORTEST_SECONDS
from obb_runtime.tracking.tracker import NO_TRACK, Tracker

BYTETRACK_GRID = {
    "lost_track_buffer": (30, 90, 240),  # in frames at 30 a second
    "minimum_iou_threshold": (0.02, 0.1, 0.25),
    "high_conf_det_threshold": (0.3, 0.45, 0.6),
    "minimum_consecutive_frames": (2, 4),
}
# Settings that buy fewer switches by tracking less than this share of what the best does are out.
LEAST_COVERAGE = 0.97


class Frame(NamedTuple):
    found: Detections
    to_first: np.ndarray
    vehicles: np.ndarray  # the true vehicle of each detection, or -1


def read_film(folder: Path, detector: Detector) -> list[Frame]:
    truth, extents, matrices = np.load(folder / "truth.npz").values()
    files, frames = list_sources(folder / "film.mp4"), []
    saved = SavedDetections(folder / "survey" / "detections.csv", files, detector.card)
    for number, matrix in enumerate(matrices):
        found = one_per_vehicle(saved(Bitmap(np.zeros((1, 1), "u1"), *files[0], number)))
        rows = np.flatnonzero(truth[:, 0] == number)
        first, second = np.indices((len(found), len(rows))).reshape(2, -1)
        ious = paired_iou(found.extents[first], extents[rows[second]]).reshape(
            len(found), len(rows)
        )
        first, second = linear_sum_assignment(ious, maximize=True)
        vehicles = np.full(len(found), -1)
        vehicles[first] = np.where(ious[first, second] >= 0.5, truth[rows[second], 1], -1)
        frames.append(Frame(found, matrix / matrix[2, 2], vehicles))
    return frames


def switches(frames: list[Frame], ids: list[np.ndarray], rate: float) -> tuple[int, int]:
    """How often a vehicle's track changes, and how many of its detections have a track."""
    times, by_vehicle = defaultdict(list), defaultdict(list)
    for number, (frame, tracks) in enumerate(zip(frames, ids)):
        for vehicle, track in zip(frame.vehicles, tracks):
            times[track].append(number / rate)
            by_vehicle[vehicle].append(track)
    kept = {
        track
        for track, t in times.items()
        if track != NO_TRACK and t[-1] - t[0] >= SHORTEST_SECONDS
    }
    runs = [
        [t for t in tracks if t in kept] for vehicle, tracks in by_vehicle.items() if vehicle >= 0
    ]
    return sum(np.count_nonzero(np.diff(run)) for run in runs), sum(map(len, runs))


def our_ids(frames: list[Frame], folder: Path, sure_score: float, rate: float) -> list[np.ndarray]:
    site, tracker, ids = load_site(folder / "site.yaml"), Tracker(), []
    for number, (found, to_first, _) in enumerate(frames):
        seen = sightings_of(found, number / rate, site, to_first, site.size_wh, sure_score)
        ids.append(np.full(len(found), NO_TRACK))
        ids[-1][seen["row"]] = tracker.update(number / rate, seen)
    return ids


def bytetrack_ids(frames: list[Frame], settings: dict, rate: float) -> list[np.ndarray]:
    import supervision
    from trackers import ByteTrackTracker

    starting = settings["high_conf_det_threshold"] + 0.05
    tracker, ids = (
        ByteTrackTracker(frame_rate=rate, track_activation_threshold=starting, **settings),
        [],
    )
    for found, to_first, _ in frames:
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
        counts, covered = np.array(
            [switches(frames, bytetrack_ids(frames, s, rate), rate) for s in grid]
        ).T
        counts = np.where(covered >= LEAST_COVERAGE * covered.max(), counts, np.inf)
        path.write_text(json.dumps(grid[counts.argmin()]))
    return json.loads(path.read_text())


def compare_with_bytetrack(
    model: Path, tuning: Path, scored: Sequence[Path], rate: float
) -> tuple[int, int]:
    detector, totals = Detector(model), np.zeros((2, 2), int)
    settings = tuned_bytetrack(read_film(tuning, detector), tuning, rate)
    for folder in scored:
        frames = read_film(folder, detector)
        both = our_ids(frames, folder, detector.score, rate), bytetrack_ids(frames, settings, rate)
        totals += [switches(frames, ids, rate) for ids in both]
    print(f"ByteTrack's best: {settings}. Detections tracked by us and by it: {totals[:, 1]}")
    return totals[0, 0], totals[1, 0]
