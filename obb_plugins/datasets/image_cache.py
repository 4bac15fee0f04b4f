"""Decoded images, kept within a memory budget."""

from collections import OrderedDict
from pathlib import Path

import numpy as np

from obb_runtime.labels.labelled_set import LabelledImage
from obb_runtime.media.images import resize


class ImageCache:
    """Drops the least recently used image when full, but always holds at least one."""

    def __init__(self, max_bytes: int, scale: float) -> None:
        self.max_bytes, self.scale = max_bytes, scale
        self._pixels: OrderedDict[Path, np.ndarray] = OrderedDict()
        self._bytes = 0

    def __getitem__(self, image: LabelledImage) -> np.ndarray:
        if image.path not in self._pixels:
            pixels = resize(image.pixels(), self.scale)
            self._bytes += pixels.nbytes
            while self._pixels and self._bytes > self.max_bytes:
                self._bytes -= self._pixels.popitem(last=False)[1].nbytes
            self._pixels[image.path] = pixels
        self._pixels.move_to_end(image.path)
        return self._pixels[image.path]
