"""From a survey's observations to one trajectory for each road user, by way of the disk."""

from contextlib import closing
from dataclasses import replace
from itertools import takewhile
from pathlib import Path
from threading import Event

import numpy as np

from obb_runtime.ground.site import Site
from obb_runtime.inference.detector import Detector
from obb_runtime.media.recording import Recording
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


def smooth_tracks(
    observations: Journal[Observation],
    site: Site,
    detector: Detector,
    rate: float,
    scratch: Path,
    doubts: Doubts,
) -> Journal[Trajectory]:
    kinds = [kind_of(name) for name in detector.classes]
    doubts.scale_error = scale_error(observations, len(observations), site, kinds, detector.score)
    # With a wrong scale the counts can still be right, if what is typical is not left out.
    kinds = [replace(kind, widest=kind.widest * doubts.scale_error) for kind in kinds]
    with closing(Spool(scratch / "tracks", SIGHTING)) as tracks:
        for links in cut_at_gaps(link(observations, site, kinds, detector.score), rate):
            tracks.add(links.track_ids, links.sightings)
            doubts.linked += int(links.sightings["is_sure"].sum())
            doubts.too_wide += links.too_wide
        smoothing = smooth((tracks[track] for track in tracks), kinds, rate, doubts.add_too_brief)
        classes = with_larger(detector.classes)
        classed = (classed_by_size(one, classes, doubts.scale_error) for one in smoothing)
        return Journal(scratch / "trajectories", classed)


def whole_journeys(
    pieces: Journal[Trajectory],
    recording: Recording,
    views: Views,
    coverage: Coverage,
    scratch: Path,
    stop: Event,
) -> tuple[Journal[Trajectory], list[bytes]]:
    """Broken tracks joined, each with a thumbnail. After an interruption those are empty."""
    due = sittings(pieces, recording.times(), views)
    pictures = recording.pictures_at(np.array(sorted(due))) if due else ()
    found = portraits(due, takewhile(lambda _: not stop.is_set(), pictures))
    looks = [found.get(number, Portrait()) for number in range(len(pieces))]
    ends = [Piece.of(one, look.colour) for one, look in zip(pieces, looks)]
    chains = journeys(ends, [gap.start for gap in coverage.gaps])
    whole = (joined([pieces[number] for number in chain], recording.rate) for chain in chains)
    thumbnails = [max((looks[number].jpeg for number in chain), key=len) for chain in chains]
    return Journal(scratch / "journeys", whole), thumbnails
