import cv2
import numpy as np
import pytest
from helpers import blank, found, obb, put
from rasterio.warp import transform

from obb_runtime.ground.camera import Camera
from obb_runtime.ground.lens import Lens
from obb_runtime.ground.site_file import load_site
from obb_runtime.results.table import header, table_rows
from obb_runtime.scenes.vehicles import Vehicle
from obb_runtime.structures.task import Task

# Its horizon is at v = 360 - 1000 tan(0.25), which is 104.7.
CAMERA = Camera((0, 0, 8), np.pi / 2, 0.25, 1000, (1280, 720))
GROUND = np.array(
    [[-7, 14], [8, 15], [14, 30], [-16, 33], [0, 20], [3, 60], [-1, 13], [-25, 50]], float
)
PIXELS = CAMERA.project(np.column_stack([GROUND, np.zeros(8)]))
CAR = Vehicle(0, np.array([4.5, 1.8, 1.5]), (0, 0, 0), 3, 25, np.radians(30))
FACE = CAMERA.project(CAR.footprint)[None]


def calibrate(folder, pixels, ground, *options, columns="u,v,x,y", status=0):
    rows = "".join(",".join(map(str, row)) + "\n" for row in np.hstack([pixels, ground]))
    result = obb(
        "calibrate",
        put(folder / "points.csv", f"{columns}\n{rows}"),
        "--out",
        folder / "site.yaml",
        *options,
        status=status,
    )
    return result.output if status else load_site(folder / "site.yaml")


@pytest.mark.parametrize("count", [4, 8])
@pytest.mark.parametrize("origin", [(0, 0), (500_000, 5_600_000)])
def test_a_car_gets_its_place_size_and_heading(tmp_path, count, origin):
    site = calibrate(tmp_path, PIXELS[:count], GROUND[:count] + origin)
    assert site.footprints(found(FACE))[0] == pytest.approx(
        [*np.add(origin, (3, 25)), 4.5, 1.8, CAR.heading], abs=0.002
    )


def test_latitude_and_longitude_go_in_and_come_out(tmp_path):
    local = "+proj=aeqd +lat_0=50 +lon_0=9 +datum=WGS84"
    lon, lat = transform(local, "EPSG:4326", *np.vstack([GROUND, (3, 25)]).T)
    site = calibrate(
        tmp_path, PIXELS, np.column_stack([lat, lon])[:8], columns="u,v,Latitude,Longitude"
    )
    row = dict(
        zip(
            header(Task.AERIAL, False, site), next(table_rows("a", found(FACE), ["car"], site=site))
        )
    )
    assert [float(row["lat"]), float(row["lon"])] == pytest.approx([lat[8], lon[8]], abs=1e-7)
    assert (row["length"], row["width"], row["ground_heading"]) == ("4.50", "1.80", "30.0")


def test_nothing_at_or_above_the_horizon_gets_a_position(tmp_path):
    site = calibrate(tmp_path, PIXELS, GROUND)
    places = site.to_ground(np.column_stack([np.full(720, 640), np.arange(720)]))
    assert (
        np.isnan(places[:110]).all() and np.isfinite(places[150:]).all() and np.nanmax(places) < 300
    )
    assert next(table_rows("a", found(FACE - (0, 400)), ["car"], site=site))[-5:] == ("",) * 5


def test_the_lens_is_opencvs(random):
    lens, rays = (
        Lens(900, 950, 630, 370, -0.3, 0.1, 0.001, -0.002, 0.01),
        random.uniform(-0.5, 0.5, (50, 2)),
    )
    matrix = np.array([[900, 0, 630], [0, 950, 370], [0, 0, 1.0]])
    bent = cv2.projectPoints(
        np.column_stack([rays, np.ones(50)]), np.zeros(3), np.zeros(3), matrix, np.array(lens[4:])
    )[0][:, 0]
    assert lens.bend(rays * lens[:2] + lens[2:4]) == pytest.approx(bent)
    assert lens.straighten(bent) == pytest.approx(rays * lens[:2] + lens[2:4], abs=1e-3)


@pytest.mark.parametrize("options", [("--lens", "1000,1000,640,360,-0.2"), ("--fit-lens",), ()])
def test_a_given_or_fitted_lens_removes_the_bend(tmp_path, options):
    bent = Lens(1000, 1000, 640, 360, -0.2).bend(PIXELS)
    site = calibrate(
        tmp_path, bent, GROUND, "--image", blank(tmp_path / "frame.png", (1280, 720)), *options
    )
    assert (np.abs(site.to_ground(bent) - GROUND).max() < 0.02) == bool(options)
    assert (tmp_path / "site_grid.jpg").exists()


@pytest.mark.parametrize(
    ("pixels", "ground", "message"),
    [
        (PIXELS[:3], GROUND[:3], "at least 4"),
        ([[0, 0], [1, 1], [2, 2], [3, 3]], GROUND[:4], "collinear in the image"),
        (PIXELS[:5], [[0, 0], [1, 1], [2, 2], [3, 3], [0, 9]], "collinear in the ground"),
        (PIXELS[[0, 1, 2, 2]], GROUND[:4], "collinear"),
        (PIXELS[[1, 0, 2, 3]], GROUND[:4], "swapped"),
        (PIXELS, GROUND[:, ::-1], "mirrored"),
    ],
)
def test_points_that_fix_no_ground_are_refused(tmp_path, pixels, ground, message):
    assert message in calibrate(tmp_path, pixels, ground, status=1)
    assert not (tmp_path / "site.yaml").exists()


@pytest.mark.parametrize("text", ['u,v,x,y\n"1,100",2,3,4', "u;v;x;y\n1.100;2,5;3;4"])
def test_a_thousands_separator_is_not_taken_for_a_decimal_mark(tmp_path, text):
    result = obb("calibrate", put(tmp_path / "a.csv", text), "--out", tmp_path / "b", status=1)
    assert "line 2: mixes . and ," in result.output


def test_a_spreadsheets_file_and_a_wrong_point(tmp_path):
    rows = np.hstack([PIXELS, GROUND])
    rows[4, 0] += 40
    lines = [f"P{n};" + ";".join(map(str, row)).replace(".", ",") for n, row in enumerate(rows)]
    points = put(tmp_path / "a.csv", "\r\n".join(["\ufeffSurvey", "Name;U;V;X;Y", ";;;;", *lines]))
    table = obb("calibrate", points, "--out", tmp_path / "site.yaml").output.splitlines()[1:9]
    assert np.argmax([float(line.split()[3]) for line in table]) == 4
    assert "exists" in obb("calibrate", points, "--out", tmp_path / "site.yaml", status=1).output
