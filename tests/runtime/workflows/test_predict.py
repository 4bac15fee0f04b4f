import csv
import json
import shutil

import cv2
import numpy as np
import pytest
import rasterio
from helpers import agreement, csv_rows, obb, put, scores_of

from obb_runtime.ground.site import Site
from obb_runtime.ground.site_file import save_site
from obb_runtime.labels.folder import read_folder
from obb_runtime.media.images import read_image, write_image
from obb_runtime.media.video import read_frames, writing_video
from obb_runtime.structures import geometry


def write_geotiff(path, pixels, crs, x, y, size_x, size_y, **options):
    height, width, count = pixels.shape
    place = rasterio.Affine(size_x, 0, x, 0, -size_y, y)
    with rasterio.open(
        path, "w", "GTiff", width, height, count, crs, place, pixels.dtype, **options
    ) as file:
        file.write(pixels[..., ::-1].transpose(2, 0, 1))
    return path


def test_the_command_gives_the_metrics_own_figures(run, model, scenes, tmp_path, monkeypatch):
    monkeypatch.setattr(
        "obb_runtime.inference.detector.SAME_OBJECT_IOU", 1
    )  # the one step that it adds
    trained = json.loads((run / "metrics.json").read_text())["mean"]
    for kind in ("dota", "csv"):
        obb(
            "predict",
            model,
            scenes / "val/images",
            "--out",
            tmp_path / kind,
            "--format",
            kind,
            "--score",
            0.01,
        )
        scored = scores_of(tmp_path / kind, scenes)["mean"]
        assert scored["ap50_area"] == pytest.approx(trained["ap50_area"], abs=0.01)


def test_a_bad_image_is_reported_and_equal_stems_stay_apart(model, photo, tmp_path):
    for name in ("=a.jpg", "=a.png", "sub/=a.jpg"):
        write_image(tmp_path / "in" / name, read_image(photo))
    put(tmp_path / "in" / "0.jpg", photo.read_bytes()[:3000])
    result = obb("predict", model, tmp_path / "in", "--out", tmp_path / "out", "--draw", status=1)
    assert "1 of 4 files" in result.output and "0.jpg" in result.output
    assert {row["image"] for row in csv_rows(tmp_path / "out/detections.csv")} == {
        "'=a.jpg",
        "'=a.png",
        "sub/=a.jpg",
    }
    assert len(list((tmp_path / "out" / "drawn").rglob("*.jpg"))) == 3
    assert "not empty" in obb("predict", model, photo, "--out", tmp_path / "out", status=1).output


@pytest.mark.parametrize("kind", ["labelme", "yolo"])
def test_predicted_labels_read_back_with_their_fronts(model, detector, photo, tmp_path, kind):
    obb("predict", model, photo, "--out", tmp_path, "--format", kind)
    if kind == "yolo":
        shutil.copy(photo, tmp_path)
    data, expected = read_folder(tmp_path), detector(photo)
    assert data.objects.quads == pytest.approx(expected.quads, abs=0.01)
    assert [data.classes[n] for n in data.objects.labels] == [
        detector.classes[n] for n in expected.labels
    ]
    assert data.objects.has_front.all()


def test_a_video_gives_frames_times_and_a_drawn_copy(model, photo, tmp_path):
    with writing_video(tmp_path / "clip.mp4") as write:
        for seconds in (0, 0.04, 0.5):
            write(read_image(photo), seconds)
    obb("predict", model, tmp_path / "clip.mp4", "--out", tmp_path / "out", "--draw")
    times = {(row["frame"], row["seconds"]) for row in csv_rows(tmp_path / "out/detections.csv")}
    assert times == {("0", "0.000"), ("1", "0.040"), ("2", "0.500")}
    assert len(list(read_frames(tmp_path / "out/drawn/clip.mp4"))) == 3


@pytest.mark.parametrize(
    ("crs", "x", "y", "size_x", "size_y", "enlarge"),
    [
        ("EPSG:32632", 500_000, 5_600_000, 0.06, 0.06, (2, 2)),
        ("EPSG:3857", 0, 8_399_738, 0.24, 0.24, (1, 1)),  # at 60 degrees north, so 0.12 m
        ("EPSG:4326", 9, 60, 1.077e-6, 1.077e-6, (2, 1)),
    ],
)
def test_a_geotiff_sets_its_own_scale(
    model, detector, photo, tmp_path, crs, x, y, size_x, size_y, enlarge
):
    pixels = read_image(photo).repeat(enlarge[0], axis=1).repeat(enlarge[1], axis=0)
    path = write_geotiff(tmp_path / "a.tif", pixels.astype("u2") * 16, crs, x, y, size_x, size_y)
    expected = detector(photo)
    assert agreement(detector(path).moved(np.eye(2, 3) / (*enlarge, 1)), expected) > 0.85
    obb("predict", model, path, "--out", tmp_path / "out", "--format", "geojson", "--draw")
    collection = json.loads((tmp_path / "out/detections.geojson").read_text())
    lengths = [feature["properties"]["length_m"] for feature in collection["features"]]
    wanted = 0.12 * np.median(geometry.boxes_from_quads(expected.quads)[:, 2])
    assert np.median(lengths) == pytest.approx(wanted, rel=0.1)


def test_geojson_needs_a_georeference(model, photo, tmp_path):
    assert (
        "no georeference"
        in obb("predict", model, photo, "--out", tmp_path, "--format", "geojson", status=1).output
    )


def test_a_site_sets_an_aerial_models_scale_and_checks_the_frame(model, detector, scenes, tmp_path):
    photo = scenes / "val/images/val_000.jpg"
    cv2.imwrite(str(tmp_path / "a.png"), cv2.resize(cv2.imread(str(photo)), None, fx=3, fy=3))
    save_site(Site(np.diag([0.04, -0.04, 1]), size_wh=(1536, 1536)), site := tmp_path / "site.yaml")
    obb("predict", model, tmp_path / "a.png", "--out", tmp_path / "a", "--site", site)
    with (tmp_path / "a/detections.csv").open() as file:
        lengths = [float(row["length"]) for row in csv.DictReader(file) if row["class"] == "sedan"]
    assert len(lengths) > 5 and np.median(lengths) == pytest.approx(4.5, rel=0.2)
    assert (
        "the site is for"
        in obb("predict", model, photo, "--out", tmp_path / "b", "--site", site, status=1).output
    )
