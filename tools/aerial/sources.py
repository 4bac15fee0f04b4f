"""The real pictures, and what is known of the vehicles in them."""

from collections.abc import Iterator
from dataclasses import replace
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

import numpy as np

from obb_runtime.labels.labelled_set import LabelledImage
from obb_runtime.media.images import read_image
from obb_runtime.structures import geometry
from obb_runtime.structures.objects import Annotations

CLASSES = ["car", "van", "truck", "bus", "motorcycle"]
CAR, VAN, TRUCK, BUS, MOTORCYCLE = range(len(CLASSES))


class Holds(Enum):
    LABELLED_TRAFFIC = auto()
    TRAFFIC = auto()
    CARS = auto()  # so whatever looks like a lorry is a roof or a caravan
    ROOFS = auto()  # whose fittings look too much like cars for any to be taught as one
    NO_VEHICLES = auto()  # or hardly any


class Source(NamedTuple):
    pattern: str
    metres_per_pixel: float
    holds: Holds
    weight: float  # how much ground it gives
    labels: tuple[int, ...] = ()  # our class for each of its own


def _land_use(names: str, holds: Holds, weight: float) -> list[Source]:
    return [Source(f"uc_merced/{name}/*.jpg", 0.3, holds, weight) for name in names.split()]


SOURCES = [
    Source("songdo/*.jpg", 0.1, Holds.LABELLED_TRAFFIC, 18, (CAR, BUS, TRUCK, MOTORCYCLE)),
    Source("kit_ais/*.jpg", 0.133, Holds.LABELLED_TRAFFIC, 9, (CAR, TRUCK, BUS, VAN)),
    Source("swisstopo_roofs/*.jpg", 0.2, Holds.NO_VEHICLES, 9),
    *_land_use("freeway intersection overpass", Holds.TRAFFIC, 5),
    *_land_use("parkinglot denseresidential", Holds.CARS, 5),
    *_land_use("buildings", Holds.ROOFS, 6),
    *_land_use("mediumresidential mobilehomepark sparseresidential", Holds.CARS, 3),
    *_land_use("harbor storagetanks tenniscourt runway", Holds.NO_VEHICLES, 2),
    *_land_use("agricultural airplane baseballdiamond beach", Holds.NO_VEHICLES, 1),
    *_land_use("chaparral forest golfcourse river", Holds.NO_VEHICLES, 1.5),
]


def read_source(folder: Path, source: Source) -> Iterator[LabelledImage]:
    paths = sorted(folder.glob(source.pattern))
    if not paths:
        raise SystemExit(f"{folder}: has no {source.pattern}")
    for path in paths:
        size = read_image(path).shape[1::-1]
        objects = Annotations.empty()
        if source.labels:
            objects = _given_labels(path.with_suffix(".txt"), size, source.labels)
        name = path.relative_to(folder).as_posix()
        yield LabelledImage(name, path, size, objects, source.metres_per_pixel)


def _given_labels(path: Path, size_wh: tuple[int, int], labels: tuple[int, ...]) -> Annotations:
    """An upright box says where a vehicle is but not its shape, so it is ignored."""
    rows = np.loadtxt(path, ndmin=2)
    is_upright = rows.shape[1] == 5
    if is_upright:
        middles, halves = rows[:, 1:3], rows[:, 3:] / 2
        quads = geometry.quads_from_bounds(np.hstack([middles - halves, middles + halves]))
    else:
        quads = geometry.clockwise(rows[:, 1:].reshape(-1, 4, 2))
    no = np.zeros(len(rows), bool)
    return Annotations(
        quads * size_wh, np.take(labels, rows[:, 0].astype(int)), no, no | is_upright
    )


def save_labels(path: Path, labels: dict[str, Annotations]) -> None:
    objects = Annotations.join(list(labels.values()))
    images = np.repeat(list(labels), [len(part) for part in labels.values()])
    columns = objects.quads, objects.labels, objects.has_front, objects.difficult
    np.savez_compressed(path, images, *columns)


def read_pictures(folder: Path, labels: Path | None) -> dict[Source, list[LabelledImage]]:
    """Without a model's labels, only the sources in which every vehicle is known."""
    if labels is None:
        known = Holds.LABELLED_TRAFFIC, Holds.NO_VEHICLES
        return {s: list(read_source(folder, s)) for s in SOURCES if s.holds in known}
    names, *columns = np.load(labels).values()
    objects = Annotations(*columns)
    return {
        source: [replace(i, objects=objects[names == i.id]) for i in read_source(folder, source)]
        for source in SOURCES
    }
