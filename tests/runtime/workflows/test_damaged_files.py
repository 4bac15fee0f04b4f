"""Every reader, on seeded damage to a good file: it reads it, or refuses it by name."""

import json

import numpy as np
import pytest
from helpers import blank, put
from hypothesis import given, settings
from hypothesis import strategies as st

from obb_runtime import InputError
from obb_runtime.ground.calibration import fit_site, read_points
from obb_runtime.labels.folder import read_folder
from obb_runtime.media.listing import list_sources
from obb_runtime.media.recording import Recording
from obb_runtime.results.dota import read_task1
from obb_runtime.results.table import COLUMNS, read_table

CORNERS = "60 20 60 40 20 40 20 20"
POLYGON = {
    "label": "car",
    "shape_type": "polygon",
    "points": [[60, 20], [60, 40], [20, 40], [20, 20]],
}
BOX_3D = {
    "type": "Car", "2d_box": {"xmin": 9, "ymin": 9, "xmax": 70, "ymax": 50}, "rotation": 0.1,
    "3d_dimensions": {"h": 1.5, "w": 1.8, "l": 4.5}, "3d_location": {"x": 20, "y": 0, "z": -1},
}  # fmt: skip
PAIRS = ";".join(f"{x},{y}" for x, y in POLYGON["points"])


def tags(**values):
    return "".join(f"<{name}>{value}</{name}>" for name, value in values.items())


def as_folder(path):
    data = read_folder(next(folder for folder in path.parents if folder.name == "set"))
    data.refuse_broken()
    return data.objects.quads


def times(path):
    return [p.seconds for p in Recording(list_sources(path.parent), timestamps=path).pictures()]


KITTI = {
    "label_2/a.txt": "Car 0 0 0 9 9 70 50 1.5 1.8 4.5 0 1.6 20 0.1\n",
    "calib/a.txt": "P2: 100 0 100 0 0 100 50 0 0 0 1 0\n",
}
DAIR = {
    "label/camera/a.json": json.dumps([BOX_3D]),
    "calib/camera_intrinsic/a.json": json.dumps({"cam_K": [100, 0, 100, 0, 100, 50, 0, 0, 1]}),
    "calib/virtuallidar_to_camera/a.json": json.dumps(
        {"rotation": [[0, -1, 0], [0, 0, -1], [1, 0, 0]], "translation": [[0], [0], [0]]}
    ),
}
SHIP = tags(mbox_cx=60, mbox_cy=50, mbox_w=40, mbox_h=9, mbox_ang=0, header_x=80, header_y=50)
TURNED = tags(name="car", robndbox=tags(cx=40, cy=30, w=20, h=40, angle=1.5))
# The reader, and the files. The first is the one that is damaged.
CASES = {
    "dota": (as_folder, {"a.txt": f"gsd:0.1\n{CORNERS} car 0\n"}),
    "faces": (as_folder, {"a.txt": f"{CORNERS} 20 5 60 40 car 0\n"}),
    "yolo": (as_folder, {"a.txt": "0 .3 .2 .3 .4 .1 .4 .1 .2\n", "data.yaml": "names: [car]"}),
    "data.yaml": (
        as_folder,
        {"data.yaml": "names:\n  0: car\n", "a.txt": "0 .3 .2 .3 .4 .1 .4 .1 .2"},
    ),
    "labelme": (as_folder, {"a.json": json.dumps({"imagePath": "a.png", "shapes": [POLYGON]})}),
    "voc": (as_folder, {"a.xml": tags(annotation=tags(object=TURNED))}),
    "cvat": (
        as_folder,
        {
            "b.xml": tags(
                annotations=f'<image name="a.png"><polygon label="car" points="{PAIRS}"/></image>'
            )
        },
    ),
    "kitti": (as_folder, KITTI),
    "kitti calibration": (as_folder, dict(reversed(KITTI.items()))),
    "dair": (as_folder, DAIR),
    "dair calibration": (as_folder, dict(reversed(DAIR.items()))),
    "hrsc": (as_folder, {"a.xml": tags(HRSC_Image=tags(HRSC_Object=SHIP))}),
    "task 1": (
        lambda path: [r.corners for r in read_task1(path)],
        {"Task1_car.txt": f"a 0.9 {CORNERS}\n"},
    ),
    "detections": (
        lambda path: [row.corners for row in read_table(path)],
        {"d.csv": f"{','.join(COLUMNS[:-1])},frame\na,car,0.9,{CORNERS.replace(' ', ',')},3\n"},
    ),
    "points": (
        lambda path: fit_site(read_points(path)).homography,
        {"p.csv": "u,v,x,y\n0,90,0,0\n90,90,9,0\n90,0,9,9\n0,0,0,9\n"},
    ),
    "timestamps": (times, {"t.csv": "frame,seconds\na,0.5\n"}),
}
INSERTS = st.sampled_from(["", *' \n,;."-e09[]{}<>:\0é', "nan", "1e999", "null", "9" * 30])
EDITS = st.lists(st.tuples(st.floats(0, 1), st.integers(0, 6), INSERTS), min_size=1, max_size=3)


@pytest.mark.parametrize("case", CASES)
def test_damage_never_gives_a_traceback_or_a_wild_number(case, tmp_path):
    read, files = CASES[case]
    blank(tmp_path / "set" / "a.png")
    path, *_ = (put(tmp_path / "set" / name, text) for name, text in files.items())
    good = path.read_text()
    assert len(read(path)) in (1, 3)

    @settings(max_examples=60)
    @given(EDITS, st.none() | st.floats(0, 1))
    def check(edits, kept):
        text = good
        for share, removed, inserted in edits:
            place = int(share * len(text))
            text = text[:place] + inserted + text[place + removed :]
        put(path, text if kept is None else text[: int(kept * len(text))])
        try:
            assert np.isfinite(read(path)).all()
        except InputError as error:
            assert str(tmp_path) in str(error)

    check()
