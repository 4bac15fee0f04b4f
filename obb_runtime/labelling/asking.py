"""Getting the most out of a general detector, in few frames."""

from dataclasses import replace
from pathlib import Path
from threading import Event
from typing import Any, Protocol

import numpy as np

from obb_runtime.ground.lifting.bodies import BICYCLE, BUS, CAR, MOTORCYCLE, PEDESTRIAN
from obb_runtime.ground.lifting.looks import looks_in_frame, sizes_of
from obb_runtime.labelling.following import follow
from obb_runtime.labelling.moments import Moment
from obb_runtime.labelling.motion import add_motion
from obb_runtime.media.images import read_image
from obb_runtime.structures import geometry
from obb_runtime.structures.nms import nms
from obb_runtime.structures.objects import Detections
from obb_runtime.structures.overlap import iou_matrix
from obb_runtime.utils.progress import Progress

LIKELY_SCORE = 0.5
SAME_IOU = 0.6
# A detector has only so many answers, and misses small things. Where it finds some that are
# under this share of the frame's side, it looks again at half the frame.
SMALL_SHARE, FEWEST_SMALL = 0.05, 2
ZOOM_PLACES = 9
# A frame's outlines cost twice its boxes. A few give the camera, and then boxes are enough.
OUTLINED_FRAMES, MOST_OUTLINED, SMALLEST_OUTLINED = 12, 12, 0.02
RIDER_OVERLAP = 0.15  # the share of a rider's box that lies in the cycle's
PART_OVERLAP = 0.85
MOST_IN_A_CAR = 3  # boxes of vehicles, with its own


class Teacher(Protocol):
    def find(self, image: np.ndarray) -> Detections:
        """Upright boxes in a BGR image, labelled as the bodies are, down to low scores."""

    def outline(self, image: np.ndarray, boxes: np.ndarray) -> list[np.ndarray | None]:
        """The (K, 2) outline of what is in each of (N, 4) boxes, if it is clear."""


def looks_in(
    moments: dict[Path, Moment], teacher: Teacher, progress: Progress, stop: Event
) -> np.ndarray:
    """The looks of all frames, with their tracks."""

    def picture(path: Path) -> np.ndarray:
        if stop.is_set():
            raise KeyboardInterrupt
        return read_image(path)

    paths, frames, worths = list(moments), [], []
    for path in progress.part(0, 0.67).over("Labelling", paths, len(paths)):
        image = picture(path)
        frames.append(looks := ask(teacher, image))
        add_motion(looks, moments[path].clip)
        worths.append(_worth_outlining(looks, max(image.shape)).sum())
    stretches = np.array_split(np.arange(len(paths)), min(OUTLINED_FRAMES, len(paths)))
    for stretch in progress.part(0.67, 1).over("Outlining", stretches, len(stretches)):
        best = max(stretch, key=worths.__getitem__)
        _add_outlines(frames[best], teacher, picture(paths[best]))
    return follow(frames, np.array([moment.seconds for moment in moments.values()]))


def ask(teacher: Teacher, image: np.ndarray) -> np.ndarray:
    """The looks in a frame, as bare boxes."""
    found, size_wh = teacher.find(image), (image.shape[1], image.shape[0])
    if (window := _crowded_half(found, size_wh)) is not None:
        found = _with_closer_look(teacher, image, found, window)
    kinds = np.digitize(found.labels, [MOTORCYCLE, PEDESTRIAN])
    found = _riders_on_cycles(found[nms(found.quads, found.scores, kinds, SAME_IOU)])
    found = found[~_are_crowds(found)]
    is_solid = (found.scores >= LIKELY_SCORE) & (found.labels <= BUS)
    looks = looks_in_frame(found.bounds, [None] * len(found), is_solid, size_wh)
    looks["label"], looks["score"] = found.labels, found.scores
    return looks


def _worth_outlining(looks: np.ndarray, side: int) -> np.ndarray:
    """What each look's outline would tell of the camera: most if it is large, whole and moving."""
    sizes = sizes_of(looks) / side
    worth = np.sqrt(sizes) * (_are_solid(looks) & (sizes > SMALLEST_OUTLINED))
    worth *= np.where(looks["is_cut"].any(axis=1), 0.3, 1) * np.where(looks["label"] == CAR, 1, 0.5)
    return worth * np.where(np.isfinite(looks["bearing_error"]), 1, 0.1)


def _add_outlines(looks: np.ndarray, teacher: Teacher, image: np.ndarray) -> None:
    """To those of one frame's looks that are most worth it."""
    worth, outlines = _worth_outlining(looks, max(image.shape)), list[Any]([None] * len(looks))
    if rows := [row for row in np.argsort(-worth)[:MOST_OUTLINED] if worth[row] > 0]:
        for row, outline in zip(rows, teacher.outline(image, looks["box"][rows])):
            outlines[row] = outline
    size_wh = image.shape[1], image.shape[0]
    outlined = looks_in_frame(looks["box"], outlines, _are_solid(looks), size_wh)
    looks["reach"], looks["is_cut"] = outlined["reach"], outlined["is_cut"]


def _are_solid(looks: np.ndarray) -> np.ndarray:
    return (looks["score"] >= LIKELY_SCORE) & (looks["label"] <= BUS)


def _crowded_half(found: Detections, size_wh: tuple[int, int]) -> np.ndarray | None:
    """The bounds of half the frame's width and height that hold the most small vehicles."""
    is_small = np.sqrt(geometry.signed_areas(found.quads)) < SMALL_SHARE * max(size_wh)
    small = found[is_small & (found.scores >= LIKELY_SCORE) & (found.labels != PEDESTRIAN)]
    if len(small) < FEWEST_SMALL:
        return None
    half = np.array(size_wh) // 2
    corners = np.stack(np.meshgrid(*np.linspace(0, half, ZOOM_PLACES).T), axis=2).reshape(-1, 2)
    offsets = abs(geometry.centres(small.quads)[:, None] - corners - half / 2) / half
    # Among those that hold as many, the one that has them in its middle.
    held = np.where(offsets.max(axis=2) < 0.47, 1 - 0.2 * np.square(offsets).sum(axis=2), 0)
    corner = corners[held.sum(axis=0).argmax()].astype(int)
    return np.concatenate([corner, corner + half])


def _with_closer_look(
    teacher: Teacher, image: np.ndarray, found: Detections, window: np.ndarray
) -> Detections:
    left, top, right, bottom = window
    closer = teacher.find(image[top:bottom, left:right])
    closer = closer.moved(geometry.scale_and_shift(1, left, top))
    is_inner = window != (0, 0, *image.shape[1::-1])
    is_cut = ((abs(closer.bounds - window) < 0.01 * (right - left)) & is_inner).any(axis=1)
    is_within = geometry.shares_inside(found.bounds, window[None])[:, 0] > 0.999
    # The box of a vehicle that the window cuts may stop short of its edge.
    crossing = found.bounds[~is_within & (found.scores >= LIKELY_SCORE)]
    crossing = crossing.clip((left, top) * 2, (right, bottom) * 2)
    is_cut |= (iou_matrix(closer.bounds, crossing) > SAME_IOU).any(axis=1)
    # Where both see a thing, the closer look has the better box.
    found = replace(found, scores=np.where(is_within, 0.9, 1) * found.scores)
    return Detections.join([found, closer[~is_cut]])


def _are_crowds(found: Detections) -> np.ndarray:
    """A row of far cars is sometimes called one car."""
    likely = found.bounds[(found.scores >= LIKELY_SCORE) & (found.labels <= BUS)]
    held = (geometry.shares_inside(likely, found.bounds) > PART_OVERLAP).sum(axis=0)
    return (found.labels == CAR) & (held > MOST_IN_A_CAR)


def _riders_on_cycles(found: Detections) -> Detections:
    """A cycle's box grows to hold its riders. They, and people inside vehicles, are left out."""
    boxes, is_kept = found.bounds, np.ones(len(found), bool)
    people = np.flatnonzero(found.labels == PEDESTRIAN)
    is_cycle = np.isin(found.labels, (MOTORCYCLE, BICYCLE))
    is_vehicle = (found.labels <= BUS) & (found.scores >= LIKELY_SCORE)
    for person, shares in zip(people, geometry.shares_inside(boxes[people], boxes)):
        left, top, right, bottom = own = boxes[person]
        is_under = (boxes[:, 0] < (left + right) / 2) & ((left + right) / 2 < boxes[:, 2])
        is_under &= (boxes[:, 1] > top) & (boxes[:, 3] > bottom - 0.1 * (bottom - top))
        fits = np.where(is_cycle & is_under & (shares > RIDER_OVERLAP), found.scores, 0)
        if fits.any():
            cycle = boxes[fits.argmax()]
            cycle[:] = *np.minimum(cycle, own)[:2], *np.maximum(cycle, own)[2:]
        is_inside = is_vehicle & (shares > PART_OVERLAP) & (boxes[:, 3] > bottom)
        is_kept[person] = not fits.any() and not is_inside.any()
    # A cycle is often found again without its rider, or as the other kind.
    is_part = (geometry.shares_inside(boxes, boxes) > PART_OVERLAP) & is_cycle & is_cycle[:, None]
    is_kept &= ~(is_part & (found.scores > found.scores[:, None])).any(axis=1)
    return replace(found, quads=geometry.quads_from_bounds(boxes))[is_kept]
