"""SUMO as an independent check of turns and conflicts, and as the reader of our turn counts."""

import importlib
import subprocess
import sys
from collections import Counter
from xml.etree import ElementTree

import pytest
from helpers import ROOT, csv_rows, obb


@pytest.fixture(scope="module")
def junction(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(ROOT / "tools" / "benchmark")
        tool, folder = importlib.import_module("sumo_junction"), tmp_path_factory.mktemp("sumo")
    tool.simulate(folder, 200, seed=0)
    return tool, folder


def test_turns_and_conflicts_agree_with_sumos(junction):
    tool, folder = junction
    tracks = tool.exact_tracks(folder)
    theirs, ours = tool.their_conflicts(folder), tool.our_conflicts(tracks)
    assert tool.turn_errors(folder, tracks) == 0
    assert len(theirs) > 40 and len(theirs.keys() & ours.keys()) > 0.9 * len(theirs)
    # Only where both go straight on is SUMO's conflict area the ground that they share.
    straight = {number for number, one in tracks if abs(one.axes[-1] - one.axes[0]) < 0.1}
    square = [key for key in theirs if key[0] <= straight and key[1] == "pet" and key in ours]
    assert len(square) > 5
    assert [ours[key] for key in square] == pytest.approx([theirs[key] for key in square], abs=0.2)


def test_route_sampler_makes_routes_of_our_counts(junction, exact_survey, tmp_path):
    obb("count", exact_survey, "--out", tmp_path)
    arms = junction[0].ARMS
    routes = (f'<route id="{a}{b}" edges="{a}_in {b}_out"/>' for a in arms for b in arms)
    (tmp_path / "all.xml").write_text(f"<routes>{''.join(routes)}</routes>")
    sampler = junction[0].SUMO / "tools" / "routeSampler.py"
    words = "-r", "all.xml", "--turn-files", "sumo_turns.xml", "-o", "made.xml"
    subprocess.run([sys.executable, sampler, *words], cwd=tmp_path, check=True)
    made = Counter(r.get("edges") for r in ElementTree.parse(tmp_path / "made.xml").iter("route"))
    rows = csv_rows(tmp_path / "vehicles.csv")
    assert made == Counter(f"{row['entry']}_in {row['exit']}_out" for row in rows)
