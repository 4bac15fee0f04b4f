import json

import numpy as np
import pytest
from helpers import TRAPEZOID, blank, obb, put

from obb_runtime.labels.folder import read_folder

ROW = "0 0 100 0 80 40 20 40 0 -60 100 40 car"
P2 = "P0: " + "0 " * 12 + "\nP2: 100 0 100 0 0 100 50 0 0 0 1 0"
# Ten metres ahead and driving away, with the camera 2 m up: 4 m long and 2 m wide.
KITTI = "Car 0 0 0 85 50 115 76 1.5 2 4 0 2 10 -1.5707963"
PROJECTED = np.array(
    [[[100 - 100 / 12, 50 + 200 / 12], [100 + 100 / 12, 50 + 200 / 12], [112.5, 75], [87.5, 75]]]
)


def read(folder, name, text, **options):
    blank(folder / "image" / "a.jpg")
    put(folder / name, text)
    return read_folder(folder, **options)


def test_a_trapezoid_keeps_its_corners_through_load_and_export(tmp_path):
    data = read(tmp_path / "in", "a.txt", f"Faces\n{ROW}\n{ROW} 1")
    obb("convert", tmp_path / "in", "--to", "bfq", "--out", tmp_path / "out")
    for objects in (data.objects, read_folder(tmp_path / "out").objects):
        assert np.array_equal(objects.quads[:1], TRAPEZOID)
        assert (objects.boxes.tolist(), objects.difficult.tolist()) == (
            [[0, -60, 100, 40]] * 2,
            [False, True],
        )
    assert (
        "bottom-face"
        in obb("convert", tmp_path / "in", "--to", "dota", "--out", tmp_path / "x", status=1).output
    )
    assert (
        "line 3: expected 12"
        in read(tmp_path / "in", "a.txt", f"{ROW}\n{ROW}\n1 2 3 car").broken[0]
    )


def test_kitti_is_projected_and_what_has_no_face_is_ignored(tmp_path):
    put(tmp_path / "calib/a.txt", P2)
    others = [
        "DontCare -1 -1 -10 5 5 20 20 -1 -1 -1 -1000 -1000 -1000 -10",
        "Van 0 0 0 30 5 50 20 0 0 0 0 0 0 0",
        KITTI.replace(" 10 ", " 1 "),  # its rear is behind the camera
        KITTI.replace("Car", "Pedestrian"),
    ]
    data = read(tmp_path, "label_2/a.txt", "\n".join([KITTI, *others]))
    assert (data.task, data.classes, data.broken) == ("bottom-face", ["Car", "Van"], [])
    assert data.objects.quads[:1] == pytest.approx(PROJECTED, abs=1e-4)
    assert data.objects.difficult.tolist() == [False, True, True, True]
    assert read_folder(tmp_path, classes="pedestrian").classes == ["Pedestrian"]


def test_rope3d_lays_the_face_on_its_sloping_ground(tmp_path):
    put(tmp_path / "calib/a.txt", P2)
    put(tmp_path / "denorm/a.txt", "0 -0.8 -0.6 7")
    quad = read(tmp_path, "label_2/a.txt", KITTI).objects.quads[0]
    assert quad[0] == pytest.approx([100 - 100 / 11.6, 50 + 80 / 11.6], abs=1e-4)


def test_a_missing_calibration_is_named(tmp_path):
    assert "calib/a.txt: cannot be read" in read(tmp_path, "label_2/a.txt", KITTI).broken[0]


@pytest.mark.parametrize("mount", ["virtuallidar_to_camera", "lidar_to_camera"])
def test_dair(tmp_path, mount):
    put(
        tmp_path / "calib/camera_intrinsic/a.json",
        json.dumps({"cam_K": [100, 0, 100, 0, 100, 50, 0, 0, 1]}),
    )
    pose = {"rotation": [[0, -1, 0], [0, 0, -1], [1, 0, 0]], "translation": [[0], [0], [0]]}
    put(tmp_path / f"calib/{mount}/a.json", json.dumps(pose))
    car = {
        "type": "Car",
        "2d_box": {"xmin": 85, "ymin": 50, "xmax": 115, "ymax": 76},
        "3d_dimensions": {"h": 1.5, "w": 2, "l": 4},
        "3d_location": {"x": "10", "y": "0", "z": "-1.25"},
        "rotation": "0",
    }
    put(tmp_path / "label/virtuallidar/a.json", json.dumps([car]))
    data = read(tmp_path, "label/camera/a.json", json.dumps([car, {"type": "Car"}]))
    assert data.objects.quads == pytest.approx(PROJECTED)
    assert 'a.json, object 2: needs "2d_box"' in data.broken[0]


def labelme(*shapes):
    return json.dumps(
        {
            "shapes": [
                {"label": "car", "points": points, "shape_type": kind} for kind, points in shapes
            ]
        }
    )


CVAT = """<annotations><image name="a.jpg"><box label="car" xtl="150" ytl="0" xbr="190" ybr="30"/>
<polygon label="car" points="0,0;100,0;80,40;20,40"/>
<box label="car" xtl="0" ytl="-60" xbr="100" ybr="40"/>
</image></annotations>"""
SHAPES = [
    ("rectangle", [[150, 0], [190, 30]]),
    ("polygon", TRAPEZOID[0, [1, 0, 3, 2]].tolist()),
    ("rectangle", [[0, -60], [100, 40]]),
]


@pytest.mark.parametrize(
    ("name", "text"), [("annotations.xml", CVAT), ("a.json", labelme(*SHAPES))]
)
def test_a_polygon_finds_its_rectangle_and_a_lone_one_is_ignored(tmp_path, name, text):
    objects = read(tmp_path, name, text).objects
    assert np.array_equal(objects.quads[:1], TRAPEZOID)
    assert objects.boxes == pytest.approx(np.array([[0, -60, 100, 40], [150, 0, 190, 30]]))
    assert objects.difficult.tolist() == [False, True]


def test_skewed_polygons_alone_are_faces_unless_told_otherwise(tmp_path):
    data = read(tmp_path, "a.json", labelme(SHAPES[1]))
    assert data.task == "bottom-face" and data.objects.boxes[0, 1] < -30
    assert "one is guessed" in data.remarks()[0]
    assert read_folder(tmp_path, task="aerial").objects.boxes is None
