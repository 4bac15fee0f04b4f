"""`Detector` and `obb predict`, with a model that has really been trained."""

import csv
import json
import shutil
from dataclasses import replace

import numpy as np
import pytest
import rasterio
from helpers import found, obb, put, quads, scores_of, truth
from rasterio.warp import transform

from obb_runtime import Detector, InputError, geometry
from obb_runtime.formats.folder import read_folder
from obb_runtime.images import read_image, resize, write_image
from obb_runtime.results.dota import class_file_name
from obb_runtime.results.geojson import polygons
from obb_runtime.results.table import table_rows
from obb_runtime.scoring.report import score_detections
from obb_runtime.sources.raster import Raster
from obb_runtime.sources.video import read_frames, writing_video
from obb_runtime.tiling import Tile


@pytest.fixture
def photo(scenes):
    return scenes / "val" / "images" / "val_000.jpg"


def table(folder):
    with (folder / "detections.csv").open(newline="") as file:
        return list(csv.DictReader(file))


def agreement(detections, reference):
    """The F1 of one set of detections against another, whatever their classes."""
    counts = score_detections(
        {"a": found(detections.quads)}, {"a": truth(reference.quads)}, ["any"], 0
    ).confusion
    assert len(reference) > 10
    return 2 * counts[0, 0] / (len(detections) + len(reference))


def write_geotiff(path, pixels, crs, x, y, size_x, size_y, **options):
    height, width, count = pixels.shape
    place = rasterio.Affine(size_x, 0, x, 0, -size_y, y)
    with rasterio.open(
        path, "w", "GTiff", width, height, count, crs, place, pixels.dtype, **options
    ) as file:
        file.write(pixels[..., ::-1].transpose(2, 0, 1))
    return path


def test_files_arrays_and_folders_agree(detector, photo):
    expected = detector(photo)
    assert len(expected) > 10 and (np.diff(expected.scores) <= 0).all()
    pixels = read_image(photo)
    for image in (
        pixels,
        pixels * np.uint16(257),
        np.dstack([pixels, pixels[..., 0]]),
        pixels / 255,
    ):
        assert np.array_equal(detector(image).quads, expected.quads)
    for source in (photo.parent, photo.parent / "*_00?.jpg"):
        results = list(detector.each(source))
        assert (len(results), results[0][0].name) == (5, photo.name)
        assert np.array_equal(results[0][1].quads, expected.quads)


def test_odd_input(detector, photo):
    assert detector(np.zeros((1, 1), np.uint8)).quads.shape == (0, 4, 2)
    for image, message in (
        (np.zeros((3, 9, 9)), "must be"),
        (photo.parent, "each"),
        ("absent.jpg", "no image"),
    ):
        with pytest.raises(InputError, match=message):
            detector(image)


def test_tiles_tta_and_scale_find_the_same_objects(model, detector, photo):
    expected, tiled = detector(photo), Detector(model)
    tiled.card = replace(tiled.card, tile=320, tile_stride=160)
    assert agreement(tiled(photo), expected) > 0.9
    assert agreement(Detector(model, tta=True)(photo), expected) > 0.8
    large = Detector(model, scale=1 / 3)(resize(read_image(photo), 3))
    assert agreement(large.moved(np.eye(2, 3) / 3), expected) > 0.8


def test_the_command_gives_the_metrics_own_figures(run, model, scenes, tmp_path, monkeypatch):
    monkeypatch.setattr("obb_runtime.detector.SAME_OBJECT_IOU", 1)  # the one step that it adds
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
    assert {row["image"] for row in table(tmp_path / "out")} == {"'=a.jpg", "'=a.png", "sub/=a.jpg"}
    assert len(list((tmp_path / "out" / "drawn").rglob("*.jpg"))) == 3
    assert "not empty" in obb("predict", model, photo, "--out", tmp_path / "out", status=1).output


def test_rows_keep_text_as_text_and_headings_in_range():
    pair = found(quads((0, 0, 4, 2, -0.01), (0, 0, 4, 2, 30)), has_front=[True, False])
    rows = list(table_rows("@a.jpg", pair, ["=1+1"]))
    assert [(*row[:2], row[-1]) for row in rows] == [
        ("'@a.jpg", "'=1+1", "0.0"),
        ("'@a.jpg", "'=1+1", ""),
    ]
    assert class_file_name("../a b") == "Task1_..%2Fa b.txt"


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
    times = {(row["frame"], row["seconds"]) for row in table(tmp_path / "out")}
    assert times == {("0", "0.000"), ("1", "0.040"), ("2", "0.500")}
    assert len(list(read_frames(tmp_path / "out/drawn/clip.mp4"))) == 3


def test_footage_from_another_height_is_noticed(model, photo, tmp_path):
    write_image(tmp_path / "high.png", resize(read_image(photo), 1 / 3))
    assert "--scale" in obb("predict", model, tmp_path / "high.png", "--out", tmp_path / "a").output
    assert "--scale" not in obb("predict", model, photo, "--out", tmp_path / "b").output


def test_a_huge_geotiff_places_a_car_and_reads_by_window(tmp_path):
    place = rasterio.Affine(0.05, 0, 500_000, 0, -0.05, 5_600_000)
    options = {"tiled": True, "sparse_ok": True}
    with rasterio.open(
        path := tmp_path / "a.tif",
        "w",
        "GTiff",
        20_000,
        20_000,
        3,
        "EPSG:32632",
        place,
        "uint8",
        **options,
    ) as file:
        file.write(np.full((1, 1), 255, np.uint8), 1, window=((4000, 4001), (10_000, 10_001)))
    raster = Raster(path, "a.tif", "a")
    assert next(raster.crops([Tile(9990, 3995, 32, 32)]))[5, 10].tolist() == [0, 0, 255]
    ((rings, car),) = polygons(raster, found(quads((10_000, 4000, 90, 36, 30))), ["car"])
    lon, lat = np.mean(rings[0][:4], axis=0)
    assert np.ravel(transform("EPSG:4326", "EPSG:32632", [lon], [lat])) == pytest.approx(
        [500_500, 5_599_800], abs=0.01
    )
    assert [car[key] for key in ("length_m", "width_m", "bearing")] == [4.5, 1.8, 120]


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
