"""From what the user names to the pictures in it."""

import glob
import os
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from obb_runtime.errors import InputError
from obb_runtime.media.images import IMAGE_SUFFIXES, read_image
from obb_runtime.media.picture import Bitmap, Picture
from obb_runtime.media.raster import OVERVIEW_SIDE, TIFF_SUFFIXES, Raster
from obb_runtime.media.video import VIDEO_SUFFIXES, read_frames
from obb_runtime.utils.files import find_files, natural_order, unique_names

SUFFIXES = IMAGE_SUFFIXES | VIDEO_SUFFIXES


class SourceFile(NamedTuple):
    path: Path
    name: str
    stem: str

    @property
    def is_video(self) -> bool:
        return self.path.suffix.lower() in VIDEO_SUFFIXES

    def first_picture(self) -> Bitmap:
        frame = next(read_frames(self.path), None) if self.is_video else None
        if self.is_video and frame is None:
            raise InputError(f"{self.path}: has no frames")
        return Bitmap(frame.pixels() if frame else read_image(self.path), *self)

    def pictures(self) -> Iterator[Picture]:
        if self.is_video:
            for frame in read_frames(self.path):
                yield Bitmap(frame.pixels(), *self, frame.number, frame.seconds)
            return
        if self.path.suffix.lower() in TIFF_SUFFIXES:
            raster = Raster(*self)
            if raster.is_georeferenced or max(raster.size_wh) > OVERVIEW_SIDE:
                yield raster
                return
        yield Bitmap(read_image(self.path), *self)


def list_sources(*sources: str | Path, leaving_out: Path | None = None) -> list[SourceFile]:
    """The images and videos that files, folders and glob patterns name.

    `leaving_out` is an output folder, whose drawings are not to be taken for input.
    """
    paths, roots = [], []
    for source in sources:
        matches = [source] if Path(source).exists() else glob.glob(str(source), recursive=True)
        found = []
        for path in (Path(os.path.abspath(match)) for match in matches):
            if path.is_dir():
                found += find_files(path, SUFFIXES)
                roots.append(path)
            elif path.suffix.lower() in SUFFIXES or path.name == Path(source).name:
                found.append(path)
                roots.append(path.parent)
        if leaving_out:
            ours = [os.path.abspath(leaving_out / name) for name in ("drawn", "annotated.mp4")]
            found = [path for path in found if not any(map(path.is_relative_to, ours))]
        if not found:
            raise InputError(f"{source}: no image or video there")
        paths += sorted(found, key=natural_order)
    paths, root = list(dict.fromkeys(paths)), os.path.commonpath(roots)
    names = [path.relative_to(root) for path in paths]
    return list(map(SourceFile, paths, (name.as_posix() for name in names), unique_names(names)))
