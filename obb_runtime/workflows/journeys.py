"""From a survey's spans to one trajectory for each road user, by way of the disk."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from obb_runtime.media.timed_frames import Losses
from obb_runtime.structures.road_users import kind_of
from obb_runtime.tracking.joining import joined
from obb_runtime.tracking.linking import cut_at_gaps, link
from obb_runtime.tracking.observing import Observation
from obb_runtime.tracking.portraits import Portrait, portraits, sittings
from obb_runtime.tracking.scale_check import scale_error
from obb_runtime.tracking.sightings import SIGHTING
from obb_runtime.tracking.size_classes import classed_by_size, with_larger
from obb_runtime.tracking.smoothing import smooth
from obb_runtime.tracking.stitching import Piece, journeys
from obb_runtime.tracking.trajectory import Trajectory
from obb_runtime.tracking.views import Views
from obb_runtime.traffic.coverage import Coverage
from obb_runtime.traffic.doubts import Doubts
from obb_runtime.utils.journal import Journal
from obb_runtime.utils.spool import Spool
from obb_runtime.workflows.setting import Setting
from obb_runtime.workflows.spans import films, gathered


class Traffic(NamedTuple):
    spans: Sequence[Path]  # up to where the survey ended
    observations: Journal[Observation]
    times: np.ndarray  # of those
    views: Views
    coverage: Coverage
    trajectories: Journal[Trajectory]
    thumbnails: list[bytes]
    doubts: Doubts
    losses: Losses


def traffic_in(paths: Iterable[Path], setting: Setting, scratch: Path) -> Traffic:
    """Spans are linked as they come, and as one, so nobody is counted twice at a seam."""
    doubts, losses, used, rate = setting.doubts(), Losses(), [], setting.brief.rate

    def observed() -> Iterator[Observation]:
        for path, span in gathered(paths, setting.brief):
            used.extend([path] * bool(span.observations))
            losses.update(span.losses)
            doubts.stopped = span.stopped
            yield from span.observations

    observations = Journal[Observation](scratch / "observations")
    pieces = _smooth_tracks(observations.noting(observed()), setting, scratch / "first", doubts)
    kinds = [kind_of(name) for name in setting.card.classes]
    error = scale_error(
        observations, len(observations), setting.site, kinds, setting.brief.sure_score
    )
    if error != 1:
        # The counts can still be right, if what is typical is not left out as too wide.
        doubts = replace(setting.doubts(), stopped=doubts.stopped, scale_error=error)
        pieces = _smooth_tracks(observations, setting, scratch / "rescaled", doubts)
    times = np.fromiter((one.seconds for one in observations), float)
    views, coverage = Views(observations), Coverage.of(observations, rate)
    due = sittings(pieces, times, views)
    frames = films(used, np.array(list(due)))
    found = portraits(due, frames, setting.brief.size_wh, setting.pixel_aspect)
    looks = [found.get(number, Portrait()) for number in range(len(pieces))]
    ends = [Piece.of(one, look.colour) for one, look in zip(pieces, looks)]
    chains = journeys(ends, [gap.start for gap in coverage.gaps])
    whole = (joined([pieces[number] for number in chain], rate) for chain in chains)
    thumbnails = [max((looks[number].jpeg for number in chain), key=len) for chain in chains]
    trajectories = Journal(scratch / "journeys", whole)
    return Traffic(
        used, observations, times, views, coverage, trajectories, thumbnails, doubts, losses
    )


def _smooth_tracks(
    observations: Iterable[Observation], setting: Setting, stem: Path, doubts: Doubts
) -> Journal[Trajectory]:
    site, sure_score, rate = setting.site, setting.brief.sure_score, setting.brief.rate
    kinds = [kind_of(name) for name in setting.card.classes]
    kinds = [replace(kind, widest=kind.widest * doubts.scale_error) for kind in kinds]
    with closing(Spool(stem.with_suffix(".tracks"), SIGHTING)) as tracks:
        for links in cut_at_gaps(link(observations, site, kinds, sure_score), rate):
            tracks.add(links.track_ids, links.sightings)
            doubts.linked += int(links.sightings["is_sure"].sum())
            doubts.too_wide += links.too_wide
        smoothing = smooth((tracks[track] for track in tracks), kinds, rate, doubts.add_too_brief)
        classes = with_larger(setting.card.classes)
        classed = (classed_by_size(one, classes, doubts.scale_error) for one in smoothing)
        return Journal(stem.with_suffix(".pieces"), classed)
