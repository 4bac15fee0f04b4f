"""A set of labelled images, and the step from labels as written to labels as used."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np

from obb_runtime.errors import InputError
from obb_runtime.labels.classes import class_key
from obb_runtime.labels.formats.label_file import Label, LabelFile, quads_of
from obb_runtime.labels.formats.shapes import sides_cross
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
    faceless: Sequence[Label] = ()  # boxes and outlines that were drawn with no bottom face

    def pixels(self) -> np.ndarray:
        """As its labelling tool showed them."""
        return read_image(self.path, self.apply_exif)


@dataclass
class LabelledSet:
    classes: list[str]
    front_classes: list[str]
    images: list[LabelledImage] = field(default_factory=list)
    task: Task = Task.AERIAL
    root: Path = Path()  # where the images were found, to which a data.yaml may have pointed
    merged: dict[str, list[str]] = field(default_factory=dict)  # the names that a class takes in
    # What was left out: for each reason, how much from which file.
    skipped: dict[str, Counter[Path]] = field(default_factory=dict)
    assumed: dict[str, Counter[Path]] = field(default_factory=dict)  # or not read as written
    broken: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # decisions that the user should hear of

    @property
    def objects(self) -> Annotations:
        return Annotations.join([Annotations.empty(), *(image.objects for image in self.images)])

    @property
    def needs_lifting(self) -> bool:
        """Whether it has only upright boxes or outlines, where bottom faces are wanted."""
        return any(image.faceless for image in self.images) and bool(self.objects.difficult.all())

    @property
    def class_options(self) -> list[str]:
        """What to give as `classes` to read the folder in the same way again."""
        return [
            f"{name}={','.join(self.merged[name])}" if self.merged.get(name) else name
            for name in self.classes
        ]

    def label_numbers(self) -> dict[str, int]:
        """The label of each `class_key`. A name that another class takes in goes to that one."""
        numbers = {class_key(name): label for label, name in enumerate(self.classes)}
        for label, name in enumerate(self.classes):
            numbers.update(dict.fromkeys(map(class_key, self.merged.get(name, ())), label))
        return numbers

    def classes_holding(self, keys: Collection[str]) -> list[str]:
        """The classes that are one of these, or take one in."""
        labels = {label for key, label in self.label_numbers().items() if key in keys}
        return [self.classes[label] for label in sorted(labels)]

    def part(self, split: str) -> LabelledSet:
        return replace(self, images=[image for image in self.images if image.split == split])

    def skip(self, reason: str, path: Path, count: int = 1) -> None:
        if count:
            self.skipped.setdefault(reason, Counter())[path] += count

    def assume(self, what: str, path: Path, count: int = 1) -> None:
        self.assumed.setdefault(what, Counter())[path] += count

    def remarks(self) -> list[str]:
        """A count of everything that was left out or assumed, and the notes."""
        lines = []
        for start, counts in (("Skipped ", self.skipped), ("", self.assumed)):
            for what, files in counts.items():
                lines.append(f"{start}{files.total()} {what} ({file_names(files)})")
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
        objects = self.objects
        if not self.images or (need_objects and not len(objects)):
            what = f"object of {', '.join(self.classes)}" if self.classes else "labelled object"
            raise InputError("\n".join([f"{source}: no usable {what}", *self.remarks()]))
        if need_objects and self.task.has_boxes and objects.difficult.all():
            fault = (
                f"{source}: no vehicle has a bottom face. Draw a polygon of its four ground "
                "corners in each rectangle, or let `obb train` find them if the camera is fixed."
            )
            raise InputError("\n".join([fault, *self.remarks()]))

    def refuse_broken(self) -> None:
        if self.broken:
            raise InputError(listed(self.broken, MOST_FAULTS_SHOWN, "\n"))

    def annotations(
        self,
        file: LabelFile,
        known: Collection[str],
        first_corner: int = 0,
        frontless: Collection[str] = (),
    ) -> Annotations:
        """A file's objects of this set's classes. The rest of `known` are skipped and counted.

        `frontless` are the keys of the classes, as written, whose first edge means nothing.
        """
        self.broken += file.broken
        for reason, count in file.skipped.items():
            self.skip(reason, file.path, count)
        for what, count in file.assumed.items():
            self.assume(what, file.path, count)
        rows, labels = self._chosen_rows(file, known)
        has_front = [row.has_front and class_key(row.name or "") not in frontless for row in rows]
        objects = Annotations(
            quads=np.roll(quads_of(rows), -first_corner, axis=1),
            labels=np.array(labels, int),
            has_front=np.array(has_front, bool),
            difficult=np.array([row.difficult for row in rows], bool),
        )
        if self.task.has_boxes:
            boxes = np.array([row.box for row in rows], float).reshape(-1, 4)
            objects = replace(objects, boxes=boxes)
        # A projected face keeps its order: on a slope above the camera, it runs the other way.
        rewound = np.array([row.is_polygon or not row.box for row in rows], bool)
        objects.quads[rewound] = geometry.clockwise(objects.quads[rewound])
        usable = geometry.signed_areas(objects.extents) > 0
        usable &= ~(rewound & sides_cross(objects.quads))
        self.skip("objects with no area, or whose sides cross", file.path, int((~usable).sum()))
        return objects[usable]

    def _chosen_rows(
        self, file: LabelFile, known: Collection[str]
    ) -> tuple[list[Label], list[int]]:
        numbers, others = self.label_numbers(), set(map(class_key, known))
        rows, labels = [], []
        for row in file.labels:
            key = class_key(row.name or "")
            if key in numbers or (row.name is None and numbers):
                rows.append(row)
                labels.append(numbers.get(key, 0))  # any class does for an ignored region
            elif key in others:
                self.skip("objects of classes that were not asked for", file.path)
            elif row.name is not None:
                self.broken.append(
                    f"{file.path}, {row.place}: unknown class {row.name!r}. "
                    f"The known classes are {', '.join(known)}."
                )
        return rows, labels

    def settle_fronts(self, narrow_fronted: Collection[str]) -> None:
        """Keep fronts in `front_classes` only, and in `narrow_fronted` only on a short side."""
        narrow = np.isin(self.classes, list(narrow_fronted))
        for position, image in enumerate(self.images):
            objects = image.objects.with_fronts_in(self.front_classes, self.classes)
            is_sideways = narrow[objects.labels] & ~first_edge_is_short(objects.quads)
            objects = replace(objects, has_front=objects.has_front & ~is_sideways)
            self.images[position] = replace(image, objects=objects)


def file_names(paths: Iterable[Path]) -> str:
    return listed([path.name for path in paths], MOST_FILES_NAMED)
