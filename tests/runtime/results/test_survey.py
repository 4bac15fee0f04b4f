from dataclasses import replace

import numpy as np
import pytest
from helpers import csv_rows, trajectory

from obb_runtime.ground.site import Mark, Site
from obb_runtime.ground.site_file import as_reference
from obb_runtime.media.images import read_image
from obb_runtime.results.survey import write_trajectories
from obb_runtime.traffic.analysis import Analysis
from obb_runtime.traffic.clock import Clock
from obb_runtime.traffic.coverage import Coverage, Span
from obb_runtime.traffic.tally import Tally

SITE = replace(
    Site.from_above(0.1, (400, 200)),
    reference=as_reference(np.zeros((200, 400, 3), "u1")),
    lines=(Mark("gate", np.array([[200, 200], [200, 0]])),),
)


def test_speeds_are_written_along_the_ground_and_along_the_vehicle(tmp_path):
    tally = Tally(Analysis(), SITE, ["van"], Clock(), Coverage([Span(0, 4)], 4))
    write_trajectories(tmp_path, [trajectory(np.arange(0, 40, 0.4), 5, facing=90)], tally, 25)
    last = csv_rows(tmp_path / "tracks.csv")[-1]
    columns = "frame", "xCenter", "heading", "length", "xVelocity", "lonVelocity", "latVelocity"
    assert [float(last[name]) for name in columns] == [99, 39.6, 90, 4.5, 10, 0, -10]


def test_levelx_tracks_lie_on_their_background(tmp_path):
    picture = np.zeros((200, 400, 3), "u1")
    picture[140:160, 290:310] = 255  # at x = 30 m, y = 5 m
    site = replace(SITE, reference=as_reference(picture))
    tally = Tally(Analysis(), site, ["car"], Clock(), Coverage([Span(0, 1)], 1))
    write_trajectories(tmp_path, [trajectory([30] * 3, 5)], tally, 25)
    row, meta = (
        csv_rows(tmp_path / f"levelx/00_{name}.csv")[0] for name in ("tracks", "recordingMeta")
    )
    # As drone-dataset-tools places a track.
    x, y = np.array([float(row["xCenter"]), -float(row["yCenter"])]) / float(meta["orthoPxToMeter"])
    white = np.argwhere(read_image(tmp_path / "levelx/00_background.png")[..., 0] > 200)
    assert white.mean(axis=0) == pytest.approx([y, x], abs=1.5)
    assert float(row["xCenter"]) + float(meta["xUtmOrigin"]) == pytest.approx(30)
