"""Pairing, splits, fronts, `obb check` and `obb convert`."""

import numpy as np
import pytest
from helpers import blank, degrees, dota_rows, obb, put, quads, random_quads
from PIL import Image

from obb_runtime.drawing.label_preview import CAPTION, CELL, front_sheet
from obb_runtime.errors import InputError
from obb_runtime.labels.folder import read_folder, with_usable_splits
from obb_runtime.labels.public_sets import read_dota_set, read_hrsc_set
from obb_runtime.media.images import write_image
from obb_runtime.structures import geometry

CAR = quads((60, 50, 40, 20, 30))


def add(folder, image, label, text=None):
    blank(folder / image, (260, 260))
    put(folder / label, dota_rows(CAR) if text is None else text)


def splits(folder):
    return {
        image.path.stem: image.split for image in with_usable_splits(read_folder(folder)).images
    }


def test_suffixes_and_dotted_names(tmp_path):
    for name in ("a.jpg", "b.PNG", "c.tiff", "d.v2.jpeg"):
        add(
            tmp_path / "train",
            f"images/{name}",
            f"labelTxt/{name.rsplit('.', 1)[0]}.txt",
            dota_rows(CAR, "ship"),
        )
    assert [image.id for image in read_dota_set(tmp_path, ["train"]).images] == [
        "a",
        "b",
        "c",
        "d.v2",
    ]
    assert [image.id for image in read_folder(tmp_path).images][-1] == "train/images/d.v2"


def test_classes_left_out_are_counted_and_unknown_ones_refused(tmp_path):
    add(
        tmp_path / "train",
        "images/a.jpg",
        "labelTxt/a.txt",
        "".join(dota_rows(CAR, n) for n in ("ship", "plane", "ufo")),
    )
    data = read_dota_set(tmp_path, ["train"], classes="ship")
    assert (data.classes, len(data.objects)) == (["ship"], 1)
    assert data.remarks() == ["Skipped 1 objects of classes that were not asked for (a.txt)"]
    with pytest.raises(InputError, match=r"a\.txt, line 3: unknown class 'ufo'.*plane, baseball"):
        data.refuse_broken()
    assert read_folder(tmp_path, classes="UFO").classes == ["ufo"]
    with pytest.raises(InputError, match="No class 'boat'"):
        read_folder(tmp_path, classes="boat")


def test_dota_fronts_are_known_per_class_and_per_object(tmp_path):
    sideways = np.roll(CAR, 1, axis=1)
    rows = [(CAR, "ship"), (sideways, "ship"), (sideways, "plane"), (CAR, "tennis-court")]
    add(
        tmp_path / "train",
        "images/a.jpg",
        "labelTxt/a.txt",
        "".join(dota_rows(*row) for row in rows),
    )
    assert read_dota_set(tmp_path, ["train"]).objects.has_front.tolist() == [
        True,
        False,
        True,
        False,
    ]


def test_hrsc_as_downloaded(tmp_path):
    ship = (
        "<HRSC_Image><HRSC_Object><mbox_cx>60</mbox_cx><mbox_cy>50</mbox_cy><mbox_w>40</mbox_w>"
        "<mbox_h>9</mbox_h><mbox_ang>0</mbox_ang><header_x>40</header_x><header_y>50</header_y>"
        "</HRSC_Object></HRSC_Image>"
    )
    for name in "123":
        add(tmp_path / "FullDataSet", f"AllImages/{name}.bmp", f"Annotations/{name}.xml", ship)
    put(tmp_path / "ImageSets/trainval.txt", "1\r\n2\r\n")
    put(tmp_path / "ImageSets/test.txt", "3\r\n")
    assert degrees(read_hrsc_set(tmp_path, ["trainval"]).objects.quads) == [180, 180]
    assert splits(tmp_path) == {"1": "train", "2": "train", "3": "val"}


def test_one_name_in_several_folders_pairs_with_its_own(tmp_path):
    for site in ("north", "planes"):
        add(tmp_path, f"images/{site}/1.jpg", f"labels/{site}/1.txt", dota_rows(CAR, site))
    blank(tmp_path / "images/west/1.jpg")
    put(tmp_path / "labels/east/1.txt", dota_rows(CAR, "east"))
    data = read_folder(tmp_path)
    assert {i.path.parent.name: data.classes[i.objects.labels[0]] for i in data.images} == {
        "north": "north",
        "planes": "planes",
    }


def test_what_has_no_partner_is_counted_and_an_empty_file_is_background(tmp_path):
    add(tmp_path, "a.jpg", "a.txt", dota_rows(CAR) + dota_rows(CAR + 900) + dota_rows(0 * CAR))
    add(tmp_path, "empty.jpg", "empty.txt", "")
    add(tmp_path, "unlabelled.jpg", "orphan.txt")
    put(tmp_path / "README.txt", "Taken in June.")
    data = read_folder(tmp_path)
    assert [(image.id, len(image.objects)) for image in data.images] == [("a", 1), ("empty", 0)]
    assert data.remarks() == [
        "Skipped 1 label files with no image (orphan.txt)",
        "Skipped 1 images with no label file (unlabelled.jpg)",
        "Skipped 1 objects with no area, or whose sides cross (a.txt)",
        "Skipped 1 objects outside their image (a.txt)",
    ]


def test_two_label_files_for_one_image_need_a_choice(tmp_path):
    add(tmp_path, "a.jpg", "a.txt")
    put(tmp_path / "a.json", '{"shapes": []}')
    assert "both label a.jpg" in read_folder(tmp_path).broken[0]
    assert len(read_folder(tmp_path, labels="*.txt").objects) == 1


def test_without_a_split_the_last_block_is_held_out(tmp_path):
    for frame in range(1, 21):
        add(tmp_path, f"f{frame}.jpg", f"f{frame}.txt")
    assert [name for name, split in splits(tmp_path).items() if split == "val"] == [
        "f18",
        "f19",
        "f20",
    ]


def test_splits_come_from_folders_or_data_yaml(tmp_path):
    for folder, name in (("Train", "a"), ("valid", "b"), ("test", "c"), ("day2", "d")):
        add(tmp_path / folder, f"images/{name}.jpg", f"labels/{name}.txt")
    put(tmp_path / "data.yaml", "names: [car]\nval: [valid/images, day2/images]")
    assert splits(tmp_path) == {"a": "train", "b": "val", "c": "test", "d": "val"}


def test_an_image_that_no_list_names_is_left_out(tmp_path):
    for name in "abcd":
        add(tmp_path, f"{name}.jpg", f"{name}.txt")
    put(tmp_path / "train.txt", "./a.jpg\nc\n")
    put(tmp_path / "val.txt", "d\n")
    assert splits(tmp_path) == {"a": "train", "c": "train", "d": "val"}


def start_at(corners, first):
    return np.array([np.roll(quad, -start, axis=0) for quad, start in zip(corners, first)])


@pytest.fixture
def cars(random):
    boxes = random.uniform((30, 30, 36, 14, 0), (230, 230, 44, 18, 360), (60, 5))
    return quads(*boxes)


@pytest.mark.parametrize(
    "sort",
    [
        lambda cars: start_at(cars, cars[:, :, 1].argmin(axis=1)),  # topmost corner first
        lambda cars: start_at(cars, 2 * (geometry.axes(cars)[:, 0] < 0)),  # angle within 180
        lambda cars: start_at(cars, [1] * len(cars)),  # a long side first
    ],
)
def test_sorted_corners_are_noticed(tmp_path, cars, sort):
    add(tmp_path, "a.jpg", "a.txt", dota_rows(sort(cars)))
    data = read_folder(tmp_path)
    assert (data.front_classes, data.objects.has_front.any()) == ([], False)
    assert "have no front" in data.notes[0]
    assert read_folder(tmp_path, front="1-2").objects.has_front.all()


def test_sorted_corners_are_noticed_when_many_boxes_lie_on_the_cut(tmp_path):
    angles = [90, -90] * 15 + list(range(-80, 81, 10))
    add(tmp_path, "a.jpg", "a.txt", dota_rows(quads(*[(99, 99, 40, 20, a) for a in angles])))
    assert read_folder(tmp_path).front_classes == []


def test_true_fronts_are_kept_even_on_one_straight_road(tmp_path, cars):
    road = quads(*[(100, 100, 40, 20, 180 * (n % 2)) for n in range(30)])
    for corners in (cars, road):
        add(tmp_path, "a.jpg", "a.txt", dota_rows(corners))
        assert read_folder(tmp_path).objects.has_front.all()


@pytest.mark.parametrize("first", range(4))
@pytest.mark.parametrize("order", [[0, 1, 2, 3], [1, 0, 3, 2]])
def test_front_names_an_edge_by_the_files_point_numbers(tmp_path, first, order):
    add(tmp_path, "a.jpg", "a.txt", dota_rows(np.roll(CAR[:, order], first, axis=1)))
    data = read_folder(tmp_path, front=["1-2", "2-3", "3-4", "4-1"][first])
    assert data.objects.quads == pytest.approx(CAR, abs=0.01)
    assert not read_folder(tmp_path, front="none").objects.has_front.any()


@pytest.mark.parametrize(
    ("name", "text", "size"),
    [
        ("a.txt", "", (100, 200)),
        ("a.json", '{"shapes": [], "imageWidth": 100, "imageHeight": 200}', (100, 200)),
        ("a.json", '{"shapes": [], "imageWidth": 200, "imageHeight": 100}', (200, 100)),
        (
            "a.xml",
            "<annotation><size><width>200</width><height>100</height></size></annotation>",
            (100, 200),
        ),
        ("a.xml", "<annotation><object><type>robndbox</type></object></annotation>", (200, 100)),
    ],
)
def test_an_image_is_read_as_its_tool_showed_it(tmp_path, name, text, size):
    exif = Image.Exif()
    exif[274] = 6
    Image.new("RGB", (200, 100)).save(tmp_path / "a.jpg", exif=exif)
    put(tmp_path / name, text)
    image = read_folder(tmp_path).images[0]
    assert image.size_wh == image.pixels().shape[1::-1] == size


@pytest.mark.parametrize("to", ["dota", "yolo"])
def test_convert_keeps_corners_fronts_classes_and_splits(scenes, tmp_path, to):
    obb("convert", scenes, "--to", to, "--out", tmp_path)
    before, after = read_folder(scenes), read_folder(tmp_path)
    assert after.classes == before.classes
    for old, new in zip(before.images, after.images, strict=True):
        # YOLO cuts the objects that are centred outside their image.
        kept = old.objects[old.objects.centred_in(old.size_wh) | (to == "dota")]
        gaps = np.abs(kept.quads[:, None] - new.objects.quads).max(axis=(2, 3))
        twins = new.objects[gaps.argmin(axis=1)]
        assert twins.quads == pytest.approx(kept.quads, abs=0.01)
        assert twins.labels.tolist() == kept.labels.tolist()
        assert twins.has_front.all()
    assert splits(tmp_path) == splits(scenes)
    assert "is not empty" in obb("convert", scenes, "--to", to, "--out", tmp_path, status=1).output


def test_convert_invents_no_front(tmp_path, random):
    add(tmp_path / "in", "a.jpg", "a.txt", dota_rows(random_quads(random, 30)))
    obb("convert", tmp_path / "in", "--front", "none", "--to", "yolo", "--out", tmp_path / "out")
    assert read_folder(tmp_path / "out").front_classes == []


def test_check_reports_everything_and_fails_on_broken_rows(tmp_path):
    add(tmp_path / "in", "a.jpg", "a.txt", dota_rows(CAR) + dota_rows(CAR, "bus") + "1 2 3 4 5\n")
    blank(tmp_path / "in" / "b.jpg")
    result = obb(
        "check", tmp_path / "in", "--classes", "bus", "car", "--preview", tmp_path / "p", status=1
    )
    for part in ("40 / 40 / 40", "down-right       2", "no label file (b.jpg)", "a.txt, line 3"):
        assert part in result.output
    names = {path.name for path in (tmp_path / "p").glob("[!.]*")}
    assert names == {"fronts.jpg", "headings.png", "images"}


def test_the_sheet_turns_the_front_up(tmp_path):
    add(tmp_path, "a.png", "a.txt")
    image = np.zeros((260, 260, 3), np.uint8)
    image[53:60, 68:75] = (0, 0, 255)  # just behind the front
    write_image(tmp_path / "a.png", image)
    for front, is_up in (("1-2", True), ("3-4", False)):
        cell = front_sheet(read_folder(tmp_path, front=front))[CAPTION:, :CELL]
        rows = np.flatnonzero((cell == (0, 0, 255)).all(axis=2).any(axis=1))
        assert (rows.mean() < CELL / 2) == is_up
