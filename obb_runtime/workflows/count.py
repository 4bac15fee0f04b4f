"""`obb count`, which is also how a survey ends: analyse the kept tracks, and write the results."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np

from obb_runtime.errors import InputError
from obb_runtime.ground.lifting.bodies import CLASSES
from obb_runtime.ground.registration import Registrar
from obb_runtime.ground.site import Site
from obb_runtime.ground.site_file import load_site, reference_pixels
from obb_runtime.labels.classes import class_key
from obb_runtime.media.images import resize
from obb_runtime.results.corrections_file import read_corrections
from obb_runtime.results.kept import Kept
from obb_runtime.results.site_page import given_fields
from obb_runtime.results.survey import Count, write_count
from obb_runtime.structures import geometry
from obb_runtime.tracking.regrounding import regrounded
from obb_runtime.tracking.scale_check import error_of_widths
from obb_runtime.tracking.trajectory import Track, Trajectory
from obb_runtime.traffic.analysis import analyse, infer_turns
from obb_runtime.traffic.clock import Clock
from obb_runtime.traffic.conflicts.search import Limits, find_conflicts, in_plain_view
from obb_runtime.traffic.corrections import Corrections
from obb_runtime.traffic.doubts import Doubts
from obb_runtime.traffic.tally import Tally

type Move = Callable[[np.ndarray], np.ndarray]


@dataclass(frozen=True)
class Counting:
    clock: Clock
    video: str | None  # the annotated one's address from the results
    site_file: Path | None = None  # by default, the site is the survey's
    corrections_file: Path | None = None
    limits: Limits = field(default_factory=Limits)


def count(kept: Kept, counting: Counting, out: Path) -> tuple[Tally, Doubts]:
    facts, doubts = kept.facts, deepcopy(kept.facts.doubts)
    site, move = _site_and_move(kept, counting.site_file)
    known = set(map(class_key, facts.classes))
    classes = [*facts.classes, *(name for name in CLASSES if name not in known)]
    path = counting.corrections_file
    corrections = read_corrections(path, kept, site, classes) if path else Corrections()

    def prepared(tracks: Iterable[Track]) -> Iterator[Track]:
        for number, one in corrections.of_tracks(tracks, kept.__getitem__, classes, kept.rate):
            if moved := regrounded(one, move) if move else one:
                yield Track(number, moved)

    def fetch(number: int) -> Trajectory:
        return next(prepared([Track(number, kept[number])])).trajectory

    with ThreadPoolExecutor(1) as beside:  # its work is in bulk, and so leaves Python free
        conflicts = beside.submit(find_conflicts, prepared(kept), kept.rate, counting.limits)
        analysis = analyse(prepared(kept), site, kept.rate)
        infer_turns(analysis, site, facts.coverage)
    analysis.conflicts, analysis.limits = in_plain_view(conflicts.result(), site), counting.limits
    if move:
        widths = [(classes[event.label], event.what.size_lw[1]) for event in analysis.passages]
        doubts.scale_error = error_of_widths(widths)
    corrections.amend(analysis, len(kept))
    tally = Tally(analysis, site, classes, counting.clock, facts.coverage)
    doubts.weigh(tally, facts.rate)
    fields = given_fields(counting.site_file) or facts.site_fields
    write_count(
        out, Count(tally, fetch, doubts.sentences, corrections.rows, fields, counting.video), kept
    )
    return tally, doubts


def _site_and_move(kept: Kept, path: Path | None) -> tuple[Site, Move | None]:
    """Also how the tracks get from the survey's metres to that site's, if those differ."""
    old = kept.site
    if not path:
        return old, None
    given = load_site(path)
    if given.size_wh not in (None, old.size_wh):
        raise InputError(f"{path}: is for {given.size_wh} px, but the survey for {old.size_wh}")
    to_given = _between_references(old, given, path)
    camera = replace(old, homography=old.homography @ np.linalg.inv(to_given))
    site = given.for_pixels(kept.facts.pixel_aspect).under(camera, kept.facts.task.is_from_above)
    site = replace(site, size_wh=old.size_wh, reference=given.reference or old.reference)
    if np.array_equal(site.homography, camera.homography) and site.lens == old.lens:
        return site, None
    return site, lambda at: site.to_ground(geometry.transform_points(old.to_pixels(at), to_given))


def _between_references(old: Site, given: Site, path: Path) -> np.ndarray:
    """From the survey's pixels to those of a site that may have been marked on another frame."""
    assert old.reference and old.size_wh
    if given.reference in (None, old.reference):
        return np.eye(3)
    registrar = Registrar(reference_pixels(given.reference or b""), old.size_wh)
    frame = reference_pixels(old.reference)
    view = registrar(resize(frame, old.size_wh[0] / frame.shape[1]), np.zeros((0, 4, 2)))
    if view is None and registrar.has_detail:
        raise InputError(f"{path}: is of another view. Mark the site on the survey's site.html.")
    return np.eye(3) if view is None else view
