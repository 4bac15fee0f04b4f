import itertools

import numpy as np
import pytest
from helpers import degrees, found, quads
from hypothesis import given
from hypothesis import strategies as st

from obb_runtime.structures import geometry
from obb_runtime.structures.tiling import Tile, merge_tiles, parse_tile_name, plan_tiles, tile_name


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
