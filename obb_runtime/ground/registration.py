"""Removing a camera's drift: the homography from each frame to a reference frame."""

from typing import Any

import cv2
import numpy as np

from obb_runtime.ground.stillness import Stillness
from obb_runtime.media.images import PADDING, resize, warp
from obb_runtime.structures import geometry

WORKING_SIDE = 960
MOST_CORNERS = 250
FEWEST_AGREEING = 20
# Points agree with a homography within this many working pixels.
TOLERANCE = 1.0
# Of the points that could be followed, this share must agree, and cover this share of the frame.
LEAST_SHARE = 0.4
LEAST_AREA = 0.05
# When fewer agree than these shares, of all its corners or of those that could be followed, light
# or view has changed, and the key frame is renewed while it still fits.
RENEW_BELOW, RENEW_BELOW_FOLLOWED = 0.35, 0.5
# Vehicles are masked with this margin, in their own sizes, for their shadows and sides.
MASK_GROWTH = 1.5
TYPICAL_DETAIL = 8  # grey levels from the local mean
FLOW: dict[str, Any] = {
    "winSize": (13, 13),
    "maxLevel": 2,
    "criteria": (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 12, 0.02),
}


class Registrar:
    """Frames are matched to a key frame, not to each other, so errors do not pile up.

    `reference` and the frames may be reduced copies of frames of `size_wh`.
    """

    def __init__(self, reference: np.ndarray, size_wh: tuple[int, int]) -> None:
        self.scale = min(WORKING_SIDE / max(size_wh), 1)
        self._shrink = np.diag([self.scale, self.scale, 1])
        self._width = self.scale * size_wh[0]
        self._take_key(_texture(reference, self._width), np.eye(3), None)
        self._to_key = np.eye(3)
        self._last: tuple[Stillness, np.ndarray] | None = None

    def __call__(self, frame: np.ndarray, vehicles: np.ndarray) -> np.ndarray | None:
        """From the frame's pixels to the reference's, or None. `vehicles` are quads to mask."""
        if self._last and self._last[0].holds_in(frame):
            return self._last[1]
        image = _texture(frame, self._width)
        ground = np.full_like(image, 255)
        centres = geometry.centres(vehicles)[:, None]
        for outline in (centres + (vehicles - centres) * MASK_GROWTH) * self.scale:
            cv2.fillConvexPoly(ground, outline.clip(-1e4, 1e4).astype(np.int32), (0,))
        fit = self._follow(image, ground, self._to_key)
        if fit is None and (guess := self._search(image, ground)) is not None:
            fit = self._follow(image, ground, guess)
        if fit is None:
            return None
        self._to_key, agreeing, followed = fit
        to_reference = self._key_to_reference @ self._to_key
        landmarks = geometry.transform_points(agreeing, np.linalg.inv(self._to_key))
        if len(agreeing) < max(RENEW_BELOW * len(self._corners), RENEW_BELOW_FOLLOWED * followed):
            self._take_key(image, to_reference, ground)
            self._to_key = np.eye(3)
        view = np.linalg.inv(self._shrink) @ to_reference @ self._shrink
        self._last = Stillness(frame, landmarks * frame.shape[1] / self._width), view
        return view

    @property
    def has_detail(self) -> bool:
        """Without it, that a frame does not fit says nothing of the frame."""
        return len(self._corners) >= FEWEST_AGREEING

    def _take_key(self, image: np.ndarray, to_reference: np.ndarray, ground: Any) -> None:
        self._key, self._key_to_reference = image, to_reference
        self._features: Any = None
        corners = cv2.goodFeaturesToTrack(
            image, MOST_CORNERS, 0.005, max(image.shape) / 50, mask=ground
        )
        self._corners = np.zeros((0, 2), np.float32) if corners is None else corners[:, 0]

    def _follow(
        self, image: np.ndarray, ground: np.ndarray, guess: np.ndarray
    ) -> tuple[np.ndarray, np.ndarray, int] | None:
        """Refine a guess by optical flow, which is precise but sees only a few pixels far.

        Also gives the corners that agree, and how many could be followed.
        """
        expected = geometry.transform_points(self._corners + 0.5, np.linalg.inv(guess))
        inside = ((expected >= 0) & (expected < image.shape[::-1])).all(axis=1)
        columns, rows = expected[inside].astype(int).T
        corners = self._corners[inside][ground[rows, columns] > 0]
        if len(corners) < FEWEST_AGREEING:
            return None
        aligned, nothing = warp(image, guess, self._key.shape[::-1]), np.zeros(0)
        moved, is_found, _ = cv2.calcOpticalFlowPyrLK(self._key, aligned, corners, nothing, **FLOW)
        followed = is_found[:, 0] > 0
        # OpenCV counts from the centre of the first pixel.
        fit = _agreed(moved[followed] + 0.5, corners[followed] + 0.5, TOLERANCE)
        if fit is None or len(fit[1]) < LEAST_SHARE * followed.sum():
            return None
        if cv2.contourArea(cv2.convexHull(fit[1])) < LEAST_AREA * image.size:
            return None
        return fit[0] @ guess, fit[1], int(followed.sum())

    def _search(self, image: np.ndarray, ground: np.ndarray) -> np.ndarray | None:
        """A guess from matched features, for the first frame of another flight or after a jolt."""
        sift = cv2.SIFT.create(2000)
        self._features = self._features or sift.detectAndCompute(self._key, None)
        (wanted, known), (points, codes) = self._features, sift.detectAndCompute(image, ground)
        if min(len(wanted), len(points)) < FEWEST_AGREEING:
            return None
        matches = cv2.BFMatcher(cv2.NORM_L2, crossCheck=True).match(codes, known)
        pairs = np.array([(points[m.queryIdx].pt, wanted[m.trainIdx].pt) for m in matches], "f4")
        fit = _agreed(pairs[:, 0], pairs[:, 1], 3 * TOLERANCE)
        return fit and fit[0]


def _texture(frame: np.ndarray, width: float) -> np.ndarray:
    """Grey, with brightness and contrast evened out, so that a passing cloud changes little."""
    grey = resize(cv2.cvtColor(frame, cv2.COLOR_BGR2GRAY), width / frame.shape[1])
    mean = cv2.blur(grey, (15, 15))
    gain = TYPICAL_DETAIL / max(cv2.norm(grey, mean, cv2.NORM_L1) / grey.size, 1)
    return cv2.addWeighted(grey, gain, mean, -gain, PADDING)


def _agreed(
    sources: np.ndarray, targets: np.ndarray, tolerance: float
) -> tuple[np.ndarray, np.ndarray] | None:
    """The homography that most pairs agree on, and their targets."""
    if len(sources) < FEWEST_AGREEING:
        return None
    matrix, agrees = cv2.findHomography(sources, targets, cv2.RANSAC, tolerance)
    if matrix is None or agrees.sum() < FEWEST_AGREEING or cv2.determinant(matrix) < 1e-3:
        return None
    return matrix, targets[agrees[:, 0] > 0]
