"""report.html: one page that needs no other file, though its numbers lead to review.html."""

import base64
from collections.abc import Callable, Sequence

from obb_runtime.drawing.charts import png, speed_histograms
from obb_runtime.drawing.trajectory_map import conflict_map, trajectory_map
from obb_runtime.results.pages import page_text
from obb_runtime.results.report import tables
from obb_runtime.results.report.diagram import turning_diagram
from obb_runtime.results.report.replay import replay
from obb_runtime.tracking.trajectory import Trajectory
from obb_runtime.traffic.peak import peak_hour
from obb_runtime.traffic.trust import Trust
from obb_runtime.traffic.turning import Turning

MOST_REPLAYS, MOST_CONFLICTS = 4, 20


def report_text(
    turning: Turning,
    fetch: Callable[[int], Trajectory],
    files: Sequence[str],
    doubts: Sequence[str],
) -> str:
    tally, trust = turning.tally, Trust.of(turning.tally)
    analysis = tally.analysis
    worst = sorted(analysis.conflicts, key=lambda conflict: (conflict.ttc, conflict.pet))
    sheets = {"map": trajectory_map(tally, trust.breaks)}
    groups = {key: tally.without_walkers(group) for key, group in tally.speed_groups().items()}
    if groups := {key: kmh for key, kmh in groups.items() if len(kmh)}:
        sheets["speeds"] = speed_histograms(groups, tally.speed_unit)
    if worst:
        sheets["conflicts"] = conflict_map(tally.site, worst)
    return page_text(
        "report.html",
        files=files,
        doubts=doubts,
        tally=tally,
        trust=trust,
        peak=peak_hour(tally),
        classes=tables.classes(tally),
        diagram=turning_diagram(turning),
        turns=tables.turns(turning),
        turns_by_class=tables.turns_by_class(turning),
        lines=tables.lines(tally),
        speeds=tables.speeds(tally),
        wrong_ways=tables.wrong_ways(tally),
        conflict_types=tables.conflict_types(worst),
        conflicts=tables.conflicts(tally, worst[:MOST_CONFLICTS]),
        replays=[(one, replay(one, *map(fetch, one.tracks))) for one in worst[:MOST_REPLAYS]],
        pictures={name: base64.b64encode(png(sheet)).decode() for name, sheet in sheets.items()},
    )
