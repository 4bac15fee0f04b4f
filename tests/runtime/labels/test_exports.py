"""What labelling tools export: COCO, Label Studio, YOLO's other rows, VOC's additions and MOT."""

import json
import math
from pathlib import Path

import numpy as np
import pytest
from helpers import blank, degrees, obb, put, quads, shapely_iou
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from obb_runtime.errors import InputError
from obb_runtime.labels.folder import read_folder
from obb_runtime.labels.formats.any_format import LabelReader
from obb_runtime.structures import geometry

SIZE = (200, 100)
BOX = (60, 50, 40, 20, 30)
CAR = quads(BOX)


def tags(**values):
    return "".join(f"<{name}>{value}</{name}>" for name, value in values.items())


def voc(shape):
    return {"a.xml": tags(annotation=tags(object=tags(name="car") + shape))}


def bndbox(left, top, right, bottom):
    return tags(bndbox=tags(xmin=left, ymin=top, xmax=right, ymax=bottom))


def coco(*annotations, images=("a.jpg",), name="instances_default.json"):
    document = {
        "images": [{"id": n, "file_name": image} for n, image in enumerate(images, 1)],
        "categories": [{"id": 7, "name": "car"}],
        "annotations": [{"image_id": 1, "category_id": 7, **each} for each in annotations],
    }
    return {name: json.dumps(document)}


def region(value, **more):
    return {"original_width": SIZE[0], "original_height": SIZE[1], "value": value, **more}


def studio(*annotations, image="/data/upload/3/0a1b2c3d-a.jpg"):
    return {"project.json": json.dumps([{"data": {"image": image}, "annotations": annotations}])}


def yolo(*values, pose=None):
    text = "names: [car]" + (f"\nkpt_shape: {pose}" if pose else "")
    return {"a.txt": " ".join(map(str, [0, *values])), "data.yaml": text}


def shares(points):
    return (np.reshape(points, (-1, 2)) / SIZE).ravel().tolist()


def unturned(box):
    """As CVAT holds it: the bounds with the front on top, and the turn."""
    x, y, length, width, heading = box
    return [x - width / 2, y - length / 2, x + width / 2, y + length / 2], (heading + 90) % 360


def coco_turned(box):
    (left, top, right, bottom), turn = unturned(box)
    bbox = [left, top, right - left, bottom - top]
    return coco({"bbox": bbox, "segmentation": [], "attributes": {"rotation": turn}})


def coco_pose(box):
    quad = quads(box)[0]
    ends = [*quad[:2].mean(axis=0), 2, *quad[2:].mean(axis=0), 2]
    return coco({"bbox": [*quad.min(axis=0), *np.ptp(quad, axis=0)], "keypoints": ends})


def studio_rectangle(box):
    x, y = 100 * quads(box)[0, 0] / SIZE
    sides = {"width": 100 * box[3] / SIZE[0], "height": 100 * box[2] / SIZE[1]}
    return {"x": x, "y": y, **sides, "rotation": unturned(box)[1]}


def studio_turned(box):
    return studio({"result": [region(studio_rectangle(box) | {"rectanglelabels": ["car"]})]})


def studio_in_two_results(box):
    shape = studio_rectangle(box)
    results = [region(shape, id="k"), region(shape | {"labels": ["car"]}, id="k")]
    return studio({"result": results}, image="/data/local-files/?d=day%201/a.jpg")


def studio_short(box):
    shape = studio_rectangle(box) | {"rectanglelabels": ["car"]} | region(None)
    task = {"image": "a.jpg", "annotator": 1, "annotation_id": 4, "tool": [shape]}
    return {"project.json": json.dumps([task])}


def studio_polygon(box):
    value = {"points": (100 * quads(box)[0] / SIZE).tolist(), "polygonlabels": ["car"]}
    return studio({"result": [region(value, type="polygonlabels")]})


def yolo_box(box):
    return shares([box[:2], np.ptp(quads(box)[0], axis=0)])


def yolo_ends(box):
    return shares(quads(box).reshape(2, 2, 2).mean(axis=1))


def yolo_visible_pose(box, head=2):
    ends = yolo_ends(box)
    return yolo(*yolo_box(box), *ends[:2], head, *ends[2:], 2)


def voc_turned(box):
    bounds, turn = unturned(box)
    return voc(bndbox(*bounds) + tags(attributes=tags(attribute=tags(name="rotation", value=turn))))


def voc_corners(box, holder, ends):
    names = [f"{axis}{end}" for end in ends for axis in "xy"]
    corners = tags(**dict(zip(names, quads(box).flat)))
    return voc(bndbox(*geometry.bounds(quads(box))[0]) + tags(**{holder: corners}))


def voc_point_list(box):
    points = "".join(tags(point=f"{x},{y}") for x, y in quads(box)[0, [0, 1, 2, 3, 0]])
    ship = tags(possibleresult=tags(name="car"), points=points)
    return {"a.xml": tags(annotation=tags(objects=tags(object=ship)))}


def labelme_arrow(box):
    points = np.roll(quads(box)[0], 1, axis=0).tolist()  # from the rear to the front
    shape = {"label": "car", "points": points, "shape_type": "oriented_rectangle"}
    return {"a.json": json.dumps({"shapes": [shape]})}


WRITERS = {
    "coco turned": coco_turned,
    "coco polygon": lambda box: coco({"segmentation": [quads(box).ravel().tolist()]}),
    "coco pose": coco_pose,
    "studio turned": studio_turned,
    "studio in two results": studio_in_two_results,
    "studio short": studio_short,
    "studio polygon": studio_polygon,
    "yolo closed": lambda box: yolo(*shares(quads(box)[0, [0, 1, 2, 3, 0]])),
    "yolo head and tail": lambda box: yolo(*yolo_box(box), *yolo_ends(box), pose=[2, 2]),
    "yolo head": lambda box: yolo(*yolo_box(box), *yolo_ends(box)[:2], pose=[1, 2]),
    "yolo pose with no shape": yolo_visible_pose,
    "yolo hidden head": lambda box: yolo_visible_pose(box, head=0),
    "yolo four points": lambda box: yolo(*yolo_box(box), *shares(quads(box)), pose=[4, 2]),
    "voc turned": voc_turned,
    "voc polygon": lambda box: voc_corners(box, "polygon", "1234"),
    "voc named corners": lambda box: voc_corners(
        box, "robndbox", ["_left_top", "_right_top", "_right_bottom", "_left_bottom"]
    ),
    "voc point list": voc_point_list,
    "labelme arrow": labelme_arrow,
}
BOXES = st.tuples(
    st.floats(40, 160), st.floats(40, 60), st.floats(25, 60), st.floats(5, 20), st.floats(0, 360)
)


def read(folder, files, images=("a.jpg",), **options):
    for name in images:
        blank(folder / name, SIZE)
    for name, text in files.items():
        put(folder / name, text)
    return read_folder(folder, **options)


@pytest.mark.parametrize("writer", WRITERS)
def test_any_box_comes_back_with_its_front(tmp_path, writer):
    @settings(max_examples=15)
    @given(BOXES)
    def check(box):
        data = read(tmp_path, WRITERS[writer](box))
        assert (data.broken, data.classes, data.task) == ([], ["car"], "aerial")
        assert data.objects.quads == pytest.approx(quads(box), abs=1e-3)
        assert data.objects.has_front.all()

    check()


@pytest.mark.parametrize("writer", ["yolo", "coco", "labelme"])
def test_an_outline_gets_the_rectangle_round_it_in_pixels(tmp_path, writer):
    @settings(max_examples=15)
    @given(BOXES, st.integers(0, 7))
    def check(box, start):
        quad = quads(box)[0]
        with_middles = np.stack([quad, (quad + np.roll(quad, -1, axis=0)) / 2], axis=1)
        points = np.roll(with_middles.reshape(8, 2), start, axis=0)
        files = {
            "yolo": yolo(*shares(points)),
            "coco": coco({"segmentation": points.reshape(2, 8).tolist()}),
            "labelme": {
                "a.json": json.dumps({"shapes": [{"label": "car", "points": points.tolist()}]})
            },
        }
        data = read(tmp_path, files[writer])
        assert shapely_iou(data.objects.quads[0].round(4), quad.round(4)) > 0.999
        assert not data.objects.has_front.any()
        assert "1 outlines are read as the smallest rectangle" in data.remarks()[0]

    check()


def test_a_pose_whose_points_lie_inside_the_body_keeps_the_size_of_its_box(tmp_path):
    data = read(tmp_path, yolo(*shares([60, 50, 40, 20, 75, 50, 45, 50]), pose=[2, 2]))
    assert data.objects.quads == pytest.approx(quads((60, 50, 40, 20, 0)), abs=0.3)


def test_a_pose_of_ground_corners_keeps_its_vehicle_box(tmp_path):
    face = [20, 60, 120, 60, 100, 90, 40, 90]
    data = read(tmp_path, yolo(*shares([70, 50, 100, 80]), *shares(face), pose=[4, 2]))
    assert data.task == "bottom-face"
    assert data.objects.boxes == pytest.approx(np.array([[20, 10, 120, 90]]))


BBOX = [40, 40, 40, 20]


@pytest.mark.parametrize(
    ("files", "message"),
    [
        (yolo(*yolo_box(BOX), *yolo_ends(BOX)), "Put `kpt_shape: [2, 2]` in data.yaml"),
        (yolo(*yolo_box(BOX), *[0.5] * 6, pose=[3, 2]), "a pose of 3 points gives no box"),
        (yolo(*yolo_box(BOX), 0.5, pose=[2, 2]), "line 1: expected a class, a box and a pose"),
        (yolo(*yolo_box(BOX), 30), "may be a score, or an angle"),
        (coco({"bbox": [*BBOX, 30]}), 'annotation 1: tools disagree on what a "bbox" of five'),
        (coco({"bbox": BBOX, "angle": 0.5}), '"angle" of 0.5 has no stated unit'),
        (coco({"bbox": BBOX, "category_id": 1}), 'category_id is not in "categories"'),
        (coco({"bbox": BBOX, "image_id": 2}), 'annotation 1 is not in "images"'),
        ({"export.json": coco({"bbox": BBOX})["instances_default.json"][:-9]}, "not valid JSON"),
        (studio({"result": [region(studio_rectangle(BOX))]}), "region 1: has no class name"),
        (voc(bndbox(1, 1, 9, 9) + tags(angle=30)), "angle of 30 has no stated unit"),
        (voc(bndbox(1, 1, 9, 9) + tags(polygon=tags(a=1))), "<polygon> needs its corners"),
        ({"gt.txt": "1,1,4,4,9,9,1,1,1\n1,2,4,9,9,1,1,1"}, "line 2: has 8 values, but the first"),
        ({"a.txt": "0 0 9 0 9 9 0 9 car\x1b[0m"}, "holds a control character"),
        ({"gt/gt.txt": "1,1,40,40,40,20,1,1,1"}, "no one folder holds its images"),
    ],
)
def test_what_is_unclear_is_refused_with_its_cause(tmp_path, files, message):
    images = ["one/a.jpg", "two/b.jpg"]
    assert message in "\n".join(read(tmp_path, files, images).broken)


def test_coco_crowds_are_difficult_and_an_image_without_objects_is_background(tmp_path):
    crowd = {"bbox": BBOX, "iscrowd": 1, "segmentation": {"counts": [9, 9], "size": [100, 200]}}
    names = ["a.jpg", "b.jpg"]
    data = read(tmp_path, coco({"bbox": BBOX}, crowd, images=names), names)
    assert [len(image.objects) for image in data.images] == [2, 0]
    assert data.objects.difficult.tolist() == [False, True]
    assert not data.objects.has_front.any()
    assert "1 masks are read as their upright bounds" in data.remarks()[0]


@pytest.mark.parametrize("images", [("train2017/a.jpg", "val2017/a.jpg"), ("a.jpg", "b.jpg")])
def test_a_coco_file_is_named_for_its_split(tmp_path, images):
    files = {}
    for split, image in zip(("train", "val"), images):
        name = f"annotations/instances_{split}2017.json"
        files |= coco({"bbox": BBOX}, images=[image[-5:]], name=name)
    data = read(tmp_path, files, images)
    assert {image.split: image.path for image in data.images} == {
        "train": tmp_path / images[0],
        "val": tmp_path / images[1],
    }


def test_two_exports_of_the_same_work_count_once(tmp_path):
    data = read(tmp_path, coco_turned(BOX) | studio_turned(BOX) | voc_turned((61, *BOX[1:])))
    assert (data.broken, len(data.objects)) == ([], 1)
    assert "and differ" in read(tmp_path, voc_turned((65, *BOX[1:]))).broken[0]


def test_label_studio_takes_the_latest_finished_annotation(tmp_path):
    shape = region(studio_rectangle(BOX) | {"rectanglelabels": ["car"]})
    skipped = {"result": [], "was_cancelled": True, "updated_at": "2026-03"}
    assert read(tmp_path, studio(skipped)).images == []
    old, new = {"result": [], "updated_at": "2026-01"}, {"result": [shape], "updated_at": "2026-02"}
    assert len(read(tmp_path, studio(new, old, skipped)).objects) == 1
    data = read(tmp_path, studio(new, old | {"ground_truth": True}))
    assert (len(data.images), len(data.objects)) == (1, 0)


FACE = np.array([[120, 80], [80, 80], [70, 60], [105, 60]])


@pytest.mark.parametrize("order", [[1, 0, 3, 2, 5, 4, 7, 6], [4, 5, 6, 7, 0, 1, 2, 3]])
def test_the_lower_face_of_a_cuboid_is_its_bottom(tmp_path, order):
    corners = " ".join(f"({x}, {y})" for x, y in np.vstack([FACE, FACE - (0, 30)])[order])
    car = tags(type="Car", bbox2d="68 28 54 53", vertex2d=corners)
    data = read(tmp_path, {"a.xml": tags(annotation=tags(object=car))})
    assert (data.task, data.classes) == ("bottom-face", ["Car"])
    assert data.objects.quads.tolist() == [FACE.tolist()]
    assert data.objects.boxes.tolist() == [[68, 28, 122, 81]]


@pytest.mark.parametrize("far", [("r2", "l2"), ("l2", "r2")])
def test_a_cvat_cuboid_is_a_bottom_face(tmp_path, far):
    attributes = " ".join(
        f'xb{end}="{x}" yb{end}="{y}" xt{end}="{x}" yt{end}="{y - 30}"'
        for end, (x, y) in zip(("l1", "r1", *far), FACE[[1, 0, 3, 2]])
    )
    image = f'<image name="a.jpg"><cuboid label="car" {attributes}/></image>'
    objects = read(tmp_path, {"annotations.xml": tags(annotations=image)}).objects
    assert (objects.quads.tolist(), objects.boxes.tolist()) == (
        [FACE.tolist()],
        [[70, 30, 120, 80]],
    )


def test_a_cvat_project_has_frames_and_a_size_for_each_task(tmp_path):
    tasks = tracks = ""
    for task, (subset, width) in enumerate([("Train", 200), ("Validation", 300)], 1):
        blank(tmp_path / "images" / subset / "frame_000000.PNG", (width, 100))
        tasks += tags(task=tags(id=task, original_size=tags(width=width, height=100)))
        box = f'<box frame="0" xtl="{task}" ytl="0" xbr="40" ybr="20"/>'
        tracks += f'<track label="car" task_id="{task}" subset="{subset}">{box}</track>'
    text = tags(annotations=tags(meta=tags(project=tags(tasks=tasks))) + tracks)
    data = read(tmp_path, {"annotations.xml": text}, images=())
    assert (data.broken, [image.split for image in data.images]) == ([], ["train", "val"])
    assert data.objects.bounds[:, 0] == pytest.approx([1, 2])


@pytest.mark.parametrize(("more", "is_turned"), [({}, True), ({"kie_linking": []}, False)])
def test_x_anylabeling_shows_an_image_as_stored(tmp_path, more, is_turned):
    exif, image = Image.Exif(), Image.new("RGB", SIZE)
    exif[274] = 3  # upside down
    image.paste("white", (0, 0, 100, 100))
    image.save(tmp_path / "a.jpg", exif=exif)
    shape = {"label": "car", "points": CAR[0].tolist(), **more}
    document = {"shapes": [shape], "imageWidth": 200, "imageHeight": 100}
    pixels = read(tmp_path, {"a.json": json.dumps(document)}, images=()).images[0].pixels()
    assert (pixels[50, 20, 0] < 128) == is_turned
    obb("convert", tmp_path, "--to", "dota", "--out", out := tmp_path.with_suffix(".out"))
    assert np.array_equal(read_folder(out).images[0].pixels(), pixels)


@pytest.mark.parametrize(
    ("label_file", "images"),
    [
        ("s/gt/gt.txt", ["s/img1/000001.jpg", "s/img1/000003.jpg", "t/img1/000001.jpg"]),
        ("gt/gt.txt", [f"img1/frame_00000{n}.png" for n in (0, 2, 1)]),
        ("annotations/s.txt", ["sequences/s/01.jpg", "sequences/s/03.jpg", "sequences/t/01.jpg"]),
    ],
)
def test_mot_rows_go_to_their_frames(tmp_path, label_file, images):
    rows = "1,1,40,40,40,20,1,2,1\n3,1,50,40,40,20,1,2,0.5\n3,2,9,9,20,20,0,1,1\n"
    beside = label_file.rsplit("/", 1)[0]
    files = {label_file: rows, f"{beside}/labels.txt": "bus\ncar", "s/det/det.txt": rows}
    data = read(tmp_path, files, images)
    assert (data.broken, data.classes) == ([], ["bus", "car"])
    assert [image.path for image in data.images] == [tmp_path / name for name in images[:2]]
    assert data.objects.bounds.tolist() == [[40, 40, 80, 60], [50, 40, 90, 60], [9, 9, 29, 29]]
    assert data.objects.labels.tolist() == [1, 1, 0]
    assert data.objects.difficult.tolist() == [False, False, True]
    assert math.isnan(data.objects.headings[0])


def test_mot_frames_are_not_guessed_among_too_few_images(tmp_path):
    data = read(tmp_path, {"mot.txt": "9,1,40,40,40,20,1,-1,-1,-1"}, ["x_0.jpg", "x_8.jpg"])
    assert "labels frame 9, but" in data.broken[0]


def test_front_counts_from_the_arrow_of_an_oriented_rectangle(tmp_path):
    assert degrees(read(tmp_path, labelme_arrow(BOX), front="3-4").objects.quads) == [210]


def places_in(value, place=()):
    yield place
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from places_in(inner, (*place, key))


def corners_or_a_message(path):
    try:
        files = LabelReader(path.parent, [Path("a.jpg")]).read(path)
    except InputError as error:
        assert str(path.parent) in str(error)
    else:
        corners = [label.corners for file in files for label in file.labels]
        assert all(len(row) == 8 and np.isfinite(row).all() for row in corners)


ODD_VALUES = [None, True, -1, 0, 1e300, "", "x", "/", [], [[]], [1, 2], [[1, 2]], {}, {"id": []}]


@pytest.mark.parametrize("writer", [w for w in WRITERS if w.startswith(("coco", "stud", "label"))])
def test_any_member_of_any_type_gives_corners_or_a_message(tmp_path, writer):
    ((name, text),) = WRITERS[writer](BOX).items()
    for *parents, key in list(places_in(json.loads(text)))[1:]:
        for value in ODD_VALUES:
            holder = document = json.loads(text)
            for parent in parents:
                holder = holder[parent]
            holder[key] = value
            corners_or_a_message(put(tmp_path / name, json.dumps(document)))


@pytest.mark.parametrize("writer", [w for w in WRITERS if w.startswith(("yolo", "voc"))] + ["mot"])
def test_damaged_text_gives_corners_or_a_message(tmp_path, writer):
    files = WRITERS[writer](BOX) if writer in WRITERS else {"gt.txt": "1,1,40,40,40,20,1,2,1\n"}
    read(tmp_path, files)
    name, text = next(iter(files.items()))

    @settings(max_examples=60)
    @given(st.integers(0, len(text)), st.integers(0, 25), st.text("02.,-e9 <>\n", max_size=4))
    def check(at, cut, filling):
        corners_or_a_message(put(tmp_path / name, text[:at] + filling + text[at + cut :]))

    check()
