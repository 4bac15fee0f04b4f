"""`obb survey` beside DETR with ByteTrack (pip install trackers), on a clip with MOT truth.

The peer sees 8 frames of each second, has its gaps filled, and gets its best settings on the truth.
A survey or detections that are already in OUT are used again.
"""

import argparse
import csv
from itertools import product
from pathlib import Path

import numpy as np
import supervision
from contenders import obb
from identities import BYTETRACK_GRID
from scipy.optimize import linear_sum_assignment
from trackers import ByteTrackTracker

from obb_runtime.ground.lifting.bodies import BUS, CLASSES
from obb_runtime.media.video import read_frames
from obb_runtime.structures.nms import suppress_any_class
from obb_runtime.structures.overlap import upright_iou
from obb_runtime.utils.choices import TEACHER
from obb_runtime.utils.text_table import aligned
from obb_runtime.workflows.label import open_teacher

PEER_RATE, MATCH_IOU, KEPT_SHARE = 8, 0.5, 0.8
GRID = BYTETRACK_GRID | {"high_conf_det_threshold": (0.5, 0.7, 0.9)}
FRAME, TRACK, BOX = 0, 1, slice(2, 6)


def read_mot(path: Path) -> np.ndarray:
    """Rows of frame, track and bounds."""
    rows = np.loadtxt(path, delimiter=",", usecols=range(6), ndmin=2)
    rows[:, 4:] += rows[:, 2:4]
    return rows


def score(rows: np.ndarray, truth: np.ndarray, of_vehicles: np.ndarray) -> tuple[float, int]:
    """IDF1 (Ristani et al., 2016), and the vehicles that one track holds for 80% of their time.

    Such truth leaves out people, cycles, what is parked and the far distance. A row of those
    counts only if it matches.
    """
    mine, true = np.nonzero(rows[:, FRAME, None] == truth[:, FRAME])
    is_match = upright_iou(rows[mine, BOX], truth[true, BOX]) >= MATCH_IOU
    mine, true = mine[is_match], true[is_match]
    tracks, vehicles = (np.unique(t[:, TRACK], return_inverse=True)[1] for t in (rows, truth))
    together = np.zeros((vehicles.max() + 1, tracks.max() + 1))
    np.add.at(together, (vehicles[true], tracks[mine]), 1)

    counts = of_vehicles & (rows[:, 5] > np.percentile(truth[:, 5], 1))
    for track in range(tracks.max() + 1):
        low, high = np.hsplit(rows[tracks == track, BOX], 2)
        counts[tracks == track] &= np.ptp(low + high, axis=0).max() >= np.median((high - low)[:, 0])
    counts[mine] = True
    right = together[linear_sum_assignment(together, maximize=True)].sum()
    kept = (together.max(axis=1) >= KEPT_SHARE * np.bincount(vehicles)).sum()
    return 2 * right / (counts.sum() + len(truth)), int(kept)


def detections(video: Path, step: int, saved: Path) -> np.ndarray:
    """Rows of frame, score and bounds."""
    if not saved.exists():
        teacher, rows = open_teacher(TEACHER), []
        for frame in (frame for frame in read_frames(video) if frame.number % step == 0):
            found = teacher.find(frame.pixels())
            found = suppress_any_class(found[found.labels <= BUS], 0.7)
            rows += [[frame.number + 1, s, *box] for s, box in zip(found.scores, found.bounds)]
        np.save(saved, rows)
    return np.load(saved)


def peer_tracks(found: np.ndarray, settings: dict, rate: float) -> np.ndarray:
    starting = settings["high_conf_det_threshold"] + 0.02
    tracker = ByteTrackTracker(frame_rate=rate, track_activation_threshold=starting, **settings)
    rows = []
    for frame in np.unique(found[:, FRAME]):
        there = found[found[:, FRAME] == frame]
        tracked = tracker.update(supervision.Detections(there[:, BOX], confidence=there[:, 1]))
        rows += [[frame, n, *box] for n, box in zip(tracked.tracker_id, tracked.xyxy) if n >= 0]
    sparse, filled = np.array(rows), []
    for track in np.unique(sparse[:, TRACK]):
        own = sparse[sparse[:, TRACK] == track]
        frames = np.arange(own[0, FRAME], own[-1, FRAME] + 1)
        filled.append(np.column_stack([np.interp(frames, own[:, FRAME], c) for c in own.T]))
    return np.concatenate(filled).round(2)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("video", "truth", "out"):
        parser.add_argument(name, type=Path)
    parser.add_argument("--frame-rate", type=float, required=True)
    args = parser.parse_args()
    survey, truth = args.out / "survey", read_mot(args.truth)
    if not (survey / "mot.txt").exists():
        obb("survey", args.video, "--frame-rate", args.frame_rate, "--out", survey)
    with (survey / "vehicles.csv").open() as file:
        motor = [int(r["track"]) for r in csv.DictReader(file) if r["class"] in CLASSES[: BUS + 1]]
    rows = read_mot(survey / "mot.txt")
    results = {"obb survey": score(rows, truth, np.isin(rows[:, TRACK], motor))}

    step = max(round(args.frame_rate / PEER_RATE), 1)
    found = detections(args.video, step, args.out / "detr.npy")
    grid = (dict(zip(GRID, values)) for values in product(*GRID.values()))
    tries = (peer_tracks(found, settings, args.frame_rate / step) for settings in grid)
    results["DETR and ByteTrack"] = max(score(t, truth, np.ones(len(t), bool)) for t in tries)
    table = [[name, f"{idf1:.3f}", str(kept)] for name, (idf1, kept) in results.items()]
    print(aligned([["", "IDF1", f"kept, of {len(np.unique(truth[:, TRACK]))}"], *table]))


if __name__ == "__main__":
    main()
