import numpy as np
import pytest
import yaml
from helpers import put
from hypothesis import given
from hypothesis import strategies as st

from obb_runtime.errors import InputError
from obb_runtime.ground.site import Estimate, Site
from obb_runtime.ground.site_file import KEYS, load_site, save_site
from obb_runtime.media.picture import Bitmap
from obb_runtime.structures.task import Task


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("format_version: 4", "newer"),
        ("format_version: 1", "no more of homography"),
        ("!!python/object:os.x {}", "not valid YAML"),
    ],
)
def test_a_bad_site_file_is_refused(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        load_site(put(tmp_path / "site.yaml", text))


SCALED = "format_version: 2\nimage_size: [640, 480]\nmetres_per_pixel: 0.1\n"
SQUARE = "points: [[0, 0], [9, 0], [9, 9], [0, 9]]"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("line: []", "'line' is none of"),
        ("homography: [[1, 0, 0], [0, 1, 0], [0, 0, 1]]", "one and no more of"),
        ("lines: [{name: No, points: [[0, 0], [1, 1]]}]", "put it in quotes"),
        ("lines: [{name: a, points: [[1, 1], [1, 1]]}]", "no length"),
        (f"lines: [{{name: a, {SQUARE}}}]", "has 4 points"),
        (f"arms: [{{name: a, {SQUARE}}}]", "two arms"),
        (f"arms: [{{name: a, {SQUARE}}}, {{name: a, {SQUARE}}}]", "appears twice"),
        ("arms: [{name: a, points: [[0, 0], [9, 9], [9, 0], [0, 9]]}]", "crosses itself"),
        ("lanes: [{name: a, points: [[0, 0], [9, 9]], width: 3,75}]", "decimal point"),
        ("origin_lon_lat: 12, 50", "two numbers in brackets"),
        ("reference: aGVsbG8=", "not a usable"),
    ],
)
def test_bad_marks_are_refused(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        load_site(put(tmp_path / "site.yaml", SCALED + text))


WORDS = st.sampled_from([*KEYS, "name", "points", "width", "metres", "u", "v", "x", "y", "lat"])
ANYTHING = st.recursive(
    st.none() | st.floats() | st.integers() | WORDS,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(WORDS, inner, max_size=4),
)


@given(st.dictionaries(st.sampled_from(KEYS), ANYTHING, max_size=2), st.booleans())
def test_any_site_file_opens_or_is_refused_by_name(tmp_path_factory, fields, is_scaled):
    fields = {
        **yaml.safe_load(SCALED),
        **({} if is_scaled else {"metres_per_pixel": None}),
        **fields,
    }
    path = put(tmp_path_factory.getbasetemp() / "any.yaml", yaml.safe_dump(fields))
    try:
        assert np.isfinite(load_site(path).homography).all()
    except InputError as error:
        assert str(path) in str(error)


@pytest.mark.parametrize(
    "scale",
    [
        "metres_per_pixel: 0.1",
        "known_length: {points: [[5, 0], [5, 100]], metres: 10}",
        "known_length: {points: [[0, 0], [15, 40]], metres: 5}",
        "homography: [[0.2, 0, 0], [0, -0.1, 16], [0, 0, 1]]",
    ],
)
def test_a_typed_site_is_right_for_wide_pixels(tmp_path, scale):
    picture = Bitmap(np.zeros((160, 320, 3), np.uint8))
    picture.pixel_aspect = 2
    site = load_site(put(tmp_path / "site.yaml", f"image_size: [320, 160]\n{scale}"))
    site = site.for_pixels(picture.pixel_aspect).for_pixels(picture.pixel_aspect)
    assert site.to_ground(np.array([100, 60])) == pytest.approx([20, 10])
    site.place(picture, Task.AERIAL)
    assert picture.metres_per_pixel == pytest.approx(0.1)


def test_an_estimated_camera_survives_saving_and_marks_need_no_scale(tmp_path):
    site = Site(np.diag([0.1, -0.1, 1]), estimate=Estimate(900, 8, 20, 1, 0.12), drifts=True)
    save_site(site, tmp_path / "a.yaml")
    again = load_site(tmp_path / "a.yaml")
    assert (again.estimate, again.drifts, again.has_scale) == (site.estimate, True, True)
    marks = load_site(put(tmp_path / "b.yaml", "lines: [{name: a, points: [[0, 0], [9, 9]]}]"))
    assert not marks.has_scale and marks.lines[0].name == "a"
