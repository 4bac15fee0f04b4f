"""`obb label` on a generated film from a drifting drone, with the ready model."""

from threading import Event

import numpy as np
import pytest
from helpers import obb, put
from surveys import DRONE, drone_shots, write_film

from obb_runtime import Detector
from obb_runtime.ground.site_file import load_site
from obb_runtime.labelling.from_above.view import is_from_above
from obb_runtime.labelling.from_above.watching import Watcher
from obb_runtime.labels.folder import read_folder
from obb_runtime.media.listing import list_sources
from obb_runtime.media.recording import Recording
from obb_runtime.scenes.vehicles import CLASSES
from obb_runtime.structures.overlap import iou_matrix
from obb_runtime.utils.progress import Progress
from obb_runtime.workflows.label import first_and_reference


@pytest.fixture(scope="module")
def film(tmp_path_factory):
    path = tmp_path_factory.mktemp("drone") / "flight.mp4"
    return write_film(path, [shot.image for shot in drone_shots()])


def test_a_drone_is_labelled_and_measured_with_no_teacher(film, tmp_path, monkeypatch):
    monkeypatch.setattr("obb_runtime.workflows.label.open_teacher", None)
    assert "from above" in obb("label", film, "--out", tmp_path).output
    marked, taught = [], []
    for image in read_folder(tmp_path).images:
        shot, ours = drone_shots()[int(image.path.stem[-6:])], image.objects
        is_car = (shot.objects.labels == CLASSES.index("sedan")) & ~shot.objects.difficult
        matches = iou_matrix(shot.objects.bounds, ours.bounds) > 0.4
        marked += list(matches[is_car].any(axis=1))
        taught += list(matches[:, ~ours.difficult].any(axis=0))
    # Hardly a car is left as background, and what is taught is a vehicle.
    assert len(taught) > 40 and np.mean(marked) > 0.8 and np.mean(taught) > 0.8
    site = load_site(tmp_path / "site.yaml")
    measured, wanted = (one.metres_per_pixel(site.size_wh) for one in (site, DRONE.site))
    assert measured == pytest.approx(wanted, rel=site.estimate.error)


def test_a_given_scale_is_kept(film, tmp_path):
    given = put(tmp_path / "given.yaml", "{image_size: [800, 640], metres_per_pixel: 0.2}")
    obb("label", film, "--site", given, "--task", "aerial", "--out", tmp_path / "labels")
    site = load_site(tmp_path / "labels/site.yaml")
    assert site.metres_per_pixel(site.size_wh) == pytest.approx(0.2) and not site.estimate


def test_a_pole_is_not_from_above(tmp_path):
    recording = Recording(list_sources(write_film(tmp_path / "pole.mp4")))
    first, reference = first_and_reference(recording, None)
    watcher = Watcher(recording, Detector("aerial"), first, reference, Event())
    watcher.settle_scale()
    assert not is_from_above(watcher, Progress())
