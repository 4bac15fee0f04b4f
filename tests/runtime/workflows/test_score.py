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


def test_a_row_of_totals_is_no_detection(labelled, tmp_path):
    text = "image,class,score,x1,y1,x2,y2,x3,y3,x4,y4\nTotal,,0.5,70,40,70,60,30,60,30,40\n"
    result = obb("score", put(tmp_path / "detections.csv", text), labelled, status=1)
    assert "line 2: needs an image and a class" in result.output


@pytest.mark.parametrize("empty", ["", "imagesource:GoogleEarth\ngsd:0.2\n"])
def test_a_false_detection_counts_on_an_image_whose_labels_are_empty(tmp_path, empty):
    put(tmp_path / "data/busy.txt", dota_rows(CAR))
    put(tmp_path / "data/empty.txt", empty)
    put(tmp_path / "data/README.txt", "Taken in June.")
    write_submission(
        tmp_path / "r.zip", {"empty": found(CAR, 0.99), "busy": found(CAR)}, ["car"], 1
    )
    assert "Scored 2 images" in obb("score", tmp_path / "r.zip", tmp_path / "data").output
    assert scored(tmp_path / "r.zip", tmp_path / "data")["ap50_area"] == 0.5


def test_a_file_of_many_images_is_scored_without_them(tmp_path):
    box = '<box label="car" xtl="30" ytl="40" xbr="70" ybr="60"/>'
    put(tmp_path / "data/x.xml", f'<annotations><image name="a.jpg">{box}</image></annotations>')
    write_submission(tmp_path / "r.zip", {"a": found(CAR)}, ["car"], 1)
    assert scored(tmp_path / "r.zip", tmp_path / "data")["ap50_area"] == 1


def test_results_of_a_namesake_in_another_folder_are_left_out(tmp_path):
    put(tmp_path / "data/north/1.txt", dota_rows(CAR))
    results = {"south/1": found(CAR + 99, 0.99), "north/1": found(CAR)}
    write_submission(tmp_path / "r.zip", results, ["car"], 1)
    assert scored(tmp_path / "r.zip", tmp_path / "data")["ap50_area"] == 1
