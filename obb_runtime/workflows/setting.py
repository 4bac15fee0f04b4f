"""What a survey settles from its first frames, before any span is observed."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path
from threading import Event
from typing import Any, NamedTuple

import numpy as np

from obb_runtime.errors import InputError
from obb_runtime.ground.registration import Registrar
from obb_runtime.ground.site import Site
from obb_runtime.ground.site_file import as_reference, reference_pixels
from obb_runtime.inference.detector import Detector
from obb_runtime.inference.model_card import ModelCard
from obb_runtime.media.picture import Bitmap
from obb_runtime.media.rates import ENOUGH_RATE
from obb_runtime.structures.objects import Detections
from obb_runtime.structures.task import Task
from obb_runtime.traffic.clock import Clock
from obb_runtime.traffic.doubts import Doubts
from obb_runtime.utils.files import find_files
from obb_runtime.utils.progress import Progress
from obb_runtime.utils.receipts import digest, digest_of
from obb_runtime.workflows.looking import Brief
from obb_runtime.workflows.spans import Crew

MODEL_SUFFIXES = {".bin", ".onnx", ".safetensors", ".xml"}


@dataclass(frozen=True)
class Survey:
    """What the user asked for."""

    ground: Site | float  # or metres per pixel, for a view straight down
    clock: Clock = field(default_factory=Clock)
    detections: Path | None = None
    register: bool | None = None  # by default, from above or if the camera was seen to sway
    video: bool = True
    stop: Event = field(default_factory=Event)  # ends it early, with results up to there
    progress: Progress = field(default_factory=Progress)
    site_fields: dict[str, Any] = field(default_factory=dict)  # as the user gave them
    crew: Crew = field(default_factory=Crew)
    store: Path | None = None  # where spans outlive a run that does not finish


class Setting(NamedTuple):
    site: Site
    brief: Brief
    card: ModelCard
    pixel_aspect: float
    is_other_view: bool  # whether the footage does not fit the site's own reference

    def doubts(self) -> Doubts:
        return Doubts(is_other_view=self.is_other_view)


def settle(
    detector: Detector,
    survey: Survey,
    first: Bitmap,
    samples: Iterable[Bitmap],
    rate: float,
    may_pace: bool,
    opening: np.ndarray | None = None,
) -> Setting:
    """The detector's score is that of a sure detection. `samples` may be searched for a scale.

    `opening` is the first frame of an earlier run that this one goes on from.
    """
    card = detector.card
    site = _placed_site(survey.ground, first, card.task)
    reference = site.reference or as_reference(first.pixels if opening is None else opening)
    site = replace(site, size_wh=first.size_wh, reference=reference)
    # A fixed camera is registered once, in case it was nudged since the reference.
    registrar = Registrar(reference_pixels(reference), first.size_wh)
    view = registrar(first.pixels, Detections.empty().quads)
    may_move = card.task.is_from_above or site.drifts
    is_moving = may_move if survey.register is None else survey.register
    scale = detector.settle_scale(first, samples)
    brief = Brief(
        model=detector.path,
        model_digest=_digest_of_model(detector.path),
        sure_score=detector.score,
        scale=scale,
        network_scale=scale * card.scale,
        size_wh=first.size_wh,
        rate=rate,
        paces=may_pace and rate >= ENOUGH_RATE,
        reference=reference,
        fixed_view=None if is_moving else tuple((np.eye(3) if view is None else view).flat),
    )
    return Setting(site, brief, card, first.pixel_aspect, view is None and registrar.has_detail)


def _placed_site(ground: Site | float, first: Bitmap, task: Task) -> Site:
    site = ground if isinstance(ground, Site) else Site.from_above(ground, first.size_wh)
    if not task.is_from_above and not site.has_perspective:
        raise InputError(
            "One scale cannot describe a slanted view. Give a --site that has control points, or "
            "let `obb survey` find the camera."
        )
    site = site.for_pixels(first.pixel_aspect)
    site.place(first, task)
    return site


def _digest_of_model(path: Path) -> str:
    return digest_of(map(digest, find_files(path, MODEL_SUFFIXES) if path.is_dir() else [path]))
