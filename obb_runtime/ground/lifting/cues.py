"""What tells of a camera beside its traffic: uprights, square roads, lengths, and what is usual."""

import math
from dataclasses import dataclass

import cv2
import numpy as np

from obb_runtime.ground.camera import Camera
from obb_runtime.ground.lifting.looks import centres_of
from obb_runtime.ground.site import Length, Site
from obb_runtime.media.images import resize
from obb_runtime.structures import geometry

# In frame widths, with the spread of its logarithm: from a wide angle to a modest zoom.
USUAL_FOCAL_LENGTH, FOCAL_SPREAD = 1.1, 0.55
ROLL_SPREAD = math.radians(5)
LENGTH_ERROR = 0.004  # a share
WORKING_SIDE, SHORTEST_EDGE = 1280, 0.03
MOST_UPRIGHTS = 50
# Poles lean, and lenses bend them, by about the first. Past the second on screen, none is upright.
LEAN, MOST_LEAN = math.radians(0.7), math.radians(30)
STRAY_ODDS = 0.08  # that an edge is something else, against its being exactly upright
SLOPE_SPREAD, SLOPES_TRIED = math.radians(2), np.radians(np.arange(-6, 6.1, 0.25))
ALONG_ROAD = math.radians(5)
# Two roads cross squarely to within the first, against these odds that they do not.
SKEW, SKEWED_ODDS = math.radians(2), 0.1
ROAD_SPREAD, FEWEST_ON_A_ROAD = math.radians(4), 3
UP = np.array([0.0, 0, 1])


@dataclass(frozen=True)
class CameraCues:
    """Traffic along one road fits a long lens as well as a short one. Uprights tell them apart."""

    lengths: list[Length]
    uprights: np.ndarray
    roads: tuple[np.ndarray, ...] = ()  # (N, 2, 2) steps on screen along each of two
    held_at: float | None = None  # a focal length, while others are tried in turn

    def __call__(self, camera: Camera) -> np.ndarray:
        zoom = math.log(camera.focal_length / max(camera.size_wh) / USUAL_FOCAL_LENGTH)
        errors = [zoom / FOCAL_SPREAD, camera.roll / ROLL_SPREAD]
        if self.held_at:
            errors.append(math.log(camera.focal_length / self.held_at) / LENGTH_ERROR)
        for points, metres in self.lengths:
            measured = max(math.dist(*camera.under(points)), 1e-3)
            errors.append(math.log(measured / metres) / LENGTH_ERROR)
        if self.roads:
            first, second = (np.exp(2j * _headings(steps, camera)).sum() for steps in self.roads)
            errors.append(float(_unless_stray(np.angle(-first / second) / 2 / SKEW, SKEWED_ODDS)))
        return np.concatenate([errors, self._upright_errors(camera)])

    def _upright_errors(self, camera: Camera) -> np.ndarray:
        """On a slope all lean one way, so it is their spreading apart that tells."""
        leans = _angles_from(UP, self.uprights, camera)
        pixels = np.linalg.norm(self.uprights[:, 1] - self.uprights[:, 0], axis=1)
        spreads = np.hypot(LEAN, 1 / pixels)

        def likeness(slope: np.ndarray) -> np.ndarray:
            return np.exp(-np.square((leans - slope) / spreads) / 2)

        support = np.log(STRAY_ODDS + likeness(SLOPES_TRIED[:, None])).sum(axis=1)
        slope = SLOPES_TRIED[(support - np.square(SLOPES_TRIED / SLOPE_SPREAD) / 2).argmax()]
        for _ in range(5):
            weights = likeness(slope) / (STRAY_ODDS + likeness(slope)) / spreads**2
            slope = weights @ leans / (weights.sum() + SLOPE_SPREAD**-2)
        return np.append(_unless_stray((leans - slope) / spreads, STRAY_ODDS), slope / SLOPE_SPREAD)


def crossing_roads(looks: np.ndarray, camera: Camera) -> tuple[np.ndarray, ...]:
    """The steps of the traffic on its two main axes, or nothing if it keeps to one."""
    looks = looks[looks["bearing_error"] < ROAD_SPREAD]
    starts = centres_of(looks)
    steps = np.stack([starts, starts + geometry.unit_vectors(looks["bearing"])], axis=1)
    doubled = 2 * _headings(steps, camera)
    apart = geometry.angles_between(doubled[:, None], doubled) / 2
    # By tracks, or one slow vehicle in a turn would be a road.
    shares = np.bincount(looks["track"])[looks["track"]] ** -0.5
    support, roads = np.exp(-np.square(apart / ROAD_SPREAD)) @ shares, []
    for _ in range(2):
        is_on = apart[support.argmax()] < 1.5 * ROAD_SPREAD if support.any() else support > 0
        if len(np.unique(looks["track"][is_on])) < FEWEST_ON_A_ROAD:
            return ()
        roads.append(steps[is_on])
        support = support * (apart[support.argmax()] > math.pi / 4)
    return tuple(roads)


def straight_edges(image: np.ndarray) -> np.ndarray:
    """(N, 2, 2) ends of the long ones, longest first, without those of the frame's own border."""
    scale = min(WORKING_SIDE / max(image.shape), 1)
    grey = resize(cv2.cvtColor(image, cv2.COLOR_BGR2GRAY), scale)
    found = cv2.createLineSegmentDetector().detect(grey)[0]
    edges = np.zeros((0, 2, 2)) if found is None else (found.reshape(-1, 2, 2) + 0.5) / scale
    lengths = np.linalg.norm(edges[:, 1] - edges[:, 0], axis=1)
    xs, width = edges[..., 0], image.shape[1]
    is_inside = (xs.max(axis=1, initial=0) > 0.02 * width) & (xs[:, 0] < 0.98 * width)
    rows = np.argsort(-lengths)
    return edges[rows[(is_inside & (lengths > SHORTEST_EDGE * max(image.shape)))[rows]]]


def uprights_among(
    edges: np.ndarray, camera: Camera, traffic: np.ndarray, headings: np.ndarray
) -> np.ndarray:
    """Those that may be upright. A marking that leads away looks so too, so none is taken
    among the (N, 4) boxes of the traffic, or along the main one of its headings.
    """
    middles = edges.mean(axis=1)[:, None]
    is_on_road = ((middles > traffic[:, :2]) & (middles < traffic[:, 2:])).all(axis=2).any(axis=1)
    main = np.angle(np.exp(2j * headings).sum()) / 2
    road = np.array([math.cos(main), math.sin(main), 0])
    dx, dy = abs(edges[:, 1] - edges[:, 0]).T
    is_upright = np.arctan2(dx, dy) < MOST_LEAN
    is_along = abs(_angles_from(road, edges, camera)) < ALONG_ROAD
    return edges[is_upright & ~is_on_road & ~is_along][:MOST_UPRIGHTS]


def lengths_in(site: Site | None, traffic: np.ndarray) -> list[Length]:
    """What the user measured. Control points give lengths across the traffic's places."""
    if site is None or not site.has_perspective or site.estimate:
        return [site.known_length] if site and site.known_length else []
    traffic = traffic[np.isfinite(site.to_ground(traffic)).all(axis=1)]
    if not len(traffic):
        return []
    outer = traffic[np.unique((traffic @ geometry.unit_vectors(np.arange(6.0)).T).argmax(axis=0))]
    pairs = (np.array([first, second]) for n, first in enumerate(outer) for second in outer[:n])
    lengths = (Length(pair, math.dist(*site.to_ground(pair))) for pair in pairs)
    return [length for length in lengths if length.metres > 1]


def _angles_from(direction: np.ndarray, edges: np.ndarray, camera: Camera) -> np.ndarray:
    """Of each edge on screen, from how that direction in the world would look there."""
    dx, dy = (edges[:, 1] - edges[:, 0]).T
    turns = np.arctan2(dy, dx) - camera.bearings(edges.mean(axis=1), direction)
    return (turns + np.pi / 2) % np.pi - np.pi / 2


def _headings(steps: np.ndarray, camera: Camera) -> np.ndarray:
    dx, dy, _ = (camera.under(steps[:, 1]) - camera.under(steps[:, 0])).T
    return np.arctan2(dy, dx)


def _unless_stray(errors: np.ndarray, odds: float) -> np.ndarray:
    """Errors that level off where a thing is more likely to be something else."""
    likelihoods = (odds + np.exp(-np.square(errors) / 2)) / (1 + odds)
    return np.sign(errors) * np.sqrt(2 * abs(np.log(likelihoods)))
