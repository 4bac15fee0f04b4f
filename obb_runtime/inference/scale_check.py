"""Noticing footage that was taken from another height than the training images."""

from copy import copy

from obb_runtime.inference.detector import Detector
from obb_runtime.media.picture import Bitmap, Picture
from obb_runtime.structures.tiling import Tile

TRIED_SCALES = (1 / 3, 1 / 2, 2, 3)
# The side of the sample, as the network sees it at a scale of 1.
SAMPLE_SIDE = 512
# Another scale must find this many times as much, and at least this summed score.
CLEAR_GAIN, LEAST_EVIDENCE = 2, 2


def advice_on_scale(detector: Detector, picture: Picture) -> str | None:
    is_settled = detector.scale or (picture.metres_per_pixel and detector.card.metres_per_pixel)
    if is_settled or not (scale := better_scale(detector, picture)):
        return None
    return (
        f"{picture.name} shows far more objects with --scale {scale:.2g}. It seems to be taken "
        "from another height than the training images: run again with that option."
    )


def better_scale(detector: Detector, picture: Picture) -> float | None:
    """A scale at which the middle of the picture shows far more objects, if there is one."""
    width, height = round(picture.size_wh[0] * picture.pixel_aspect), picture.size_wh[1]
    side = round(SAMPLE_SIDE / detector.card.scale)
    wide, high = min(side, width), min(side, height)
    sample = Bitmap(
        next(picture.crops([Tile((width - wide) // 2, (height - high) // 2, wide, high)]))
    )
    trial = copy(detector)
    trial.score, trial.tta = detector.card.score_threshold, False
    evidence = {}
    for trial.scale in (1, *TRIED_SCALES):
        evidence[trial.scale] = trial(sample).scores.sum()
    best = max(TRIED_SCALES, key=evidence.__getitem__)
    return best if evidence[best] >= max(CLEAR_GAIN * evidence[1], LEAST_EVIDENCE) else None
