import zipfile

import numpy as np
import pytest
from helpers import blank, dota_rows, found, obb, put, quads, scores_of, truth

from obb_runtime.overlap import paired_iou
from obb_runtime.results.dota import write_submission
from obb_runtime.scoring.report import best_f1_threshold, score_detections

CAR = quads((50, 50, 40, 20, 0))
ROW = quads(*[(50 + 100 * n, 50, 40, 20, 0) for n in range(5)])


def figures(detections, labels):
    return score_detections({"a": detections}, {"a": labels}, ["car"]).classes["car"]


@pytest.mark.parametrize(
    ("box", "iou"), [((64, 50, 40, 20, 0), 0.481), ((50, 50, 40, 20, 90), 0.333)]
)
def test_near_misses_are_false(box, iou):
    assert paired_iou(quads(box), CAR) == pytest.approx(iou, abs=1e-3)
    assert figures(found(quads(box)), truth(CAR))["ap50"] == 0


def test_a_reversed_front_costs_heading_alone():
    row = figures(found(quads((50, 50, 40, 20, 180))), truth(CAR))
    assert (row["ap50"], row["heading_accuracy"]) == (1, 0)
    assert row["heading_error"] == pytest.approx(180)


def test_unknown_headings_are_left_out():
    assert figures(found(CAR), truth(CAR, has_front=False))["heading_accuracy"] is None


def test_ap_worked_by_hand():
    # Right, wrong, right, against three objects: precision 1 to recall 1/3, then 2/3 to 2/3.
    row = figures(found(ROW[[0, 4, 1]], [0.9, 0.8, 0.7]), truth(ROW[:3]))
    assert row["ap50"] == pytest.approx((4 + 3 * 2 / 3) / 11)
    assert row["ap50_area"] == pytest.approx(1 / 3 + 2 / 9)


def test_ap50_95_counts_the_thresholds_passed():
    assert figures(found(quads((55, 50, 40, 20, 0))), truth(CAR))["ap50_95"] == pytest.approx(0.6)


def test_a_second_detection_is_false_but_one_of_a_difficult_object_is_ignored():
    labels = truth(ROW[:3], difficult=[False, False, True])
    row = figures(found(ROW[[2, 0, 0, 1]], [0.9, 0.8, 0.7, 0.6]), labels)
    assert (row["objects"], row["ap50_area"]) == (2, pytest.approx(0.5 + 1 / 3))


def test_confusion_has_exactly_the_three_faults():
    labels, detections = truth(ROW[:2], [0, 2]), found(ROW[[0, 3]], labels=[1, 0])
    report = score_detections({"a": detections}, {"a": labels}, ["car", "truck", "bus"], 0.5)
    assert report.confusion.tolist() == [[0, 1, 0, 0], [0, 0, 0, 0], [0, 0, 0, 1], [1, 0, 0, 0]]


def test_the_best_threshold_parts_right_from_wrong():
    assert best_f1_threshold(np.array([0.9, 0.6, 0.2, 0.1]), np.array([1, 1, 0, 0], bool), 2) == 0.4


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
