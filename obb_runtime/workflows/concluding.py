"""A survey's files, from its traffic: the kept tracks, the count, trajectories and the video."""

from concurrent.futures import Executor, ThreadPoolExecutor
from functools import partial
from itertools import chain, takewhile
from pathlib import Path

import numpy as np

from obb_runtime.ground.site import Site
from obb_runtime.media.video import join_videos
from obb_runtime.results import kept
from obb_runtime.results.annotated_video import drawn_scene, scenes
from obb_runtime.results.mot import write_mot
from obb_runtime.results.survey import COUNT_NAMES, TRAJECTORY_NAMES, VIDEO, write_trajectories
from obb_runtime.tracking.size_classes import with_larger
from obb_runtime.traffic.doubts import Doubts
from obb_runtime.traffic.tally import Tally
from obb_runtime.utils.workers import in_order
from obb_runtime.workflows.count import Counting, count
from obb_runtime.workflows.journeys import Traffic
from obb_runtime.workflows.setting import Setting, Survey

RESULTS = (*COUNT_NAMES, *TRAJECTORY_NAMES, *kept.NAMES)
SCENES_AHEAD = 32


def conclude(
    traffic: Traffic,
    setting: Setting,
    survey: Survey,
    names: list[str],
    source_times: np.ndarray,
    out: Path,
    pool: Executor | None,
) -> tuple[Tally, Doubts]:
    """`names` are those of the footage, and `source_times` those of all its frames."""
    site, rate, trajectories = setting.site, setting.brief.rate, traffic.trajectories
    facts = kept.Facts(
        names, with_larger(setting.card.classes), setting.card.task, rate, setting.pixel_aspect,
        survey.clock, traffic.coverage, traffic.doubts, survey.site_fields,
    )  # fmt: skip
    kept.keep(out, facts, site, zip(trajectories, traffic.thumbnails))
    draws = survey.video and not survey.stop.is_set()
    with ThreadPoolExecutor(1) as beside:
        video = beside.submit(_draw, traffic, site, facts, survey, pool, out) if draws else None
        with kept.opening(out) as tracks:
            counting = Counting(survey.clock, VIDEO if survey.video else None)
            tally, doubts = count(tracks, counting, out)
        write_trajectories(out, trajectories, tally, rate)
        write_mot(out / "mot.txt", trajectories, traffic.views, source_times, site.size_wh)
    if video:
        video.result()
    if survey.video and survey.stop.is_set() and not doubts.stopped:
        doubts.sentences.append("Interrupted. The tables are whole, but the video is not.")
        doubts.is_whole = False
    return tally, doubts


def _draw(
    traffic: Traffic,
    site: Site,
    facts: kept.Facts,
    survey: Survey,
    pool: Executor | None,
    out: Path,
) -> None:
    every = scenes(traffic.spans, traffic.observations, traffic.trajectories, facts.rate)
    due = takewhile(lambda _: not survey.stop.is_set(), every)
    draw = partial(drawn_scene, site, facts)
    parts = in_order(pool, draw, due, SCENES_AHEAD) if pool else map(draw, due)
    shown = survey.progress.part(0.8, 1).over("Drawing", parts, len(traffic.spans))
    if first := next(shown, None):
        join_videos(chain([first], shown), out / VIDEO)
