"""Whether footage is seen from above, and from what camera."""

import math
from collections.abc import Sequence

import numpy as np

from obb_runtime.ground.camera import Camera
from obb_runtime.ground.lifting.from_above import FEWEST_CARS, camera_over
from obb_runtime.labelling.from_above.watching import Watcher
from obb_runtime.labelling.motion import share_explained, unexplained_movers
from obb_runtime.structures import geometry
from obb_runtime.tracking.observing import Observation
from obb_runtime.utils.progress import Progress

GLANCES = 8
CLEAR_SCORE = 0.5
# Shares of what moves. A camera that drifts by that share of its width is most likely a drone.
EXPLAINED_IF_STILL, EXPLAINED_IF_DRIFTING, DRIFT_SHARE = 0.55, 0.25, 0.01
# Under this a car's sides hide its neighbours, and its outline is no footprint.
LOWEST_TILT = math.radians(35)
# The same cars are in many frames, and parked ones in all. So many frames count as independent.
DIFFERENT_FRAMES = 3


def is_from_above(watcher: Watcher, progress: Progress) -> bool:
    """From a pole, what moves is not found as from above, or else it shrinks towards a horizon."""
    observations, clips = watcher.watch(GLANCES, range(1), progress)
    if not (found := camera_for([observations[number] for number in clips], watcher)):
        return False
    sure, shares = watcher.detector.card.score_threshold, []
    for number, clip in clips.items():
        detections = observations[number].found
        if len(unexplained_movers(clip, np.zeros((0, 4)))):
            known = detections.bounds[detections.scores >= sure]
            shares.append(share_explained([clip], [known], on_road=False))
    # By frame, so that one lorry or one cloud does not decide.
    explained = np.median(shares or [0])
    needed = EXPLAINED_IF_DRIFTING if _drifts(observations, watcher) else EXPLAINED_IF_STILL
    return bool(explained >= needed) and found[0].tilt >= LOWEST_TILT


def _drifts(observations: Sequence[Observation], watcher: Watcher) -> bool:
    middle = np.divide(watcher.size_wh, 2)
    seen = [geometry.transform_points(middle, np.asarray(one.to_reference)) for one in observations]
    return bool(np.ptp(seen, axis=0).max() > DRIFT_SHARE * watcher.size_wh[0])


def camera_for(
    observations: Sequence[Observation], watcher: Watcher
) -> tuple[Camera, float] | None:
    """That of the reference, with its error. None if too few cars were clear."""
    cars = [_clear_cars(observation, watcher) for observation in observations]
    if (count := sum(map(len, cars))) < FEWEST_CARS:
        return None
    different = min(count, DIFFERENT_FRAMES * max(map(len, cars)))
    return camera_over(np.concatenate(cars), different, watcher.size_wh)


def _clear_cars(observation: Observation, watcher: Watcher) -> np.ndarray:
    """(N, 5) boxes, in the reference, of the sure cars that are whole in the frame."""
    _, found, to_reference = observation
    is_whole = ((found.quads >= 0) & (found.quads <= watcher.size_wh)).all(axis=(1, 2))
    is_car = found.labels == watcher.detector.classes.index("car")
    quads = found.quads[is_whole & is_car & (found.scores >= CLEAR_SCORE)]
    return geometry.boxes_from_quads(geometry.transform_points(quads, np.asarray(to_reference)))
