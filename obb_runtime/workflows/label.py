"""`obb label` for a pole: choose frames, ask the teachers, find the camera, and lift."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from threading import Event
from typing import NamedTuple

import numpy as np

from obb_runtime.drawing.ground_pictures import draw_grid
from obb_runtime.drawing.label_preview import write_preview
from obb_runtime.errors import InputError
from obb_runtime.ground.lifting.camera_search import find_camera
from obb_runtime.ground.lifting.cues import lengths_in, straight_edges
from obb_runtime.ground.lifting.fit import camera_of
from obb_runtime.ground.lifting.looks import centres_of, shifted, tightened
from obb_runtime.ground.site import Length, Site
from obb_runtime.ground.site_file import as_reference, save_site
from obb_runtime.labelling import judging
from obb_runtime.labelling.asking import Teacher, looks_in
from obb_runtime.labelling.moments import refuse_unfit_view, save_moments, sways
from obb_runtime.labelling.motion import share_explained
from obb_runtime.labelling.writing import SITE_FILE, site_of, write_frames
from obb_runtime.labels.folder import read_folder
from obb_runtime.labels.layouts import PREVIEW
from obb_runtime.media.images import squared, write_image
from obb_runtime.media.picture import Bitmap
from obb_runtime.media.recording import Recording
from obb_runtime.structures.objects import Annotations
from obb_runtime.utils.extras import import_extra
from obb_runtime.utils.progress import Progress


class Labelled(NamedTuple):
    site: Site
    frames: int
    objects: Annotations


def open_teacher(name: str) -> Teacher:
    import_extra("transformers", "teachers", "Labelling")
    return import_extra("obb_plugins.teachers", "host", "Labelling").PretrainedTeacher(name)


def label(
    recording: Recording,
    teacher: Callable[[], Teacher],
    given: Site | None,
    out: Path,
    progress: Progress,
    stop: Event,
) -> Labelled:
    """The teacher is opened only when the view has been found fit."""
    first, reference = first_and_reference(recording, given)
    scene = squared(first.pixels, first.pixel_aspect)
    size_wh = scene.shape[1], scene.shape[0]
    moments = save_moments(recording, first, reference, out, progress.part(0, 0.05))
    try:
        refuse_unfit_view(list(moments.values()), size_wh[0])
        looks = looks_in(moments, teacher(), progress.part(0.05, 0.9), stop)
        progress.show("Finding the camera", 0.9)
        shifts = np.nan_to_num([moment.shift for moment in moments.values()])
        steady = shifted(tightened(looks), shifts[looks["frame"]])
        is_sure = judging.are_sure(looks, max(size_wh))
        lengths = _lengths(given, steady[is_sure], first.pixel_aspect)
        view, error = find_camera(steady[is_sure], size_wh, straight_edges(scene), lengths)
    except InputError as fault:
        raise InputError(f"{first.path}: {fault}") from fault

    progress.show("Lifting", 0.95)
    objects = write_frames(moments, steady, is_sure, shifts, view, size_wh)
    site = site_of(camera_of(view, size_wh), error, first.pixel_aspect)
    clips = [moment.clip for moment in moments.values()]
    known = [looks["box"][is_sure & (looks["frame"] == n)] for n in range(len(clips))]
    drifts, recognised = sways(list(moments.values()), size_wh[0]), share_explained(clips, known)
    site = replace(site, reference=reference, drifts=drifts, recognised=round(recognised, 2))
    site = leave_site(given.under(site) if given else site, first, reference, out)
    return Labelled(site, len(moments), objects)


def first_and_reference(recording: Recording, given: Site | None) -> tuple[Bitmap, bytes]:
    first = recording.first_picture()
    if given:
        given.check_size(first)
    return first, (given and given.reference) or as_reference(first.pixels)


def leave_site(site: Site, first: Bitmap, reference: bytes, out: Path) -> Site:
    """Saves it beside the labels, with pictures of both."""
    site = replace(site, size_wh=first.size_wh, reference=reference)
    save_site(site, out / SITE_FILE)
    write_preview(read_folder(out), out / PREVIEW)
    write_image(out / PREVIEW / "ground.jpg", draw_grid(first.pixels, site, np.zeros((0, 2))))
    return site


def _lengths(given: Site | None, looks: np.ndarray, pixel_aspect: float) -> list[Length]:
    stored = lengths_in(given, centres_of(looks) / (pixel_aspect, 1))
    return [Length(points * (pixel_aspect, 1), metres) for points, metres in stored]
