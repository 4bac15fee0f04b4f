"""A survey's files, from its traffic: the kept tracks, the count, trajectories and the video."""

from itertools import takewhile
from pathlib import Path

import numpy as np

from obb_runtime.results import kept
from obb_runtime.results.annotated_video import write_annotated_video
from obb_runtime.results.mot import write_mot
from obb_runtime.results.survey import COUNT_NAMES, TRAJECTORY_NAMES, VIDEO, write_trajectories
from obb_runtime.tracking.size_classes import with_larger
from obb_runtime.traffic.doubts import Doubts
from obb_runtime.traffic.tally import Tally
from obb_runtime.workflows.count import Counting, count
from obb_runtime.workflows.journeys import Traffic
from obb_runtime.workflows.setting import Setting, Survey
from obb_runtime.workflows.spans import films

RESULTS = (*COUNT_NAMES, *TRAJECTORY_NAMES, *kept.NAMES)


def conclude(
    traffic: Traffic,
    setting: Setting,
    survey: Survey,
    names: list[str],
    source_times: np.ndarray,
    out: Path,
) -> tuple[Tally, Doubts]:
    """`names` are those of the footage, and `source_times` those of all its frames."""
    site, rate, trajectories = setting.site, setting.brief.rate, traffic.trajectories
    facts = kept.Facts(
        names, with_larger(setting.card.classes), setting.card.task, rate, setting.pixel_aspect,
        survey.clock, traffic.coverage, traffic.doubts, survey.site_fields,
    )  # fmt: skip
    kept.keep(out, facts, site, zip(trajectories, traffic.thumbnails))
    with kept.opening(out) as tracks:
        tally, doubts = count(tracks, Counting(survey.clock, VIDEO if survey.video else None), out)
    write_trajectories(out, trajectories, tally, rate)
    write_mot(out / "mot.txt", trajectories, traffic.views, source_times, site.size_wh)
    if survey.video and not survey.stop.is_set():
        frames = zip(traffic.observations, films(traffic.spans))
        due = takewhile(lambda _: not survey.stop.is_set(), frames)
        shown = survey.progress.part(0.85, 1).over("Drawing", due, len(traffic.times))
        write_annotated_video(out / VIDEO, shown, trajectories, site, facts)
    if survey.video and survey.stop.is_set() and not doubts.stopped:
        doubts.sentences.append("Interrupted. The tables are whole, but the video is not.")
        doubts.is_whole = False
    return tally, doubts
