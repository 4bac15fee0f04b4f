"""The user's images, on which INT8 is calibrated and then judged."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from obb_runtime.inference.detector import Detector
from obb_runtime.labels.classes import class_key
from obb_runtime.labels.folder import read_folder, with_usable_splits
from obb_runtime.labels.labelled_set import LabelledImage, LabelledSet
from obb_runtime.media.listing import list_sources
from obb_runtime.media.picture import Bitmap, Picture
from obb_runtime.scoring.faces import score_objects
from obb_runtime.structures import geometry
from obb_runtime.structures.objects import Annotations
from obb_runtime.structures.tiling import Tile
from obb_runtime.utils.sequences import evenly_spaced

Images = Callable[[], Iterator[tuple[Picture, "Annotations | None"]]]

CALIBRATION_IMAGES = 64
CROP = 384
SCORED_IMAGES = 200
FRAMES_APART = 10
# AP counts what lies under a model's own threshold too.
LOWEST_SCORE = 0.02
AERIAL_FIGURES = {"ap50": "AP50", "heading_accuracy": "heading accuracy"}
FACE_FIGURES = {"strict_f1": "strict F1", "heading_accuracy": "heading accuracy"}


class OwnImages(NamedTuple):
    for_calibration: Images
    for_scoring: Images
    classes: list[str] | None  # None without labels: what the float model finds stands in

    @classmethod
    def read(cls, source: Path, known: Sequence[str], **reading: Any) -> OwnImages:
        """A labelled folder, or any images or videos."""
        files = list_sources(source)
        if source.is_dir() and not all(file.is_video for file in files):
            data = read_folder(source, **reading)
            data.refuse_broken()
            if set(map(class_key, data.classes)) & set(map(class_key, known)):
                return cls.of(with_usable_splits(data))

        def images(first: int) -> Images:
            chosen = evenly_spaced(files[first::2] or files, CALIBRATION_IMAGES)
            per_file = FRAMES_APART * max(CALIBRATION_IMAGES // len(chosen), 1)
            start = first * FRAMES_APART // 2 if chosen[0].is_video else 0
            return lambda: (
                (picture, None)
                for file in chosen
                for picture in islice(file.pictures(), start, per_file, FRAMES_APART)
            )

        return cls(images(0), images(1), None)

    @classmethod
    def of(cls, data: LabelledSet) -> OwnImages:
        def images(chosen: Sequence[LabelledImage]) -> Images:
            return lambda: ((Bitmap(image.pixels()), image.objects) for image in chosen)

        train, val = data.part("train").images, data.part("val").images
        return cls(
            images(evenly_spaced(train or val, CALIBRATION_IMAGES)),
            images(evenly_spaced(val or train, SCORED_IMAGES)),
            data.classes,
        )

    def detector(self, model: Path, score: float | None = None) -> Detector:
        """Labelled images are taken to be what the model learnt from."""
        return Detector(model, score, scale=1 if self.classes else None)

    def crops(self, model: Path) -> list[np.ndarray]:
        """One from each image as the network sees it, on an object where there is one."""
        crops, rng, detector = [], np.random.default_rng(0), self.detector(model)
        for picture, objects in self.for_calibration():
            extents = (objects or detector(picture)).extents
            scale = detector.card.scale * detector.scale_for(picture)
            size = np.multiply(picture.size_wh, scale).astype(int).clip(min=1)
            centres = geometry.centres(extents) * scale
            centre = rng.choice(centres) if len(centres) else rng.uniform(0, size)
            sides = np.minimum(CROP, size)
            corner = (centre - CROP / 2).clip(0, size - sides).astype(int)
            tile = Tile._make([*corner.tolist(), *sides.tolist(), scale])
            crops.append(next(picture.crops([tile])).copy())
        return crops

    def figures(self, exact: Path, quantised: Path) -> dict[str, tuple[float, float]]:
        """For each figure that can be had, its value with the first model and with the second."""
        usual = self.detector(exact)
        detectors = [self.detector(path, LOWEST_SCORE) for path in (exact, quantised)]
        truth, found = {}, [{} for _ in detectors]  # type: ignore[var-annotated]
        for number, (picture, objects) in enumerate(self.for_scoring()):
            truth[str(number)] = (
                self._in_classes(objects, usual.classes)
                if objects is not None
                else _as_labels(usual, picture)
            )
            for results, detector in zip(found, detectors):
                results[str(number)] = detector(picture)
        before, after = (score_objects(part, truth, usual.classes).mean for part in found)
        names = AERIAL_FIGURES if usual.card.task.is_from_above else FACE_FIGURES
        return {
            name: (value, after[key] or 0.0)
            for key, name in names.items()
            if (value := before[key]) is not None
        }

    def _in_classes(self, objects: Annotations, classes: Sequence[str]) -> Annotations:
        index = {class_key(name): label for label, name in enumerate(classes)}
        labels = np.array([index.get(class_key(name), -1) for name in self.classes or ()])
        return replace(objects, labels=labels[objects.labels])[labels[objects.labels] >= 0]


def _as_labels(detector: Detector, picture: Picture) -> Annotations:
    found = detector(picture)
    easy = np.zeros(len(found), bool)
    return Annotations(found.quads, found.labels, found.has_front, easy, found.boxes)
