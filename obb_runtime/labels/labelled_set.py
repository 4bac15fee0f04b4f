"""A set of labelled images, and the step from labels as written to labels as used."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np
import shapely

from obb_runtime.errors import InputError
from obb_runtime.labels.formats.label_file import LabelFile
from obb_runtime.media.images import read_image
from obb_runtime.structures import geometry
from obb_runtime.structures.geometry import first_edge_is_short
from obb_runtime.structures.objects import Annotations
from obb_runtime.structures.task import Task
from obb_runtime.utils.sequences import listed

MOST_FAULTS_SHOWN = 10
MOST_FILES_NAMED = 3


@dataclass(frozen=True)
class LabelledImage:
    id: str
    path: Path
    size_wh: tuple[int, int]
    objects: Annotations
    metres_per_pixel: float | None = None
    apply_exif: bool = True
    format: str = ""  # of its label file
    split: str | None = None

    def pixels(self) -> np.ndarray:
        """As its labelling tool showed them."""
        return read_image(self.path, self.apply_exif)


@dataclass
class LabelledSet:
    classes: list[str]
    front_classes: list[str]
    images: list[LabelledImage] = field(default_factory=list)
    task: Task = Task.AERIAL
    # What was left out: for each reason, how much from which file.
    skipped: dict[str, Counter[Path]] = field(default_factory=dict)
    broken: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # decisions that the user should hear of

    @property
    def objects(self) -> Annotations:
        return Annotations.join([Annotations.empty(), *(image.objects for image in self.images)])

    def part(self, split: str) -> LabelledSet:
        return replace(self, images=[image for image in self.images if image.split == split])

    def skip(self, reason: str, path: Path, count: int = 1) -> None:
        if count:
            self.skipped.setdefault(reason, Counter())[path] += count

    def remarks(self) -> list[str]:
        """The notes, and a count of everything that was left out."""
        lines = []
        for reason, files in self.skipped.items():
            names = listed([path.name for path in files], MOST_FILES_NAMED)
            lines.append(f"Skipped {sum(files.values())} {reason} ({names})")
        return lines + self.notes

    @contextmanager
    def noting_faults(self) -> Iterator[None]:
        """Record a file's fault and go on, so that one run reports them all."""
        try:
            yield
        except InputError as error:
            self.broken.append(str(error))

    def refuse_unusable(self, source: Path | str, need_objects: bool = True) -> None:
        self.refuse_broken()
        if not self.images or (need_objects and not len(self.objects)):
            what = f"object of {', '.join(self.classes)}" if self.classes else "labelled object"
            raise InputError("\n".join([f"{source}: no usable {what}", *self.remarks()]))

    def refuse_broken(self) -> None:
        if self.broken:
            raise InputError(listed(self.broken, MOST_FAULTS_SHOWN, "\n"))

    def annotations(
        self, file: LabelFile, known: Collection[str], first_corner: int = 0
    ) -> Annotations:
        """A file's objects of this set's classes. The rest of `known` are skipped and counted."""
        self.broken += file.broken
        for reason, count in file.skipped.items():
            self.skip(reason, file.path, count)
        index = {class_key(name): label for label, name in enumerate(self.classes)}
        others = set(map(class_key, known))
        rows, labels = [], []
        for row in file.labels:
            key = class_key(row.name or "")
            if key in index or row.name is None:
                rows.append(row)
                labels.append(index.get(key, 0))  # any class does for an ignored region
            elif key in others:
                self.skip("objects of classes that were not asked for", file.path)
            else:
                self.broken.append(
                    f"{file.path}, {row.place}: unknown class {row.name!r}. "
                    f"The known classes are {', '.join(known)}."
                )
        quads = np.array([row.corners for row in rows], float).reshape(-1, 4, 2)
        objects = Annotations(
            quads=np.roll(quads, -first_corner, axis=1),
            labels=np.array(labels, int),
            has_front=np.array([row.has_front for row in rows], bool),
            difficult=np.array([row.difficult for row in rows], bool),
        )
        if self.task.has_boxes:
            objects = replace(
                objects, boxes=np.array([row.box for row in rows], float).reshape(-1, 4)
            )
        # A projected face keeps its order: on a slope above the camera, it runs the other way.
        rewound = np.array([row.is_polygon or not row.box for row in rows], bool)
        objects.quads[rewound] = geometry.clockwise(objects.quads[rewound])
        usable = geometry.signed_areas(objects.extents) > 0
        usable &= ~rewound | shapely.is_simple(shapely.linearrings(objects.quads))
        self.skip("objects with no area, or whose sides cross", file.path, int((~usable).sum()))
        return objects[usable]

    def settle_fronts(self, narrow_fronted: Collection[str]) -> None:
        """Keep fronts in `front_classes` only, and in `narrow_fronted` only on a short side."""
        narrow = np.isin(self.classes, list(narrow_fronted))
        for position, image in enumerate(self.images):
            objects = image.objects.with_fronts_in(self.front_classes, self.classes)
            known = objects.has_front & (
                ~narrow[objects.labels] | first_edge_is_short(objects.quads)
            )
            self.images[position] = replace(image, objects=replace(objects, has_front=known))


def class_key(name: str) -> str:
    """What two spellings of one class have in common."""
    return " ".join(name.casefold().split())


def choose_classes(wanted: str | Sequence[str] | None, known: Iterable[str]) -> list[str]:
    """The wanted classes, spelt as in `known`; all of those when none is named."""
    spelling = {class_key(name): name for name in known}
    if not wanted:
        return list(spelling.values())
    names = [wanted] if isinstance(wanted, str) else wanted
    for name in names:
        if class_key(name) not in spelling:
            raise InputError(f"No class {name!r}. The classes are {', '.join(spelling.values())}.")
    return list(dict.fromkeys(spelling[class_key(name)] for name in names))
