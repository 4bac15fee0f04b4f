"""Finding objects in images of any size."""

import math
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path

import numpy as np

from obb_runtime.errors import InputError
from obb_runtime.inference.auto_scale import AutoScale
from obb_runtime.inference.backends import open_backend
from obb_runtime.inference.model_card import LARGEST_SCALE
from obb_runtime.inference.scale_search import LOWEST_SCORE, Choice, search_scale
from obb_runtime.inference.tta import detect_with_tta
from obb_runtime.media.listing import list_sources
from obb_runtime.media.picture import Bitmap, Picture
from obb_runtime.structures.nms import consolidate, suppress_any_class
from obb_runtime.structures.objects import Detections
from obb_runtime.structures.tiling import Tile, merge_tiles, plan_tiles
from obb_runtime.utils.shipped import model_path

SMALLEST_SCALE = 1 / 100
# Two confident detections that overlap this much are one object with two class names.
SAME_OBJECT_IOU = 0.7
# Candidates under the threshold still add to a mean, down to this score.
LOWEST_AVERAGED_SCORE = 0.1


class Detector:
    """A model, ready to call on an image.

    Args:
        model: a file, a run's folder, or "aerial" for the ready model.
        score: the lowest score to report. By default, the one with the best F1 in validation.
        scale: how much to enlarge images so that objects have the size they had in training.
            By default the ratio of resolutions, if the image and the model state theirs. If not,
            an aerial model searches for it, and keeps it for later images that look alike.
        tta: also look at each tile mirrored and, from above, turned.
        device: "cpu", "cuda" or "cuda:1". By default a GPU, if the kind of model can use one.
        threads: how many an exported model runs on. By default one for each core.
    """

    def __init__(
        self,
        model: str | Path,
        score: float | None = None,
        scale: float | None = None,
        tta: bool = False,
        device: str | None = None,
        threads: int = 0,
    ) -> None:
        if score is not None and not 0 < score <= 1:
            raise InputError(f"The score must be above 0 and at most 1, not {score}")
        path = model_path(model)
        self.path, self.backend = path.absolute(), open_backend(path, device, threads)
        self.card, self.classes = self.backend.card, self.backend.card.classes
        self.score = self.card.score_threshold if score is None else score
        self.scale, self.tta = scale, tta
        self.auto_scale = AutoScale(self.search_scale, self.card.score_threshold)

    def __call__(self, image: np.ndarray | str | Path | Picture) -> Detections:
        """Detections, best first, in one image: a file, or an array in OpenCV's BGR order."""
        picture = _one_picture(image)
        if scale := self._known_scale(picture):
            return self._detect(picture, scale)
        return self.auto_scale(picture, partial(self._detect, picture))

    def each(self, *sources: str | Path) -> Iterator[tuple[Picture, Detections]]:
        """Every image and video frame in files, folders or globs, with what was found in it."""
        for file in list_sources(*sources):
            for picture in file.pictures():
                yield picture, self(picture)

    def scale_for(self, picture: Picture) -> float:
        """Of the picture that it was last called on."""
        return self._known_scale(picture) or self.auto_scale.choice.scale

    def search_scale(self, picture: Picture) -> Choice | None:
        return search_scale(picture, partial(self._look, score=LOWEST_SCORE), self.card.scale)

    def settle_scale(self, like: Picture, samples: Iterable[Picture]) -> float:
        """Keep one scale from now on. If `like` does not tell it, the clearest sample does."""
        if not (scale := self._known_scale(like)):
            choices = filter(None, map(self.search_scale, samples))
            self.auto_scale.settle(max(choices, key=lambda one: one.evidence, default=Choice(1, 0)))
        self.scale = scale or self.auto_scale.choice.scale
        return self.scale

    def fix_size(self, picture: Picture) -> None:
        """Prepare for pictures like this one, so that no result depends on those before it."""
        tile = self._tiles(picture, self.scale_for(picture))[0]
        self.backend.fix_size((tile.height, tile.width))

    def _tiles(self, picture: Picture, scale: float) -> list[Tile]:
        (width, height), aspect = picture.size_wh, picture.pixel_aspect
        size = round(width * aspect), height
        overlap = self.card.tile - self.card.tile_stride
        tile = min(self.card.tile, max(picture.largest_tile, 3 * overlap))
        return plan_tiles(size, tile, tile - overlap, scale * self.card.scale, shrink=True)

    def _detect(self, picture: Picture, scale: float) -> Detections:
        tiles, aspect = self._tiles(picture, scale), picture.pixel_aspect
        parts = [self._detect_in_tile(crop) for crop in picture.crops(tiles)]
        found = merge_tiles(tiles, parts, self.card.nms_iou)
        found = self._one_class_each(found[found.scores >= self.score])
        if aspect != 1:
            found = found.moved(np.eye(2, 3) / (aspect, 1, 1))
        return found.with_fronts_in(self.card.front_classes, self.classes)

    def _known_scale(self, picture: Picture) -> float | None:
        scale, trained = self.scale, self.card.metres_per_pixel
        if scale is None and picture.metres_per_pixel and trained:
            scale = picture.metres_per_pixel / trained
        if scale is None:
            return None if self.card.task.is_from_above else 1
        if not SMALLEST_SCALE <= scale <= LARGEST_SCALE or math.isnan(scale):
            raise InputError(
                f"{picture.path}: would be scaled by {scale:.3g} to suit the model, but the "
                f"limits are {SMALLEST_SCALE} and {LARGEST_SCALE}"
            )
        return scale

    def _look(self, pixels: np.ndarray, score: float) -> Detections:
        is_averaged = self.tta or self.card.fuse
        lowest = min(score, LOWEST_AVERAGED_SCORE) if is_averaged else score
        candidates = self.backend.candidates(pixels, lowest)
        return consolidate(candidates, self.card.nms_iou, self.card.fuse, self.backend.suppressor)

    def _detect_in_tile(self, pixels: np.ndarray) -> Detections:
        detect = partial(self._look, score=self.score)
        if not self.tta:
            return detect(pixels)
        turns = range(4 if self.card.task.is_from_above else 1)  # a side view has an upright
        return detect_with_tta(detect, pixels, self.card.nms_iou, quarter_turns=turns)

    def _one_class_each(self, found: Detections) -> Detections:
        """Runners-up under the model's own threshold stay, since AP rewards them."""
        if len(self.classes) == 1:
            return found
        sure = found.scores >= self.card.score_threshold
        kept = suppress_any_class(found[sure], SAME_OBJECT_IOU)
        return Detections.join([kept, found[~sure]])


def _one_picture(image: np.ndarray | str | Path | Picture) -> Picture:
    if isinstance(image, Picture):
        return image
    if not isinstance(image, (str, Path)):
        return Bitmap(image)
    first, *others = list_sources(image)
    if others or first.is_video:
        raise InputError(f"{image}: holds several pictures. Loop over detector.each(...) instead.")
    return next(first.pictures())
