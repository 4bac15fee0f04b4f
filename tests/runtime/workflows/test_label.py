import json
from itertools import count

import numpy as np
import pytest
from helpers import contents, obb, put
from surveys import CAMERA, JUNCTION, metre_by, shots, write_film

from obb_runtime.ground.lifting.bodies import CLASSES
from obb_runtime.ground.site_file import load_site, save_site
from obb_runtime.labelling.from_boxes import lift_labelled
from obb_runtime.labels.folder import read_folder, with_usable_splits
from obb_runtime.media.images import write_image
from obb_runtime.scenes.teacher import LABELS, ExactTeacher
from obb_runtime.structures.overlap import upright_iou

POLE = "--task", "bottom-face"  # which spares the look at the view


@pytest.fixture(scope="module")
def film(tmp_path_factory):
    return write_film(tmp_path_factory.mktemp("film") / "pole.mp4")


@pytest.fixture(autouse=True)
def exact_teacher(monkeypatch):
    monkeypatch.setattr("obb_runtime.labelling.moments.FRAMES", 24)
    monkeypatch.setattr("obb_runtime.workflows.label.open_teacher", lambda _: ExactTeacher(shots()))


def against_truth(data):
    """Each taught face's position error, and whether its class is right."""
    errors, is_right = [], []
    for image in data.images:
        truth = shots()[int(image.id[-6:])].objects
        taught = image.objects[~image.objects.difficult]
        for quad, box, label in zip(taught.quads, taught.boxes, taught.labels):
            row = upright_iou(np.tile(box, (len(truth), 1)), truth.boxes).argmax()
            errors.append(np.hypot(*((quad - truth.quads[row]) / (box[2:] - box[:2])).T).mean())
            is_right.append(data.classes[label] == CLASSES[LABELS[truth.labels[row]]])
    assert len(errors) > 40
    return np.array(errors), np.array(is_right)


def test_a_bare_film_gives_its_camera_and_a_labelled_folder(film, tmp_path):
    assert "estimate ±" in obb("label", film, *POLE, "--out", tmp_path).output
    site, data = load_site(tmp_path / "site.yaml"), read_folder(tmp_path)
    assert abs(metre_by(site) - 1) < min(0.05, site.estimate.error) and not site.drifts
    assert site.estimate.height == pytest.approx(CAMERA.position[2], rel=0.12)
    assert len(data.images) == 24 and not data.skipped
    errors, is_right = against_truth(data)
    assert np.median(errors) < 0.06 and (errors < 0.2).mean() > 0.9 and is_right.mean() > 0.85
    assert (tmp_path / "preview/fronts.jpg").exists()

    corrected = next(tmp_path.glob("train/*.json"))
    put(corrected, json.dumps(json.loads(corrected.read_text()) | {"shapes": []}))
    before = contents(tmp_path)
    obb("label", film, *POLE, "--out", tmp_path, "--overwrite", status=1)
    assert contents(tmp_path) == before


def test_a_teacher_that_misses_much_of_the_traffic_is_named(film, tmp_path, monkeypatch):
    def find(self, image, find=ExactTeacher.find):
        return find(self, image)[: 99 * (next(calls) % 3 == 0)]

    calls = count()
    assert "was recognised" not in obb("label", film, *POLE, "--out", tmp_path / "a").output
    monkeypatch.setattr(ExactTeacher, "find", find)
    assert "was recognised" in obb("label", film, *POLE, "--out", tmp_path / "b").output


def test_a_known_length_sets_the_scale_even_against_the_cars(film, tmp_path):
    points = CAMERA.project(np.array([[-8.0, 0, 0], [8, 0, 0]])).tolist()
    fields = {"image_size": [480, 272], "known_length": {"points": points, "metres": 17.6}}
    given = put(tmp_path / "given.yaml", json.dumps(fields))
    obb("label", film, *POLE, "--site", given, "--out", tmp_path / "out")
    site = load_site(tmp_path / "out/site.yaml")
    assert np.linalg.norm(np.diff(site.to_ground(np.array(points)), axis=0)) == pytest.approx(17.6)
    assert metre_by(site) == pytest.approx(1.1, abs=0.04)


def test_control_points_stay_as_they_are(film, tmp_path):
    save_site(JUNCTION.site, tmp_path / "given.yaml")
    obb("label", film, *POLE, "--site", tmp_path / "given.yaml", "--out", tmp_path / "out")
    site = load_site(tmp_path / "out/site.yaml")
    assert metre_by(site) == pytest.approx(1) and not site.estimate and len(site.arms) == 4
    assert np.median(against_truth(read_folder(tmp_path / "out"))[0]) < 0.06


@pytest.mark.parametrize(("pixels_a_frame", "cause"), [(0, "No moving traffic"), (3, "pans")])
def test_a_view_that_cannot_serve_is_refused_with_its_cause(tmp_path, pixels_a_frame, cause):
    view = shots()[0].image
    images = [np.ascontiguousarray(view[:, n * pixels_a_frame :][:, :360]) for n in range(40)]
    film = write_film(tmp_path / "still.mp4", images)
    output = obb("survey", film, "--out", tmp_path / "out", status=1).output
    assert cause in output and "still.mp4" in output and not contents(tmp_path / "out")


@pytest.mark.parametrize(("kind", "worst"), [("rectangle", 0.13), ("polygon", 0.1)])
def test_drawn_boxes_and_outlines_are_lifted(tmp_path, kind, worst):
    teacher = ExactTeacher(shots())
    for number in range(0, 120, 3):
        image, shapes = shots()[number].image, []
        found = teacher.find(image)
        for label, box, outline in zip(
            found.labels, found.bounds, teacher.outline(image, found.bounds)
        ):
            points = box.reshape(2, 2) if kind == "rectangle" else outline
            shapes.append({"label": CLASSES[label], "shape_type": kind, "points": points.tolist()})
        write_image(tmp_path / f"in/{number:06d}.jpg", image)
        put(tmp_path / f"in/{number:06d}.json", json.dumps({"shapes": shapes}))
    data = with_usable_splits(read_folder(tmp_path / "in", task="bottom-face"))
    assert data.needs_lifting
    site, has_fronts = lift_labelled(data, tmp_path / "out")
    errors, is_right = against_truth(read_folder(tmp_path / "out"))
    assert has_fronts and np.median(errors) < worst and is_right.mean() > 0.97
    assert metre_by(site) == pytest.approx(1, abs=0.1)
