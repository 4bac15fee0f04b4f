"""Bottom faces for a fixed camera's frames that people labelled with upright boxes or outlines."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import shapely

from obb_runtime.errors import InputError
from obb_runtime.ground.lifting.bodies import CAR, label_of
from obb_runtime.ground.lifting.camera_search import find_camera
from obb_runtime.ground.lifting.cues import straight_edges
from obb_runtime.ground.lifting.faces import lift
from obb_runtime.ground.lifting.fit import camera_of
from obb_runtime.ground.lifting.looks import centres_of, looks_in_frame, sizes_of
from obb_runtime.ground.site import Site
from obb_runtime.ground.site_file import as_reference
from obb_runtime.labelling.following import follow
from obb_runtime.labelling.moments import WORKING_SIDE
from obb_runtime.labelling.motion import Clip, add_motion, small_grey
from obb_runtime.labelling.writing import site_of, write_labels
from obb_runtime.labels.classes import class_key
from obb_runtime.labels.convert import copy_unturned
from obb_runtime.labels.formats.label_file import Label
from obb_runtime.labels.labelled_set import LabelledImage, LabelledSet
from obb_runtime.media.picture import Bitmap
from obb_runtime.utils.sequences import with_next

MOST_OBJECTS = 20_000
# Frames that follow each other are taken to be this many seconds apart. Only directions are used.
STEP = 0.1
LEAST_MOVING = 0.25
EDGE_ERROR = 0.2  # radians


def lift_labelled(data: LabelledSet, out: Path) -> tuple[Site, bool]:
    """Write the set with faces. Gives its camera, and whether motion told the fronts."""
    first = data.images[0]
    if odd := next((image for image in data.images if image.size_wh != first.size_wh), None):
        raise InputError(f"{odd.path}: differs in size from {first.path}, so not of one camera")
    numbers = data.label_numbers()
    drawn = [
        [one for one in image.faceless if class_key(one.name or "") in numbers]
        for image in data.images
    ]
    if sum(map(len, drawn)) > MOST_OBJECTS:
        raise InputError(f"{data.root}: has over {MOST_OBJECTS:,} boxes to lift. Use fewer frames.")
    labels = np.array([numbers[class_key(one.name or "")] for part in drawn for one in part], int)
    looks, scene = _followed(data.images, drawn), first.pixels()
    edges = straight_edges(scene)
    has_fronts = bool(np.isfinite(looks["bearing_error"]).mean() >= LEAST_MOVING)
    if not has_fronts:
        _along_the_road(looks, edges)
    try:
        view, error = find_camera(looks, first.size_wh, edges, [])
    except InputError as fault:
        raise InputError(f"{data.root}: {fault}") from fault
    objects = replace(lift(looks, view, first.size_wh).objects, labels=labels)
    for number, image in enumerate(data.images):
        name = image.id.replace("/", "_")
        copy = copy_unturned(image.path, out / (image.split or ""), name, image.apply_exif)
        write_labels(copy, objects[looks["frame"] == number], data.classes, first.size_wh)
    site = site_of(camera_of(view, first.size_wh), error)
    return replace(site, reference=as_reference(scene)), has_fronts


def _followed(images: list[LabelledImage], drawn: list[list[Label]]) -> np.ndarray:
    greys = (small_grey(Bitmap(image.pixels()), WORKING_SIDE) for image in images)
    frames = []
    for image, shapes, pair in zip(images, drawn, with_next(greys, 1)):
        points = [np.reshape(one.outline or one.corners, (-1, 2)) for one in shapes]
        boxes = np.array([[*p.min(axis=0), *p.max(axis=0)] for p in points]).reshape(-1, 4)
        outlines = [part if one.outline else None for one, part in zip(shapes, points)]
        looks = looks_in_frame(boxes, outlines, np.ones(len(boxes), bool), image.size_wh)
        looks["label"] = [label_of(class_key(one.name or "")) or CAR for one in shapes]
        looks["score"], scale = 1, pair[0].shape[1] / image.size_wh[0]
        add_motion(looks, Clip(list(pair), [0, STEP][: len(pair)], 0, scale))
        frames.append(looks)
    return follow(frames, STEP * np.arange(len(frames)))


def _along_the_road(looks: np.ndarray, edges: np.ndarray) -> None:
    """With no motion to go by, each points down the long edges near it, such as kerbs and lanes."""
    looks["track"], looks["bearing_error"] = np.arange(len(looks)), np.inf
    if not len(edges):
        return
    steps = (edges[:, 1] - edges[:, 0]) @ (1, 1j)
    apart = shapely.distance(shapely.points(centres_of(looks))[:, None], shapely.linestrings(edges))
    weights = abs(steps) / (1 + (apart / sizes_of(looks)[:, None]) ** 4)
    looks["bearing"] = np.angle(weights @ np.sign(steps) ** 2) / 2 % np.pi
    looks["bearing_error"] = EDGE_ERROR
