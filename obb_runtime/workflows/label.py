"""`obb label`: choose frames, ask the teachers, find the camera, and lift."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from threading import Event
from typing import NamedTuple

import numpy as np

from obb_runtime.drawing.ground_pictures import draw_grid
from obb_runtime.drawing.label_preview import write_preview
from obb_runtime.errors import InputError
from obb_runtime.ground.lifting.bodies import CAR, CLASSES
from obb_runtime.ground.lifting.camera_search import find_camera
from obb_runtime.ground.lifting.cues import lengths_in, straight_edges
from obb_runtime.ground.lifting.faces import lift
from obb_runtime.ground.lifting.fit import camera_of
from obb_runtime.ground.lifting.looks import centres_of, shifted, tightened
from obb_runtime.ground.registration import Registrar
from obb_runtime.ground.site import Length, Site
from obb_runtime.ground.site_file import as_reference, reference_pixels, save_site
from obb_runtime.labelling import judging
from obb_runtime.labelling.asking import Teacher, add_outlines, ask, worth_outlining
from obb_runtime.labelling.choosing import choose_times
from obb_runtime.labelling.following import follow, gaps_in
from obb_runtime.labelling.moments import Moment, read_moments, refuse_unfit_view, sways
from obb_runtime.labelling.motion import add_motion, share_explained, unexplained_movers
from obb_runtime.labelling.writing import SITE_FILE, site_of, write_labels
from obb_runtime.labels.folder import read_folder
from obb_runtime.labels.layouts import PREVIEW
from obb_runtime.media.images import read_image, squared, write_image
from obb_runtime.media.picture import Bitmap
from obb_runtime.media.recording import Recording
from obb_runtime.structures import geometry
from obb_runtime.structures.objects import Annotations
from obb_runtime.utils.extras import import_extra
from obb_runtime.utils.progress import Progress

FRAMES = 48
# A frame's outlines cost twice its boxes. A few give the camera, and then boxes are enough.
OUTLINED_FRAMES = 12
VAL_EVERY = 8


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
    first = recording.first_picture()
    if given:
        given.check_size(first)
    reference = (given and given.reference) or as_reference(first.pixels)
    scene = squared(first.pixels, first.pixel_aspect)
    size_wh = scene.shape[1], scene.shape[0]
    moments = _saved_moments(recording, first, reference, out, progress.part(0, 0.05))
    try:
        refuse_unfit_view(list(moments.values()), size_wh[0])
        looks = _looks(moments, teacher(), progress.part(0.05, 0.9), stop)
        progress.show("Finding the camera", 0.9)
        shifts = np.nan_to_num([moment.shift for moment in moments.values()])
        steady = shifted(tightened(looks), shifts[looks["frame"]])
        is_sure = judging.are_sure(looks, max(size_wh))
        lengths = _lengths(given, steady[is_sure], first.pixel_aspect)
        view, error = find_camera(steady[is_sure], size_wh, straight_edges(scene), lengths)
    except InputError as fault:
        raise InputError(f"{first.path}: {fault}") from fault

    progress.show("Lifting", 0.95)
    objects = _write_frames(moments, steady, is_sure, shifts, view, size_wh)
    site = site_of(camera_of(view, size_wh), error, first.pixel_aspect)
    clips = [moment.clip for moment in moments.values()]
    known = [looks["box"][is_sure & (looks["frame"] == n)] for n in range(len(clips))]
    drifts, recognised = sways(list(moments.values()), size_wh[0]), share_explained(clips, known)
    site = replace(site, reference=reference, drifts=drifts, recognised=round(recognised, 2))
    if given:
        site = replace(given.under(site), size_wh=first.size_wh, reference=reference)
    save_site(site, out / SITE_FILE)
    write_preview(read_folder(out), out / PREVIEW)
    write_image(out / PREVIEW / "ground.jpg", draw_grid(first.pixels, site, np.zeros((0, 2))))
    return Labelled(site, len(moments), objects)


def _saved_moments(
    recording: Recording, first: Bitmap, reference: bytes, out: Path, progress: Progress
) -> dict[Path, Moment]:
    progress.show("Choosing frames", 0)
    times = recording.times()
    chosen = choose_times(recording, times, FRAMES)
    registrar, moments = Registrar(reference_pixels(reference), first.size_wh), {}
    read = progress.over(
        "Choosing frames", read_moments(recording, times, chosen, registrar), FRAMES
    )
    for number, (moment, pixels) in enumerate(read):
        split = "val" if number % VAL_EVERY == VAL_EVERY // 2 else "train"
        write_image(path := out / split / f"{moment.name}.jpg", pixels)
        moments[path] = moment
    return moments


def _looks(
    moments: dict[Path, Moment], teacher: Teacher, progress: Progress, stop: Event
) -> np.ndarray:
    def picture(path: Path) -> np.ndarray:
        if stop.is_set():
            raise KeyboardInterrupt
        return read_image(path)

    paths, frames, worths = list(moments), [], []
    for path in progress.part(0, 0.67).over("Labelling", paths, len(paths)):
        image = picture(path)
        frames.append(looks := ask(teacher, image))
        add_motion(looks, moments[path].clip)
        worths.append(worth_outlining(looks, max(image.shape)).sum())
    stretches = np.array_split(np.arange(len(paths)), min(OUTLINED_FRAMES, len(paths)))
    for stretch in progress.part(0.67, 1).over("Outlining", stretches, len(stretches)):
        best = max(stretch, key=worths.__getitem__)
        add_outlines(frames[best], teacher, picture(paths[best]))
    return follow(frames, np.array([moment.seconds for moment in moments.values()]))


def _lengths(given: Site | None, looks: np.ndarray, pixel_aspect: float) -> list[Length]:
    stored = lengths_in(given, centres_of(looks) / (pixel_aspect, 1))
    return [Length(points * (pixel_aspect, 1), metres) for points, metres in stored]


def _write_frames(
    moments: dict[Path, Moment],
    looks: np.ndarray,
    is_sure: np.ndarray,
    shifts: np.ndarray,
    view: np.ndarray,
    size_wh: tuple[int, int],
) -> Annotations:
    """`looks` are in the reference's pixels, and `shifts` lead there from each frame's."""
    sure = judging.with_riders(looks[is_sure], camera_of(view, size_wh))
    lifted = lift(sure, view, size_wh)
    seconds = np.array([moment.seconds for moment in moments.values()])
    doubts, parts = np.concatenate([looks[~is_sure], gaps_in(sure, seconds)]), []
    for number, (path, moment) in enumerate(moments.items()):
        rows, weak = np.flatnonzero(sure["frame"] == number), doubts[doubts["frame"] == number]
        regions = judging.regions(weak["box"], weak["label"])
        objects = judging.frame_labels(lifted, rows, sure["score"][rows], regions)
        objects = objects.moved(geometry.scale_and_shift(1, *-shifts[number]))
        movers = unexplained_movers(moment.clip, objects.bounds)
        parts.append(
            Annotations.join([objects, judging.regions(movers, np.full(len(movers), CAR))])
        )
        write_labels(path, parts[-1], CLASSES, size_wh)
    return Annotations.join(parts)
