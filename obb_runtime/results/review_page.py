"""review.html: every road user with its picture, its way and its moment, ready to be corrected."""

import base64
import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from obb_runtime.drawing.trajectory_map import ways_in_pixels
from obb_runtime.results.corrections_file import COLUMNS
from obb_runtime.results.kept import Kept
from obb_runtime.results.pages import page_text
from obb_runtime.traffic.tally import Tally

SHORT_SECONDS = 2.0


def review_text(
    tally: Tally, kept: Kept, corrections: Sequence[dict[str, str]], video: str | None
) -> str:
    """`video` is the address of the annotated one from this page."""
    site = tally.site
    assert site.reference
    facts = {
        "name": kept.name,
        "tracks": len(kept),
        "aspect": kept.facts.pixel_aspect,
        "size": site.size_wh,
        "photo": base64.b64encode(site.reference).decode(),
        "video": video,
        "duration": tally.coverage.duration,
        "classes": tally.classes,
        "onFoot": [label for label in range(len(tally.classes)) if tally.is_on_foot(label)],
        "arms": [arm.name for arm in site.arms],
        "lines": [line.name for line in site.lines],
        "columns": COLUMNS,
        "corrections": corrections,
        "users": _users(tally, kept.thumbnails()),
    }
    return page_text("review.html", data=facts)


def _users(tally: Tally, thumbnails: Mapping[int, bytes]) -> list[dict[str, Any]]:
    analysis, crossings, conflicts = tally.analysis, defaultdict(list), defaultdict(set)
    for track, _, (direction, seconds, *_), line in analysis.crossings:
        place = {"line": line, "direction": direction, "interval": tally.interval_of(seconds)}
        crossings[track].append(place | {"seconds": round(seconds, 1)})
    for one in analysis.conflicts:
        for track in one.tracks:
            conflicts[track].add(f"{one.type} {math.isfinite(one.ttc):d}")
    turns = {event.track: event.what for event in analysis.turns}
    moving, users = {event.track for event in analysis.mean_speeds}, []
    for (track, label, passage, _), way in zip(analysis.passages, ways_in_pixels(tally)):
        turn, first, last = turns.get(track), passage.first_seconds, passage.last_seconds
        seconds = turn.seconds if turn else (first + last) / 2
        marks = {
            "incomplete": turn and not turn.is_complete,
            "inferred": turn and turn.is_inferred,
            "joined": passage.pieces > 1,
            "brief": 0 < last - first < SHORT_SECONDS,
            "standing": last > first and track not in moving,
            "corrected": track in analysis.corrected,
            "moving": track in moving,
        }
        users.append({
            "track": track,
            "label": label,
            "seconds": round(seconds, 1),
            "time": tally.clock.text(seconds),
            "turn": turn and {
                "entry": turn.entry, "exit": turn.exit, "interval": tally.interval_of(seconds),
            },
            "crossings": crossings.get(track, ()),
            "conflicts": sorted(conflicts.get(track, ())),
            "marks": [name for name, holds in marks.items() if holds],
            "way": np.rint(way[::-2][::-1]).astype(int).ravel().tolist(),
            "jpeg": base64.b64encode(thumbnails.get(track, b"")).decode(),
        })  # fmt: skip
    return users
