import numpy as np
import pytest
import rasterio
from helpers import found, quads
from rasterio.warp import transform

from obb_runtime.media.raster import Raster
from obb_runtime.results.geojson import polygons
from obb_runtime.structures.tiling import Tile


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
