import numpy as np
import pytest
import rasterio
from helpers import found, put, quads
from rasterio.warp import transform

from obb_runtime.errors import InputError
from obb_runtime.media.images import PADDING, read_header, read_image
from obb_runtime.media.listing import list_sources
from obb_runtime.media.raster import Raster
from obb_runtime.results.geojson import polygons
from obb_runtime.structures.tiling import Tile

pytestmark = pytest.mark.filterwarnings("ignore::rasterio.errors.NotGeoreferencedWarning")
RGB = np.random.default_rng(0).integers(0, 256, (3, 64, 80), np.uint8)
BGR = RGB[::-1].transpose(1, 2, 0).astype(int)
PLACED = {"crs": "EPSG:32632", "transform": rasterio.Affine(0.1, 0, 5e5, 0, -0.1, 55e5)}
ELEVEN_BITS, REFLECTANCE = RGB.astype("u2") * 8, RGB.astype("f4") / 255


def tiff(path, bands, names=None, tags=None, **options):
    count, height, width = bands.shape
    with rasterio.open(path, "w", "GTiff", width, height, count, dtype=bands.dtype, **options) as f:
        f.write(bands)
        f.descriptions = names or f.descriptions
        f.update_tags(**tags or {})
    return path


def with_glint(bands, value, side):
    bands = bands.copy()
    bands[:, :side, :side] = value
    return bands


def as_predicted(path):
    return next(list_sources(path)[0].pictures())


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


LAYOUTS = {
    "16-bit": (ELEVEN_BITS, {}),
    "planar": (ELEVEN_BITS, {"interleave": "band", "photometric": "RGB"}),
    "zstd": (RGB, {"compress": "zstd"}),
    "big-endian BigTIFF": (ELEVEN_BITS, {"bigtiff": "yes", "endianness": "big"}),
    "signed": (ELEVEN_BITS.astype("i4"), {}),
    "float": (REFLECTANCE, {}),
    "float counts": (RGB.astype("f8"), {}),
    "infrared": (np.r_[RGB, RGB[:1] // 64], {}),
    "empty fourth band": (np.r_[RGB, 0 * RGB[:1]], {}),
    "named": (
        np.r_[ELEVEN_BITS[:2], ELEVEN_BITS[::-1]],
        {"names": ("Red edge", "Coastal Blue", "B2 (blue)", "Green", "Red")},
    ),
    "named against its tags": (RGB[::-1], {"names": ("B", "G", "R")}),
    "glint": (with_glint(ELEVEN_BITS, 65535, 10), {}),
    "weak glint": (with_glint(ELEVEN_BITS, 4095, 2), {}),
    "float glint": (with_glint(REFLECTANCE, 1.8, 2), {}),
    "no data": (with_glint(REFLECTANCE, 3e38, 10), {"nodata": float(np.float32(3e38))}),
}


@pytest.mark.parametrize("place", [{}, PLACED], ids=["plain", "placed"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_any_tiff_is_the_same_picture_in_training_and_predicting(tmp_path, layout, place):
    bands, options = LAYOUTS[layout]
    trained_on = read_image(path := tiff(tmp_path / "a.tif", bands, **options, **place))
    assert read_header(path).size_wh == (80, 64)
    assert np.abs(trained_on - BGR)[10:].max() <= 1
    assert np.array_equal(next(as_predicted(path).crops([Tile(0, 0, 80, 64)])), trained_on)


@pytest.mark.parametrize("bands", [REFLECTANCE[:1], ELEVEN_BITS[:1].astype("i4")])
def test_one_band_is_grey(tmp_path, bands):
    assert np.abs(read_image(tiff(tmp_path / "a.tif", bands)) - BGR[..., 2:]).max() <= 1


@pytest.mark.parametrize(
    "bands", [np.r_[RGB, with_glint(0 * RGB[:1] + 255, 0, 9)], with_glint(REFLECTANCE, np.nan, 9)]
)
def test_what_is_transparent_or_no_number_is_padding(tmp_path, bands):
    pixels = read_image(tiff(tmp_path / "a.tif", bands))
    assert (pixels[:9, :9] == PADDING).all() and np.array_equal(pixels[9:], BGR[9:])


@pytest.mark.parametrize(
    ("place", "metres", "refusal"),
    [
        ({"crs": "EPSG:32632"}, None, "no georeference"),
        ({**PLACED, "crs": 'LOCAL_CS["yard",UNIT["metre",1]]'}, 0.1, "no georeference"),
        ({**PLACED, "crs": 'LOCAL_CS["yard",UNIT["foot",0.3048]]'}, 0.03048, "no georeference"),
        ({**PLACED, "transform": rasterio.Affine(0.1, 0, 9e9, 0, -0.1, 0)}, 0.1, "outside its"),
        ({**PLACED, "crs": "EPSG:4326"}, None, "outside its"),
    ],
)
def test_a_georeference_gives_only_what_it_knows(tmp_path, place, metres, refusal):
    picture = as_predicted(tiff(tmp_path / "a.tif", RGB, **place))
    assert picture.metres_per_pixel == pytest.approx(metres)
    with pytest.raises(InputError, match=refusal):
        picture.lon_lat(np.zeros((1, 2)))


def test_a_world_file_places_a_tiff(tmp_path):
    put(tmp_path / "a.tfw", "0.1\n0\n0\n-0.1\n500000\n5500000\n")
    picture = as_predicted(tiff(tmp_path / "a.tif", RGB, crs="EPSG:32632"))
    assert picture.metres_per_pixel == pytest.approx(0.1, rel=0.01)


def test_pixels_never_come_from_another_file(tmp_path):
    other = tiff(tmp_path / "a.tif.ovr", 0 * RGB[:, ::2, ::2])
    picture = as_predicted(tiff(tmp_path / "a.tif", RGB, **PLACED))
    assert next(picture.crops([Tile(0, 0, 40, 32, 0.5)])).mean() > 100
    pointing = tiff(tmp_path / "b.tif", RGB, tags={"ns": "OVERVIEWS", "OVERVIEW_FILE": other})
    with pytest.raises(InputError, match="from another file"):
        read_image(pointing)
