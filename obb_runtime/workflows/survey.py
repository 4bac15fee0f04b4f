"""What `obb survey` does round tracking. A stage is passed over if its results still hold."""

from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from threading import Event
from typing import NamedTuple

from obb_runtime.ground.site import Site
from obb_runtime.ground.site_file import load_site, save_site
from obb_runtime.inference.detector import Detector
from obb_runtime.labelling.from_above.view import is_from_above
from obb_runtime.labelling.from_above.watching import Watcher
from obb_runtime.labelling.writing import SITE_FILE
from obb_runtime.labels.folder import read_folder, with_usable_splits
from obb_runtime.media.recording import Recording
from obb_runtime.results.frame_list import footage_of
from obb_runtime.structures.task import Task
from obb_runtime.utils.choices import FAST
from obb_runtime.utils.door import Door
from obb_runtime.utils.files import find_files
from obb_runtime.utils.output import write_text
from obb_runtime.utils.progress import Progress
from obb_runtime.utils.receipts import digest, digest_of
from obb_runtime.utils.shipped import READY_MODEL, READY_WEIGHTS
from obb_runtime.workflows import label, train
from obb_runtime.workflows.label_from_above import label_from_above
from obb_runtime.workflows.looking import WEAKEST_SCORE
from obb_runtime.workflows.sites import CAMERA_FILE

LABELS, MODEL = "labels", "model"
# From above, the model only adapts.
MINUTES = {Task.BOTTOM_FACE: 4, Task.AERIAL: 2}
# In a crowd the small network confuses more vehicles. From above, the ready model stays whole.
SIZES = {Task.BOTTOM_FACE: "medium", Task.AERIAL: FAST}
# In a stage's folder once it is whole, with a digest of what it was made from.
MADE_FROM = ".made-from"


class Lesson(NamedTuple):
    """Both go by the view, unless they are given."""

    minutes: float | None
    size: str | None


@dataclass(frozen=True)
class Stages:
    recording: Recording
    teacher: str
    task: str | None  # by default, what the view looks like
    given: Site | None
    inputs: list[Path | None]
    overwrite: bool
    stop: Event

    def label(self, out: Path, progress: Progress) -> label.Labelled:
        with Door(out, "label", self.overwrite, inputs=self.inputs) as door:
            watcher, rest = self._from_above(progress.part(0, 0.05)), progress.part(0.05, 1)
            if watcher:
                progress.tell("The view is from above, so the ready model labels it.")
                done = label_from_above(watcher, self.given, door.draft, rest)
            else:
                teacher = partial(label.open_teacher, self.teacher)
                done = label.label(self.recording, teacher, self.given, door.draft, rest, self.stop)
            write_text(door.draft / MADE_FROM, self._footage())
        return done

    def model(self, out: Path, lesson: Lesson, progress: Progress) -> Path:
        """Labels that a person has corrected are kept, and the model learns them anew."""
        labels, model = out / LABELS, out / MODEL
        if not _was_made_from(labels, self._footage()):
            self.label(labels, progress.part(0, 0.45))
        texts = find_files(labels, {".json", ".txt", ".xml"})
        source = digest_of([*lesson, *map(digest, texts)])
        if not _was_made_from(model, source):
            self._train(labels, model, source, lesson, progress.part(0.45, 1))
        return model

    def _train(
        self, labels: Path, model: Path, source: str, lesson: Lesson, progress: Progress
    ) -> None:
        data = with_usable_splits(read_folder(labels))
        data.part("train").refuse_unusable(labels)
        door = Door(model, "train", overwrite=True, names=train.NAMES, resumes=False)
        door.resumes = _was_made_from(door.draft, source) and (door.draft / "config.py").exists()
        with door:
            write_text(door.draft / MADE_FROM, source)
            camera = replace(load_site(labels / SITE_FILE), lines=(), arms=(), lanes=())
            save_site(camera, door.draft / CAMERA_FILE)
            minutes, size = lesson.minutes or MINUTES[data.task], lesson.size or SIZES[data.task]
            request = {"data": labels, "minutes": minutes, "model": size, "resume": door.resumes}
            request |= {"start": READY_WEIGHTS} if data.task.is_from_above else {"by_size": True}
            if not train.train(data, door.draft, True, progress, self.stop, **request).is_whole:
                raise KeyboardInterrupt

    def _from_above(self, progress: Progress) -> Watcher | None:
        if self.task == Task.BOTTOM_FACE:
            return None
        progress.show("Looking at the view", 0)
        first, reference = label.first_and_reference(self.recording, self.given)
        detector = Detector(READY_MODEL, WEAKEST_SCORE)
        watcher = Watcher(self.recording, detector, first, reference, self.stop)
        watcher.settle_scale()
        return watcher if self.task or is_from_above(watcher, progress) else None

    def _footage(self) -> str:
        files = [footage_of(file.path) for file in self.recording.files]
        return digest_of([self.teacher, self.task, *files])


def mark_finished(out: Path) -> None:
    write_text(out / MADE_FROM, "")


def was_left_unfinished(out: Path) -> bool:
    return (out / LABELS).is_dir() and not (out / MADE_FROM).exists()


def _was_made_from(folder: Path, source: str) -> bool:
    return (folder / MADE_FROM).is_file() and (folder / MADE_FROM).read_bytes() == source.encode()
