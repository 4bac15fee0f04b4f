"""How far from its true place on the ground each way of pointing at a vehicle lands, on val.

DATA is generated pole scenes, whose cameras are known, or a DAIR-V2X roadside folder, where one
homography is fitted on the training images.
"""

import argparse
import json
import tempfile
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

import numpy as np

from obb_runtime import Detector
from obb_runtime.ground.calibration import ControlPoints, fit_site
from obb_runtime.ground.site import Site
from obb_runtime.ground.site_file import load_site
from obb_runtime.labels.folder import read_folder, with_usable_splits
from obb_runtime.labels.labelled_set import LabelledImage
from obb_runtime.media.listing import list_sources
from obb_runtime.media.recording import Recording
from obb_runtime.scoring.faces import ERROR_LIMITS, match_faces
from obb_runtime.structures import geometry
from obb_runtime.structures.objects import Objects
from obb_runtime.utils.text_table import aligned
from obb_runtime.workflows.setting import Survey
from obb_runtime.workflows.track import run_survey


def dair_positions(image: LabelledImage) -> np.ndarray:
    path = image.path.parents[1] / "label" / "camera" / f"{image.path.stem}.json"
    positions = {
        tuple(float(item["2d_box"][key]) for key in ("xmin", "ymin", "xmax", "ymax")): [
            float(item["3d_location"][key]) for key in "xy"
        ]
        for item in json.loads(path.read_text())
    }
    return np.array([positions[tuple(box)] for box in image.objects.boxes.tolist()]).reshape(-1, 2)


def estimates(objects: Objects, site: Site) -> dict[str, np.ndarray]:
    return {
        "bottom face's centre": site.footprints(objects)[:, :2],
        "box's bottom middle": site.to_ground(objects.extents[:, 2:].mean(axis=1)),
        "box's centre": site.to_ground(geometry.centres(objects.extents)),
    }


def tracked(detector: Detector, data: Path, site: Site) -> Callable[[Path, np.ndarray], np.ndarray]:
    """A function from a frame, and places found in it, to those of the nearest tracks."""
    recording = Recording(list_sources(data / "image"), fps=100, timestamps=data / "timestamps.csv")
    frames = {p.path.name: p.seconds * recording.rate for p in recording.pictures()}
    with tempfile.TemporaryDirectory() as out:
        run_survey(detector, recording, Survey(site, video=False), Path(out))
        rows = np.genfromtxt(Path(out, "tracks.csv"), delimiter=",", skip_header=1)

    def nearest(image: Path, places: np.ndarray) -> np.ndarray:
        there = rows[rows[:, 2] == round(frame := frames[image.name])]
        centres = there[:, 4:6] + there[:, 9:11] * (frame - round(frame)) / recording.rate
        return centres[np.linalg.norm(places[:, None] - centres, axis=2).argmin(axis=1)]

    return nearest


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", type=Path)
    parser.add_argument("data", type=Path)
    args = parser.parse_args()
    data, detector = with_usable_splits(read_folder(args.data)), Detector(args.model)
    is_dair = (args.data / "calib").is_dir()
    if is_dair:
        training = data.part("train")
        known = ~training.objects.difficult
        ground = np.concatenate([dair_positions(image) for image in training.images])
        site = fit_site(
            ControlPoints(args.data, geometry.centres(training.objects.quads)[known], ground[known])
        )
        on_tracks = tracked(detector, args.data, site)

    errors = defaultdict(list)
    for image in data.part("val").images:
        if not is_dair:
            site = load_site(image.path.parents[1] / "sites" / f"{image.path.stem}.yaml")
        truth = dair_positions(image) if is_dair else site.footprints(image.objects)[:, :2]
        found = detector(image.path)
        partners = match_faces(found, image.objects, ERROR_LIMITS["loose"])[0]
        rows = partners[partners >= 0]
        for source, objects in (
            ("detected", found[partners >= 0]),
            ("labelled", image.objects[rows]),
        ):
            for name, places in estimates(objects, site).items():
                errors[f"{source} {name}"] += np.linalg.norm(places - truth[rows], axis=1).tolist()
        if is_dair:
            places = on_tracks(image.path, site.footprints(found[partners >= 0])[:, :2])
            errors["smoothed track"] += np.linalg.norm(places - truth[rows], axis=1).tolist()

    table = [["point", "vehicles", "not placed", "median (m)", "90th percentile (m)"]]
    for name, values in errors.items():
        # A point that has no place counts as the worst, so that leaving it out gains nothing.
        figures = np.percentile(np.nan_to_num(values, nan=np.inf), [50, 90], method="nearest")
        table.append(
            [name, str(len(values)), str(np.isnan(values).sum()), *(f"{v:.2f}" for v in figures)]
        )
    print(aligned(table))


if __name__ == "__main__":
    main()
