import zipfile

import pytest
from helpers import blank, dota_rows, found, obb, put, quads, scores_of

from obb_runtime.results.dota import write_submission

CAR = quads((50, 50, 40, 20, 0))


@pytest.fixture
def labelled(tmp_path):
    for split, name in (("train", "t"), ("val", "a"), ("val", "b")):
        put(tmp_path / "data" / split / f"{name}.txt", dota_rows(CAR))
    return tmp_path / "data"


def scored(results, data):
    return scores_of(results, data)["classes"]["car"]


def test_score_covers_the_split_that_the_results_touch_even_without_images(labelled, tmp_path):
    write_submission(tmp_path / "Task1.zip", {"a": found(CAR)}, ["car"], 1)
    zipfile.ZipFile(tmp_path / "Task1.zip").extractall(tmp_path / "results")
    for results in ("Task1.zip", "results", "results/Task1_car.txt"):
        row = scored(tmp_path / results, labelled)
        assert (row["objects"], row["ap50_area"]) == (2, 0.5)


@pytest.mark.parametrize(
    "text",
    [
        "image,class,score,x1,y1,x2,y2,x3,y3,x4,y4,heading\na.jpg,car,0.5,70,40,70,60,30,60,30,40,0\n",
        "\ufeffMy results\r\n\r\nImage;Class;Score;X1;Y1;X2;Y2;X3;Y3;X4;Y4\r\n;;;\r\nA.JPG;Car;0,5;70;40;70;60;30;60;30;40\r\n",  # noqa: E501
    ],
)
def test_score_reads_a_csv_as_a_spreadsheet_saves_it(labelled, tmp_path, text):
    for name in "ab":
        blank(labelled / "val" / f"{name}.jpg")
    row = scored(put(tmp_path / "detections.csv", text), labelled)
    assert (row["ap50_area"], row["heading_accuracy"]) == (0.5, 1)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("z 0.5 1 1 2 1 2 2 1 2\n", "none of its images"),
        ("a 0.5 1 1 2 1 2 2 1 x\n", "Task1_car.txt, line 1"),
    ],
)
def test_score_refuses_results_that_do_not_fit(labelled, tmp_path, text, message):
    assert message in obb("score", put(tmp_path / "Task1_car.txt", text), labelled, status=1).output
