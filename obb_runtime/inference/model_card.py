"""The description that travels inside every model file, as JSON."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from obb_runtime.errors import InputError
from obb_runtime.structures.task import Task
from obb_runtime.structures.tiling import LARGEST_TILE

FORMAT_VERSION = 1
METADATA_KEY = "obb_plugins"
# A card multiplies the work on every image by the squares of these two.
LARGEST_SCALE = 16
MOST_LOOKS = 8  # at one pixel, along one side, by tiles that overlap


@dataclass(frozen=True)
class ModelCard:
    network: dict[str, Any]  # the registered parts and their settings
    classes: list[str]
    front_classes: list[str]  # the classes whose heading means something
    scale: float  # images are resized by this before the network sees them
    tile: int  # in resized pixels, as is the next
    tile_stride: int
    score_threshold: float
    nms_iou: float
    fuse: bool  # whether overlapping candidates are averaged, and not just suppressed
    metres_per_pixel: float | None  # of the training images, before resizing
    task: Task

    def __post_init__(self) -> None:
        names = [*self.classes, *self.front_classes]
        sound = {
            "fuse": isinstance(self.fuse, bool),
            "network": isinstance(self.network, dict),
            "classes": bool(self.classes) and all(isinstance(name, str) for name in names),
            "scale": 1e-3 <= self.scale <= LARGEST_SCALE,
            "tile": isinstance(self.tile, int) and 32 <= self.tile <= LARGEST_TILE,
            "tile_stride": isinstance(self.tile_stride, int)
            and self.tile / MOST_LOOKS <= self.tile_stride <= self.tile,
            "score_threshold": 0 <= self.score_threshold <= 1,
            "nms_iou": 0 <= self.nms_iou <= 1,
            "metres_per_pixel": self.metres_per_pixel is None or 0 < self.metres_per_pixel < 1e4,
        }
        for name, holds in sound.items():
            if not holds:
                raise ValueError(f"{name} cannot be {getattr(self, name)!r}")

    def to_json(self) -> str:
        return json.dumps({"format_version": FORMAT_VERSION, **asdict(self)})

    @classmethod
    def from_json(cls, text: str | None, source: Path) -> ModelCard:
        if text is None:
            raise InputError(f"{source}: not a model from obb-plugins, as it has no description")
        try:
            fields = json.loads(text)
            version = fields.pop("format_version")
            if version <= FORMAT_VERSION:
                return cls(**fields | {"task": Task(fields["task"])})
        except (ValueError, TypeError, KeyError, AttributeError, RecursionError) as error:
            raise InputError(f"{source}: the model's description is damaged ({error})") from error
        raise InputError(
            f"{source}: has model format {version}, but this release reads up to "
            f"{FORMAT_VERSION}. Upgrade obb-plugins."
        )
