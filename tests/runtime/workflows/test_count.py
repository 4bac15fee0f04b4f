import shutil
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest
from helpers import contents, csv_rows, obb, put

from obb_runtime.ground.site import Site
from obb_runtime.ground.site_file import as_reference, load_site, reference_pixels, save_site
from obb_runtime.scenes.exact_survey import exact_trajectories
from obb_runtime.scenes.junction import ARM_NAMES


@pytest.fixture
def count(exact_survey, tmp_path):
    def vehicles(*options, corrections=None, status=0):
        if corrections:
            options += "--corrections", put(tmp_path / "corrections.csv", corrections)
        words = "count", exact_survey, "--out", tmp_path / "out", "--overwrite", *options
        output = obb(*words, status=status).output
        return output if status else csv_rows(tmp_path / "out/vehicles.csv")

    return vehicles


def test_it_counts_the_true_turns_at_any_interval(count, tmp_path):
    true = [(ARM_NAMES[a], ARM_NAMES[b]) for _, (a, b) in exact_trajectories(1, 40)]
    rows = count("--interval", 5, "--start-time", "07:02")
    assert [(row["entry"], row["exit"]) for row in rows[:80]] == true * 2
    starts = Counter(row["from"] for row in csv_rows(tmp_path / "out/turns.csv"))
    assert {"07:02:00", "07:15:00", "07:35:00"} <= set(starts)
    conflict = csv_rows(tmp_path / "out/conflicts.csv")[-1]
    assert (conflict["first_track"], conflict["type"], conflict["ttc_s"]) == ("80", "crossing", "")


def test_another_scale_changes_speeds_and_sizes_but_not_counts(count, exact_survey, tmp_path):
    site, before = load_site(exact_survey / "kept/site.yaml"), count()
    larger = Site.from_above(0.12 * 1.25, site.size_wh)
    save_site(replace(site, homography=larger.homography), tmp_path / "site.yaml")
    for old, new in zip(before, count("--site", tmp_path / "site.yaml")):
        assert (old["entry"], old["movement"]) == (new["entry"], new["movement"])
        for name in ("length_m", "top_kmh"):
            assert float(new[name]) == pytest.approx(1.25 * float(old[name]), rel=0.01)


def test_a_site_of_another_view_is_refused(count, exact_survey, tmp_path, random):
    site = load_site(exact_survey / "kept/site.yaml")
    noise = random.integers(0, 255, reference_pixels(site.reference).shape, np.uint8)
    save_site(replace(site, reference=as_reference(noise)), tmp_path / "site.yaml")
    assert "another view" in count("--site", tmp_path / "site.yaml", status=1)


def test_corrections_as_a_spreadsheet_saves_them(count, tmp_path):
    before = count()
    text = (
        "\ufeffMy corrections\r\nAction;Track;Class;Entry;Exit;With;Line;Direction;Seconds\r\n"
        "Delete;3\r\n;;;\r\nCLASS;4,0;Bus\r\nmovement;5;;North;NORTH\r\njoin;47;;;;7\r\n"
        "add;;van;east;west;;;;12,5\r\nadd;;pedestrian;;;;East crossing;Forward;20\r\n"
    )
    after = {int(row["track"]): row for row in count(corrections=text)}
    assert set(range(84)) - set(after) == {3, 47}
    assert [n for n, row in after.items() if row["corrected"]] == [4, 5, 7, 82, 83]
    assert (after[4]["class"], after[5]["movement"], after[7]["joined"]) == ("bus", "U-turn", "yes")
    assert (after[82]["movement"], after[82]["length_m"]) == ("through", "")
    assert all(after[n] == before[n] for n in range(8, 40))
    walkers = [row for row in csv_rows(tmp_path / "out/counts.csv") if row["class"] == "pedestrian"]
    assert [row["count"] for row in walkers] == ["1"]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("delete,82", "no track 82"),
        ("delete,1.5", "no track 1.5"),
        ("remove,1", "'remove' is not one of"),
        ("class,1,tram", "'tram' is not one of"),
        ("movement,1,,east,up", "'up' is not one of"),
        ("add,,car,east,west,9999", "not within"),
        ("delete,1,,,,,s0", "another survey"),
    ],
)
def test_a_wrong_correction_names_its_line(count, row, cause):
    output = count(corrections=f"action,track,class,entry,exit,seconds,survey\n{row}\n", status=1)
    assert "corrections.csv, line 2" in output and cause in output


def test_counting_in_place_keeps_the_tracks_and_damaged_ones_are_named(exact_survey, tmp_path):
    survey = shutil.copytree(exact_survey, tmp_path / "survey")
    kept = contents(survey)
    obb("count", survey, "--out", survey, "--overwrite")
    assert kept.items() < contents(survey).items()
    put(tracks := survey / "kept/tracks.db", tracks.read_bytes()[:50_000])
    assert "tracks.db: is damaged" in obb("count", survey, "--out", tmp_path / "a", status=1).output
    assert "has no kept" in obb("count", tmp_path, "--out", tmp_path / "a", status=1).output


def test_a_pedestrian_makes_no_turn(count):
    text = "action,track,class,entry,exit\nmovement,1,,east,west\nclass,1,pedestrian\n"
    assert "only at lines" in count(corrections=text, status=1)
