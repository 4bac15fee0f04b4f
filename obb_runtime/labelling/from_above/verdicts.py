"""What a track says of its detections: teach them, ignore them, or teach them as background."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from scipy.spatial import KDTree

from obb_runtime.ground.site import Site
from obb_runtime.structures import geometry
from obb_runtime.structures.objects import Annotations
from obb_runtime.structures.road_users import MOTOR_VEHICLE, kind_of
from obb_runtime.tracking.linking import link
from obb_runtime.tracking.observing import Observation

# Low, since going somewhere vouches for a weak detection.
STARTS_A_TRACK = 0.25
FEWEST_SIGHTINGS = 3
LIKELY, SURE = 0.55, 0.7  # the scores of one that stands
# What is found within these metres of one place, in this share of the frames, is part of it.
SAME_PLACE, FIXTURE_SHARE = 1.5, 0.6
LONGEST_FILLED_GAP = 1.0  # seconds
FORWARDS_SPEED = 2.0
LONGEST_MOTORCYCLE = 2.8


class Track(NamedTuple):
    seen: np.ndarray
    quads: np.ndarray  # in the reference's pixels, and all facing one way
    label: int
    is_taught: bool


def judged_tracks(
    observations: Sequence[Observation], site: Site, classes: Sequence[str]
) -> Iterator[Track]:
    """Those that are not background."""
    observations = [_sized(one, site, classes) for one in observations]
    by_time, parts = {one.seconds: one for one in observations}, defaultdict(list)
    for links in link(observations, site, [kind_of(name) for name in classes], STARTS_A_TRACK):
        for track, sighting in zip(links.track_ids, links.sightings):
            parts[track].append(sighting)
    tracks = [np.array(sightings) for sightings in parts.values()]
    tracks = [s for s in tracks if len(s) >= FEWEST_SIGHTINGS and s["is_nested"].mean() <= 0.5]
    anywhere, road = _places(tracks), _places(list(filter(_travels, tracks)))
    for seen in tracks:
        place, score = seen["centre"].mean(axis=0), np.median(seen["score"])
        is_fixture = len(anywhere.query_ball_point(place, SAME_PLACE)) >= FIXTURE_SHARE * len(
            by_time
        )
        may_be_waiting = not is_fixture and bool(road.query_ball_point(place, SAME_PLACE))
        is_taught = _travels(seen) or score >= (LIKELY if may_be_waiting else SURE)
        if is_taught or may_be_waiting or score >= LIKELY:
            quads = [_in_reference(by_time[one["seconds"]], one["row"]) for one in seen]
            label = int(np.bincount(seen["label"], seen["score"] ** 2).argmax())
            yield Track(seen, _facing_one_way(np.array(quads), seen), label, bool(is_taught))


def _travels(seen: np.ndarray) -> bool:
    """A long false box slides to and fro along its pavement, so the start and the end decide."""
    length = float(np.median(seen["size_lw"][:, 0]))
    return math.dist(*seen["centre"][[0, -1]]) > max(MOTOR_VEHICLE.parked_metres, length)


def _places(tracks: Sequence[np.ndarray]) -> KDTree:
    return KDTree(np.concatenate([np.zeros((0, 2)), *(seen["centre"] for seen in tracks)]))


def labels_at(observation: Observation, tracks: Sequence[Track]) -> Annotations:
    """In that frame's pixels. Where the model missed a vehicle, its track fills it in."""
    seconds, rows = observation.seconds, [Annotations.empty()]
    from_reference = np.linalg.inv(np.asarray(observation.to_reference))
    for seen, quads, label, is_taught in tracks:
        times = seen["seconds"]
        is_near = abs(times - seconds).min() <= LONGEST_FILLED_GAP / 2
        if is_near and times[0] <= seconds <= times[-1]:
            corners = [np.interp(seconds, times, values) for values in quads.reshape(-1, 8).T]
            quad = geometry.transform_points(np.reshape(corners, (1, 4, 2)), from_reference)
            box = geometry.quads_from_boxes(geometry.boxes_from_quads(quad))
            rows.append(Annotations(box, *map(np.atleast_1d, (label, True, not is_taught))))
    return Annotations.join(rows)


def _sized(observation: Observation, site: Site, classes: Sequence[str]) -> Observation:
    """A far car has as few pixels as a near motorcycle, but not as few metres."""
    _, found, to_reference = observation
    ground = site.to_ground(geometry.transform_points(found.quads, np.asarray(to_reference)))
    is_long = geometry.edge_lengths(ground).max(axis=1) > LONGEST_MOTORCYCLE
    is_car = is_long & (found.labels == classes.index("motorcycle"))
    labels = np.where(is_car, classes.index("car"), found.labels)
    return observation._replace(found=replace(found, labels=labels))


def _in_reference(observation: Observation, row: int) -> np.ndarray:
    matrix = np.asarray(observation.to_reference)
    return geometry.transform_points(observation.found.quads[row], matrix)


def _facing_one_way(quads: np.ndarray, seen: np.ndarray) -> np.ndarray:
    """The way that it goes, or if it stands, the way that most of its detections face."""
    axes = np.unwrap(seen["axis"], period=np.pi)
    is_along = np.cos(seen["axis"] - axes) > 0
    velocities = np.gradient(seen["centre"], seen["seconds"], axis=0)
    speeds = np.vecdot(velocities, geometry.unit_vectors(axes))
    votes = np.where(is_along, 1, -1) * seen["score"] + speeds * (abs(speeds) > FORWARDS_SPEED)
    is_right = is_along == (votes.sum() >= 0)
    return np.where(is_right[:, None, None], quads, np.roll(quads, 2, axis=1))
