"""NMS, tiles and test-time augmentation."""

import itertools

import cv2
import numpy as np
import pytest
from helpers import degrees, found, quads, random_quads, shapely_iou
from hypothesis import given
from hypothesis import strategies as st

from obb_runtime import geometry
from obb_runtime.nms import consolidate, fuse, nms
from obb_runtime.objects import Detections
from obb_runtime.tiling import Tile, merge_tiles, parse_tile_name, plan_tiles, tile_name
from obb_runtime.tta import detect_with_tta


def brute_force_nms(corners, scores, labels, iou):
    kept = []
    for row in np.argsort(-scores, kind="stable"):
        rivals = [other for other in kept if labels[other] == labels[row]]
        if not rivals or shapely_iou(corners[rivals], corners[row]).max() <= iou:
            kept.append(row)
    return kept


@pytest.mark.parametrize("iou", [0.1, 0.5])
def test_nms_equals_brute_force(random, iou):
    boxes = random_quads(random, 600, 150), random.random(600), random.integers(0, 3, 600), iou
    assert nms(*boxes).tolist() == brute_force_nms(*boxes)


def test_crossed_boxes_both_survive():
    crossed = quads((0, 0, 100, 10, 45), (0, 0, 100, 10, -45))
    assert len(nms(crossed, np.array([0.9, 0.8]), np.zeros(2, int), 0.3)) == 2


def test_nms_of_nothing():
    nothing = Detections.empty()
    assert nms(nothing.quads, nothing.scores, nothing.labels, 0.3).shape == (0,)


def test_fusing_359_and_1_gives_0():
    pair = found(quads((0, 0, 40, 20, 359), (0, 0, 40, 20, 1)))
    assert degrees(fuse(pair, np.zeros(2, int), np.ones(2)).quads) == [0]


def test_fusing_outvotes_a_reversed_leader():
    trio = found(
        quads((0, 0, 40, 20, 210), (0, 0, 40, 20, 30), (0, 0, 40, 20, 30)), [0.9, 0.6, 0.6]
    )
    assert fuse(trio, np.zeros(3, int), trio.scores).quads == pytest.approx(
        quads((0, 0, 40, 20, 30))
    )


def test_fused_candidates_of_any_class_become_their_weighted_mean():
    pair = found(quads((0, 0, 40, 20, 0), (5, 0, 40, 20, 0)), [0.8, 0.4], labels=[1, 0])
    fused = consolidate(pair, 0.5, fused=True)
    assert (fused.labels.tolist(), fused.scores.tolist()) == ([1], [0.8])
    assert fused.quads == pytest.approx(quads((1, 0, 40, 20, 0)))
    assert len(consolidate(pair, 0.5, fused=False)) == 2


@given(
    st.integers(1, 9000), st.sampled_from([(1024, 512), (2048, 1792), (300, 290)]), st.booleans()
)
def test_tiles_cover_the_image_with_their_overlap(width, tiling, shrink):
    tile, stride = tiling
    tiles = plan_tiles((width, 10), tile, stride, shrink=shrink)
    assert (tiles[0].x, tiles[-1].x + tiles[-1].width) == (0, width)
    assert all(a.x < b.x <= a.x + a.width - (tile - stride) for a, b in itertools.pairwise(tiles))
    assert tiles[0].width <= tile


def test_shrunk_tiles_save_work():
    assert [t.width for t in plan_tiles((2200, 10), 2048, 1792, shrink=True)] == [1248, 1248]


@pytest.mark.parametrize(
    "tile", [Tile(824, 0, 1024, 1024), Tile(5, 7, 20, 20), Tile(0, 9, 64, 64, 0.5)]
)
def test_tile_names_round_trip(tile):
    assert parse_tile_name(tile_name("a__b.v2", tile), tile[2:4]) == ("a__b.v2", tile)


def test_a_bus_across_a_seam_is_one_whole_box():
    tiles = plan_tiles((900, 500), 500, 400)
    cut, whole = found(quads((490, 50, 20, 20, 0)), 0.99), found(quads((130, 50, 100, 20, 0)), 0.7)
    assert merge_tiles(tiles, [cut, whole], 0.3).quads == pytest.approx(
        quads((530, 50, 100, 20, 0))
    )


def test_opposite_cars_stay_opposite_through_merging():
    cars = found(quads((450, 50, 40, 20, 30), (450, 150, 40, 20, 210)), [0.9, 0.8])
    tiles = plan_tiles((900, 500), 500, 400)
    assert degrees(merge_tiles(tiles, [cars.moved(t.from_image) for t in tiles], 0.3).quads) == [
        30,
        210,
    ]


def test_100_000_boxes_from_100_tiles_merge_to_each_object_once(random):
    x, y = np.mgrid[20:7936:31, 20:7936:31].reshape(2, -1)
    objects = found(
        quads(*np.column_stack([x, y, 0 * x + 20, 0 * x + 9, random.uniform(0, 360, len(x))]))
    )
    tiles = plan_tiles((7936, 7936), 1024, 768)
    parts = [
        objects[(x >= t.x) & (x < t.x + 1024) & (y >= t.y) & (y < t.y + 1024)].moved(t.from_image)
        for t in tiles
    ]
    assert len(tiles) == 100 and sum(map(len, parts)) > 100_000
    centres = geometry.centres(merge_tiles(tiles, parts, 0.3).quads).round()
    assert sorted(map(tuple, centres.tolist())) == sorted(zip(x.tolist(), y.tolist()))


def test_tta_brings_every_view_back_with_its_heading():
    image = np.zeros((120, 200, 3), np.uint8)
    cv2.circle(image, (80, 45), 4, (0, 0, 255), -1)  # the front
    cv2.circle(image, (40, 25), 4, (255, 0, 0), -1)

    def detect(view):
        front, rear = (np.argwhere(view[..., c] > 127).mean(axis=0)[::-1] + 0.5 for c in (2, 0))
        length, heading = np.hypot(*(front - rear)), np.degrees(np.arctan2(*(front - rear)[::-1]))
        return found(quads((*(front + rear) / 2, length, length / 2, heading)))

    fused = detect_with_tta(detect, image, 0.3, scales=(0.5, 1, 1.5))
    assert fused.quads == pytest.approx(detect(image).quads, abs=0.3)
    assert fused.scores == pytest.approx([0.9])
