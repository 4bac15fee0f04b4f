"""One robust least-squares fit of bodies to what was seen of them, and of the camera if wanted."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from scipy import sparse
from scipy.sparse.linalg import splu

from obb_runtime.ground.camera import Camera
from obb_runtime.ground.lifting.bodies import CAR, SHAPES, SIZES, SPREADS, SQUARING
from obb_runtime.ground.lifting.looks import DIRECTIONS, are_outlined, centres_of, sizes_of
from obb_runtime.structures import geometry

# An outline is typically off by this share of its size and this of the frame's. A bare box's sides
# are off by more, and lean one way, with shadows and with the detector's habits.
REACH_SHARE, FRAME_SHARE = 0.025, 0.0008
BARE_FACTOR, BARE_TRUST = 1.6, 0.3
# The errors of one outline's directions, and of one track's outlines, are much the same errors.
INDEPENDENT_DIRECTIONS, INDEPENDENT_LOOKS = 6, 3
OUTLIER_DEVIATIONS = 2.0
SLIP = 0.04  # radians between the way that a body faces and the way that it goes
# How far the mean car of a place differs from the usual one. It bounds how well scale is known.
FLEET_SPREAD = np.array([0.035, 0.025, 0.035])
SHAPE_SPREAD, SQUARING_SPREAD = 0.35, 0.35
CAMERA, FLEET, FLEET_SHAPE = slice(0, 4), slice(4, 7), slice(7, 9)
# The longest step of one round, for each unknown of the view, of a build and of a pose.
VIEW_STEPS = np.array([0.15, 0.05, 0.03, 0.15, 1, 1, 1, 1, 1])
BUILD_STEP, POSE_STEP = 1.0, 0.25
DAMPING, NUDGE = 1.0, 1e-5
HEADINGS_TRIED = 120

# What else is known of a camera, as errors in standard deviations.
type Cues = Callable[[Camera], np.ndarray]


def view_of(camera: Camera) -> np.ndarray:
    """The unknowns that all looks share. The horizon stands for the tilt, as it is known better."""
    side, focal_length = max(camera.size_wh), camera.focal_length
    horizon = math.atan(focal_length * math.tan(camera.tilt) / side)
    view = np.zeros(len(VIEW_STEPS))
    view[CAMERA] = math.log(focal_length / side), horizon, camera.roll, math.log(camera.position[2])
    return view


def camera_of(view: np.ndarray, size_wh: tuple[int, int]) -> Camera:
    """It stands over the origin, and looks along +y."""
    zoom, horizon, roll, height = view[CAMERA].tolist()
    tilt = math.atan2(math.sin(horizon), math.cos(horizon) * math.exp(zoom))
    focal_length = math.exp(zoom) * max(size_wh)
    return Camera((0, 0, math.exp(height)), math.pi / 2, tilt, focal_length, size_wh, roll)


def headings_for(looks: np.ndarray, camera: Camera) -> np.ndarray:
    """The headings on the ground that come nearest to the bearings on screen."""
    tried = np.linspace(-np.pi, np.pi, HEADINGS_TRIED, endpoint=False)
    bearings = camera.bearings(centres_of(looks)[:, None], _level(tried))
    return tried[geometry.angles_between(bearings, looks["bearing"][:, None]).argmin(axis=1)]


@dataclass(frozen=True)
class Fit:
    looks: np.ndarray  # whose tracks are numbered from 0, and whose labels choose the bodies
    size_wh: tuple[int, int]
    view: np.ndarray  # the camera, and then the size and shape of the mean car
    builds: np.ndarray  # (tracks, 4): length, width, height and shape, in standard deviations
    poses: np.ndarray  # (looks, 3): the face's centre from the box's, in its sizes; the heading

    @classmethod
    def started(
        cls, looks: np.ndarray, headings: np.ndarray, view: np.ndarray, size_wh: tuple[int, int]
    ) -> Fit:
        looks = looks.copy()
        tracks, looks["track"] = np.unique(looks["track"], return_inverse=True)
        heights = (looks["box"][:, 3] - looks["box"][:, 1]) / sizes_of(looks)
        poses = np.column_stack([0 * heights, 0.3 * heights, headings])
        return cls(looks, size_wh, view, np.zeros((len(tracks), 4)), poses)

    @cached_property
    def camera(self) -> Camera:
        return camera_of(self.view, self.size_wh)

    @cached_property
    def sizes_lwh(self) -> np.ndarray:
        labels = self.looks["label"]
        fleet = FLEET_SPREAD * self.view[FLEET] * (labels == CAR)[:, None]
        return SIZES[labels] * np.exp(
            SPREADS[labels] * self.builds[self.looks["track"], :3] + fleet
        )

    @cached_property
    def places(self) -> np.ndarray:
        """(N, 3) centres of the bottom faces."""
        pixels = centres_of(self.looks) + self.poses[:, :2] * sizes_of(self.looks)[:, None]
        return self.camera.under(pixels)

    def projected(self, shares: np.ndarray) -> np.ndarray:
        """Shares of each size, ahead, to the right and up -> (N, K, 2) pixels."""
        ahead = _level(self.poses[:, 2])
        axes = np.stack([ahead, ahead[:, [1, 0, 2]] * (1, -1, 0), 0 * ahead + (0, 0, 1)], axis=1)
        matrix = self.camera.matrix
        steps = (axes * self.sizes_lwh[..., None]) @ matrix[:, :3].T
        points = shares @ steps + (self.places @ matrix[:, :3].T + matrix[:, 3])[:, None]
        return points[..., :2] / np.maximum(points[..., 2:], 0.1)

    @cached_property
    def reaches(self) -> np.ndarray:
        first, second = SHAPES[self.looks["label"]].swapaxes(0, 1)
        blend = 0.5 + SHAPE_SPREAD * self.builds[self.looks["track"], 3, None, None]
        shapes = first + blend * (second - first)
        squaring = np.tensordot(SQUARING_SPREAD * self.view[FLEET_SHAPE], SQUARING, 1)
        shapes[self.looks["label"] == CAR] += squaring
        points = self.projected(shapes)
        return (np.ascontiguousarray(points.swapaxes(0, 1)) @ DIRECTIONS.T).max(axis=0)

    @cached_property
    def errors(self) -> np.ndarray:
        """(N, directions + 1) in standard deviations. The last is the bearing's."""
        looks = self.looks
        over = np.nan_to_num(self.reaches - looks["reach"])
        over[looks["is_cut"] & (over > 0)] = 0
        spreads = REACH_SHARE * sizes_of(looks) + FRAME_SHARE * max(self.size_wh)
        over /= np.where(are_outlined(looks), spreads, BARE_FACTOR * spreads)[:, None]
        bearings, turned = (
            self.camera.bearings(centres_of(looks), _level(self.poses[:, 2] + slip))
            for slip in (0, SLIP)
        )
        leeway = np.hypot(looks["bearing_error"], geometry.angles_between(bearings, turned))
        turns = (bearings - looks["bearing"] + np.pi) % math.tau - np.pi
        return np.column_stack([over, turns / leeway])

    def cost(self, cues: Cues) -> float:
        return float(self.costs().sum() + np.square(self._cue_errors(cues)).sum() / 2)

    def costs(self) -> np.ndarray:
        """Each track's negative log likelihood."""
        looks = (self._trust() * _robust_cost(self.errors)).sum(axis=1)
        return np.bincount(self.looks["track"], looks) + np.square(self.builds).sum(axis=1) / 2

    def refined(self, rounds: int, cues: Cues | None = None) -> Fit:
        """By Gauss-Newton steps. Without cues, the camera stays as it is."""
        fit = self
        for done in range(rounds):
            curvature, slope = fit._normal_equations(cues)
            # Outlines have corners, about which whole steps would swing for ever.
            step = -splu(curvature).solve(slope) * (1 if done < 0.7 * rounds else 0.5)
            poses, builds, view = np.split(step, np.cumsum([fit.poses.size, fit.builds.size]))
            whole = 1 / max((abs(view) / VIEW_STEPS).max(), 1) if cues else 1
            fit = replace(
                fit,
                view=fit.view + whole * view if cues else fit.view,
                builds=fit.builds + (whole * builds).reshape(-1, 4).clip(-BUILD_STEP, BUILD_STEP),
                poses=fit.poses + (whole * poses).reshape(-1, 3).clip(-POSE_STEP, POSE_STEP),
            )
        return fit

    def view_covariance(self, cues: Cues) -> np.ndarray:
        curvature, count = self._normal_equations(cues)[0], len(self.view)
        units = np.eye(curvature.shape[0], count, count - curvature.shape[0])
        return splu(curvature).solve(units)[-count:]

    def _trust(self) -> np.ndarray:
        tracks, is_outlined = self.looks["track"], are_outlined(self.looks)
        own = np.where(is_outlined, 1, BARE_TRUST)
        own *= np.minimum(INDEPENDENT_LOOKS / np.bincount(tracks, own)[tracks], 1)
        trust = np.tile(own[:, None], len(DIRECTIONS) + 1)
        trust[is_outlined, :-1] *= INDEPENDENT_DIRECTIONS / len(DIRECTIONS)
        return trust

    def _normal_equations(self, cues: Cues | None) -> tuple[sparse.csc_array, np.ndarray]:
        """In the order poses, builds, view. A look depends on one pose and one build alone."""
        count, poses, builds = len(self.looks), self.poses.size, self.builds.size
        firsts = {"poses": 3 * np.arange(count), "builds": poses + 4 * self.looks["track"]}
        if cues:
            firsts["view"] = np.full(count, poses + builds)
        slopes, columns = [], []
        for name, first in firsts.items():
            values = getattr(self, name)
            for offset, nudge in enumerate(NUDGE * np.eye(values.shape[-1])):
                slopes.append(replace(self, **{name: values + nudge}).errors - self.errors)
                columns.append(first + offset)
        own, places = np.stack(slopes, axis=1) / NUDGE, np.stack(columns, axis=1)
        weighted = own * (self._trust() * _weights(self.errors))[:, None]
        blocks, total = weighted @ own.mT, poses + builds + len(self.view) * bool(cues)
        cells = np.broadcast_arrays(places[:, :, None], places[:, None])
        curvature = sparse.coo_array(
            (blocks.ravel(), (cells[0].ravel(), cells[1].ravel())), (total, total)
        )
        slope = np.bincount(places.ravel(), np.matvec(weighted, self.errors).ravel(), total)
        slope[poses : poses + builds] += self.builds.ravel()
        priors = [DAMPING * sparse.eye_array(poses), sparse.eye_array(builds)]
        if cues:
            errors = self._cue_errors(cues)
            nudged = (replace(self, view=self.view + n) for n in NUDGE * np.eye(len(self.view)))
            own = np.array([fit._cue_errors(cues) - errors for fit in nudged]) / NUDGE
            priors.append(sparse.coo_array(own @ own.T))
            slope[poses + builds :] += own @ errors
        return (curvature + sparse.block_diag(priors)).tocsc(), slope

    def _cue_errors(self, cues: Cues) -> np.ndarray:
        return np.concatenate([cues(self.camera), self.view[CAMERA.stop :]])


def _robust_cost(errors: np.ndarray) -> np.ndarray:
    """Cauchy's, which is half the square for small errors."""
    return OUTLIER_DEVIATIONS**2 / 2 * np.log1p(np.square(errors / OUTLIER_DEVIATIONS))


def _weights(errors: np.ndarray) -> np.ndarray:
    return 1 / (1 + np.square(errors / OUTLIER_DEVIATIONS))


def _level(headings: np.ndarray) -> np.ndarray:
    return np.column_stack([geometry.unit_vectors(headings), 0 * headings])
