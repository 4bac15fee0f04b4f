"""Each label format, and its files as people really save them."""

import json
import math

import numpy as np
import pytest
from helpers import blank, degrees, put, quads
from hypothesis import given
from hypothesis import strategies as st

from obb_runtime.errors import InputError
from obb_runtime.labels.folder import read_folder
from obb_runtime.labels.formats.any_format import LabelReader
from obb_runtime.labels.formats.text_rows import MAX_TEXT_BYTES

CAR = quads((60, 50, 40, 20, 30))
POINTS = CAR[0].tolist()
ROW = "80 40 80 60 40 60 40 40"
VOC = """<annotation><filename>elsewhere.png</filename><size><width>200</width><height>100</height>
</size><object>{}<name>car</name><robndbox><cx>60</cx><cy>50</cy><w>20</w><h>40</h>
<angle>2.0943951</angle></robndbox></object></annotation>"""
HRSC = """<HRSC_Image><HRSC_Objects><HRSC_Object><mbox_cx>60</mbox_cx><mbox_cy>50</mbox_cy>
<mbox_w>40</mbox_w><mbox_h>20</mbox_h><mbox_ang>0.5235988</mbox_ang>{}</HRSC_Object></HRSC_Objects>
</HRSC_Image>"""
CVAT_BOX = 'xtl="50" ytl="30" xbr="70" ybr="70" rotation="120"'
CVAT = '<annotations><image name="a.jpg" width="200" height="100">{}</image></annotations>'


def labelme(points=POINTS, kind="polygon", **more):
    shape = {"label": "car", "points": points, "shape_type": kind, **more}
    return json.dumps({"shapes": [shape], "imageWidth": 200, "imageHeight": 100})


def read(folder, name, text):
    blank(folder / "a.jpg")
    put(folder / name, text)
    return read_folder(folder)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.txt", " ".join(map(str, CAR.flat)) + " car 0"),
        ("a.txt", " ".join(map(str, CAR[:, [1, 0, 3, 2]].flat)) + " car"),
        ("a.txt", "0 " + " ".join(map(str, (CAR / (200, 100)).flat))),
        ("a.xml", VOC.format("")),
        ("a.xml", VOC.format("<type>robndbox</type>")),
        ("a.xml", HRSC.format("<header_x>75</header_x><header_y>62</header_y>")),
        ("annotations.xml", CVAT.format(f'<box label="car" {CVAT_BOX}/>')),
        (
            "annotations.xml",
            CVAT.format(
                f'<polygon label="car" points="{";".join(f"{x},{y}" for x, y in POINTS)}"/>'
            ),
        ),
        ("a.json", labelme()),
        ("a.json", labelme(kind=" Polygon")),
        ("a.json", labelme([*POINTS, POINTS[0]])),
        ("a.json", labelme(kind="rotation", direction=2.09)),
    ],
)
def test_every_format_gives_the_same_car(tmp_path, name, text):
    data = read(tmp_path, name, text)
    assert data.broken == []
    assert data.objects.quads == pytest.approx(CAR, abs=1e-4)
    assert data.objects.has_front.all()


def test_an_empty_cvat_image_is_background_only_with_a_tag(tmp_path):
    assert read(tmp_path, "annotations.xml", CVAT.format("")).images == []
    assert len(read(tmp_path, "annotations.xml", CVAT.format('<tag label="empty"/>')).images) == 1


def test_cvat_tracks_label_their_frames(tmp_path):
    for frame in (0, 1):
        blank(tmp_path / "images" / f"frame_{frame:06d}.PNG")
    boxes = f'<box frame="0" outside="0" {CVAT_BOX}/><box frame="1" outside="1" {CVAT_BOX}/>'
    put(
        tmp_path / "annotations.xml",
        f'<annotations><track label="car">{boxes}</track></annotations>',
    )
    assert read_folder(tmp_path).objects.quads == pytest.approx(CAR)


def test_the_hrsc_header_point_picks_the_bow(tmp_path):
    astern = read(tmp_path, "a.xml", HRSC.format("<header_x>40</header_x><header_y>45</header_y>"))
    assert degrees(astern.objects.quads) == [210]
    assert math.isnan(read(tmp_path, "a.xml", HRSC.format("")).objects.headings[0])


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.txt", "0 0.3 0.5 0.2 0.2"),
        ("a.json", labelme([[80, 60], [40, 40]], "rectangle")),
        (
            "a.xml",
            "<annotation><object><name>car</name><bndbox><xmin>40</xmin><ymin>40</ymin>"
            "<xmax>80</xmax><ymax>60</ymax></bndbox></object></annotation>",
        ),
    ],
)
def test_upright_boxes_have_no_front(tmp_path, name, text):
    objects = read(tmp_path, name, text).objects
    assert objects.quads[0] == pytest.approx(np.array([[40, 40], [80, 40], [80, 60], [40, 60]]))
    assert not objects.has_front.any()


@pytest.mark.parametrize(
    "text",
    [
        f"\ufeffimagesource:GoogleEarth\r\ngsd:null\r\n\r\n{ROW} car\r\n{ROW} car 0\r\n",
        f"My labels, June 2026\n# a remark\n{ROW} car 0\n\n\n  {ROW}   CAR  0  ",
        f"x1,y1,x2,y2,x3,y3,x4,y4,class\n{ROW} car\n,,,\n{ROW} car".replace(" ", ","),
        '"80,0","40,0",80,60,40,60,40,40,"car"\n' * 2,
        f"{ROW} car 0\r{ROW} car 0".replace(" ", "\t"),
        f"{ROW} car 0\n{ROW} car 0".replace("0 ", "0,0;").replace("car ", '"car";'),
    ],
)
def test_dota_text_as_people_save_it(tmp_path, text):
    data = read(tmp_path, "a.txt", text)
    assert (data.broken, len(data.classes)) == ([], 1)
    assert data.objects.quads.reshape(-1, 8).tolist() == [list(map(float, ROW.split()))] * 2


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.txt", f"{ROW} car 0\n80 40 80 car 0", "a.txt, line 2: expected 8 coordinates"),
        ("a.txt", f"{ROW} car 0\nnan 40 80 60 40 60 40 40 car", "line 2: nan is not a finite"),
        ("a.txt", f"{ROW} car".encode("utf-16"), "a.txt: not UTF-8"),
        ("a.txt", f"#DIV/0!{ROW[2:]} car\n{ROW} car", "line 1: '#DIV/0!' is not a number"),
        ("a.txt", "0,.5,.5,.1,.1\n" * 2 + "0,,.1,.2,.1,.3,.1,.3,.2,.1,.2", "line 3: '(empty)' is"),
        ("a.txt", f"{ROW}  0".replace(" ", ","), "line 1: has no class name"),
        ("a.txt", f"0 {ROW}", "must be shares of the image"),
        pytest.param("a.txt", "0 0 0 0 0\n" * 1_000_001, "limit of 1,000,000 lines", id="lines"),
        ("a.xml", VOC.format("")[:-20], "a.xml: not valid XML"),
        ("a.xml", VOC.format("").replace("<cx>60</cx>", ""), "object 1: <cx> is missing"),
        ("a.xml", VOC.format("").replace("200", "400"), "was made for an image of (400, 100)"),
        ("a.xml", '<!DOCTYPE a [<!ENTITY b "c">]><annotation>&b;</annotation>', "entities"),
        ("a.xml", '<?xml version="1.0" encoding="gbk"?><annotation/>', "a.xml: not valid XML"),
        ("a.xml", "<a>" * 100 + "</a>" * 100, "nested deeper than"),
        ("a.json", "[" * 100_000, "nested too deeply"),
        ("a.json", labelme()[:-5], "a.json: not valid JSON"),
        ("a.json", labelme(POINTS[:3]), "shape 1: the polygon has 3 points"),
        ("a.json", labelme(kind="polygone"), "unknown shape_type"),
        ("a.json", labelme(None), "shape 1: needs"),
    ],
)
def test_faults_name_the_file_and_the_cause(tmp_path, name, text, message):
    assert message in "\n".join(read(tmp_path, name, text).broken)


def test_an_oversized_label_file_is_refused_unread(tmp_path):
    blank(tmp_path / "a.jpg")
    with (tmp_path / "a.txt").open("wb") as file:
        file.truncate(MAX_TEXT_BYTES + 1)
    assert "over the limit of 32 MB" in read_folder(tmp_path).broken[0]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("data.yaml", "names: [car, bus]"),
        ("my.yml", "names: {0: car, 1: bus}"),
        ("classes.txt", "car\r\nbus\r\n"),
    ],
)
def test_yolo_names(tmp_path, name, text):
    put(tmp_path / name, text)
    data = read(tmp_path, "a.txt", "1 0.9 0.4 1.08 0.4 1.08 0.6 0.9 0.6\n0 .1 .1 .2 .1 .2 .2 .1 .2")
    assert (data.classes, data.objects.labels.tolist()) == (["car", "bus"], [1, 0])
    assert data.objects.quads[0, 1, 0] == pytest.approx(216)
    assert (
        "line 1: unknown class 2" in read(tmp_path, "a.txt", "2 .1 .1 .2 .1 .2 .2 .1 .2").broken[0]
    )


SAMPLES = [
    ("a.txt", f"gsd:0.1\n{ROW} car 0"),
    ("a.txt", "0 .1 .1 .2 .1 .2 .2 .1 .2"),
    ("a.json", labelme()),
    ("a.xml", VOC.format("")),
    ("a.xml", HRSC.format("")),
    ("a.xml", CVAT.format(f"<box {CVAT_BOX}/>")),
]


@given(
    st.sampled_from(SAMPLES),
    st.integers(0, 300),
    st.integers(0, 9),
    st.text('0.,;-e "<>[]{}\n\0x', max_size=4),
)
def test_damaged_files_give_finite_corners_or_a_message(tmp_path_factory, sample, at, cut, filling):
    name, text = sample
    folder, at = tmp_path_factory.getbasetemp() / "damaged", at % len(text)
    try:
        files = LabelReader(folder).read(put(folder / name, text[:at] + filling + text[at + cut :]))
    except InputError as error:
        assert name in str(error)
    else:
        corners = [label.corners for file in files for label in file.labels]
        assert all(len(row) == 8 and np.isfinite(row).all() for row in corners)
