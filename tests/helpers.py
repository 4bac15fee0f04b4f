"""Small builders that the tests share."""

import csv
import json
from dataclasses import replace
from pathlib import Path

import numpy as np
import shapely
from click.testing import CliRunner

from obb_runtime.cli import main
from obb_runtime.media.images import write_image
from obb_runtime.scoring.report import score_detections
from obb_runtime.structures import geometry
from obb_runtime.structures.objects import Annotations, Detections
from obb_runtime.structures.road_users import MOTOR_VEHICLE
from obb_runtime.tracking.trajectory import Trajectory
from obb_runtime.utils.files import find_files

ROOT = Path(__file__).parents[1]
RELEASED = ROOT / "tests" / "released"
# Small, and enough for any test that needs a model but not a good one.
TINY_MODEL = RELEASED / "model_1" / "model.onnx"
TRAPEZOID = np.array([[[0.0, 0], [100, 0], [80, 40], [20, 40]]])


def quads(*boxes):
    """Quads from (cx, cy, length, width, degrees)."""
    array = np.array(boxes, float).reshape(-1, 5)
    array[:, 4] = np.radians(array[:, 4])
    return geometry.quads_from_boxes(array)


def random_quads(random, count, extent=200):
    low, high = (0, 0, 10, 5, -180), (extent, extent, 60, 25, 180)
    return quads(*random.uniform(low, high, (count, 5)))


def degrees(corners):
    return (np.degrees(geometry.headings(np.asarray(corners))).round(2) % 360).tolist()


def _column(values, count, kind):
    return np.broadcast_to(np.array(values, kind), count).copy()


def found(corners, scores=0.9, labels=0, has_front=True):
    n = len(corners)
    return Detections(
        corners, _column(labels, n, int), _column(has_front, n, bool), _column(scores, n, float)
    )


def truth(corners, labels=0, has_front=True, difficult=False):
    n = len(corners)
    return Annotations(
        corners, _column(labels, n, int), _column(has_front, n, bool), _column(difficult, n, bool)
    )


def faces(corners, boxes, **columns):
    return replace(truth(corners, **columns), boxes=np.array(boxes, float))


def shapely_iou(first, second):
    first, second = shapely.polygons(first), shapely.polygons(second)
    return shapely.area(shapely.intersection(first, second)) / shapely.area(
        shapely.union(first, second)
    )


def put(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode() if isinstance(text, str) else text)
    return path


def contents(folder):
    """The bytes of each file that a user sees there."""
    return {path: path.read_bytes() for path in find_files(folder)}


def blank(path, size_wh=(200, 100)):
    write_image(path, np.full((size_wh[1], size_wh[0], 3), 90, np.uint8))
    return path


def dota_rows(corners, name="car", difficult=0):
    return "".join(f"{' '.join(f'{v:.2f}' for v in q.flat)} {name} {difficult}\n" for q in corners)


def obb(*words, status=0):
    """Run the command in this process, and check that it ends as expected with no traceback."""
    result = CliRunner().invoke(main, [str(word) for word in words], catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


def scores_of(results, data):
    return json.loads(obb("score", results, data, "--json").stdout)


def csv_rows(path):
    with path.open(newline="") as file:
        return list(csv.DictReader(file))


def agreement(detections, reference):
    """The F1 of one set of detections against another, whatever their classes."""
    counts = score_detections(
        {"a": found(detections.quads)}, {"a": truth(reference.quads)}, ["any"], 0
    ).confusion
    assert len(reference) > 10
    return 2 * counts[0, 0] / (len(detections) + len(reference))


def trajectory(xs, ys=0.0, facing=0.0, rate=25, **fields):
    """A car through these places, one a frame."""
    centres = np.column_stack(np.broadcast_arrays(np.array(xs, float), ys))
    frames = np.arange(len(centres))
    car = Trajectory(
        label=0,
        kind=MOTOR_VEHICLE,
        size_lw=np.array([4.5, 1.8]),
        frames=frames,
        seconds=frames / rate,
        centres=centres,
        velocities=rate * np.gradient(centres, axis=0),
        accelerations=0 * centres,
        axes=np.full(len(frames), np.radians(facing)),
        has_front=True,
        bounds=np.tile(centres, 2) + (-2, -1, 2, 1),
        is_seen=np.ones(len(frames), bool),
    )
    return replace(car, **fields)
