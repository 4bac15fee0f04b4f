"""From what the user names to the pictures in it."""

import glob
import os
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from obb_runtime.errors import InputError
from obb_runtime.media.container import holds_video
from obb_runtime.media.display import Frame
from obb_runtime.media.images import IMAGE_SUFFIXES, is_image, read_image, resize
from obb_runtime.media.picture import Bitmap, Picture
from obb_runtime.media.raster import OVERVIEW_SIDE, Raster
from obb_runtime.media.reference_frame import MOST_FRAMES_SEARCHED, first_clear
from obb_runtime.media.tiff import is_tiff
from obb_runtime.media.video import Video
from obb_runtime.utils.addresses import is_address
from obb_runtime.utils.files import find_files, natural_order, unique_names

# In a folder these are taken on trust, so that a broken one is reported and not passed over.
VIDEO_SUFFIXES = frozenset({
    ".264", ".265", ".avi", ".dav", ".h264", ".h265", ".hevc", ".m2ts", ".m4v", ".mkv", ".mov",
    ".mp4", ".mpeg", ".mpg", ".mts", ".ts", ".webm", ".wmv",
})  # fmt: skip
# And these are never opened: labels, notes, sound, and previews that would show a scene twice.
OTHER_SUFFIXES = frozenset({
    ".csv", ".html", ".json", ".md", ".srt", ".txt", ".xml", ".yaml", ".yml",
    ".aac", ".m4a", ".mp3", ".wav",
    ".gif", ".lrf", ".lrv", ".thm",
})  # fmt: skip
# Any other suffix is given up once this many files with it have held no video, and none has.
MOST_MISSES = 50


class SourceFile(NamedTuple):
    path: Path
    name: str
    stem: str
    is_video: bool = False

    def first_picture(self) -> Bitmap:
        """Of a video, the first frame that is fit to be a reference."""
        if not self.is_video:
            return self.still()
        frames = Video(self.path, most_packets=MOST_FRAMES_SEARCHED).frames()
        return first_clear(map(self.picture_of, frames))

    def pictures(self, notes: list[str] | None = None) -> Iterator[Picture]:
        """What had to be mended, assumed or left out is added to `notes`."""
        if self.is_video:
            yield from self._frames([] if notes is None else notes)
            return
        if is_tiff(self.path):
            raster = Raster(self.path, self.name, self.stem)
            is_large = max(raster.size_wh) > OVERVIEW_SIDE
            if raster.is_georeferenced or (is_large and not raster.is_turned):
                yield raster
                return
        yield self.still()

    def still(self, seconds: float | None = None, shrink: float = 1) -> Bitmap:
        pixels = read_image(self.path)
        picture = Bitmap(resize(pixels, shrink), self.path, self.name, self.stem, None, seconds)
        picture.source_wh = pixels.shape[1], pixels.shape[0]
        return picture

    def picture_of(self, frame: Frame, shrink: float = 1) -> Bitmap:
        names = self.path, self.name, self.stem
        picture = Bitmap(frame.pixels(shrink), *names, frame.number, frame.seconds)
        picture.pixel_aspect = frame.display.pixel_aspect
        picture.source_wh = frame.display.size_wh(frame.decoded)
        return picture

    def _frames(self, notes: list[str]) -> Iterator[Bitmap]:
        video = Video(self.path)
        if not video.timeline.is_timed:
            rate = video.timeline.rate
            notes.append(
                f"{self.path}: states no rate, so its times assume {rate} frames a second."
            )
        try:
            for frame in video.frames():
                yield self.picture_of(frame)
        finally:
            notes += video.notes


def list_sources(*sources: str | Path, leaving_out: Path | None = None) -> list[SourceFile]:
    """The images and videos that files, folders and glob patterns name.

    `leaving_out` is an output folder, whose pictures are not to be taken for input.
    """
    is_video: dict[Path, bool] = {}
    roots = []
    for source in sources:
        if is_address(source):
            raise InputError(
                "A live stream is only for `obb site` and `obb track`, and comes alone"
            )
        is_named = Path(source).exists()
        matches = [source] if is_named else glob.glob(str(source), recursive=True)
        paths = [Path(os.path.abspath(match)) for match in matches]
        folders = {path for path in paths if path.is_dir()}
        files = [path for path in paths if path not in folders]
        files += [path for folder in folders for path in find_files(folder)]
        if leaving_out:
            out = Path(os.path.abspath(leaving_out))
            is_within = Path(os.path.abspath(source)).is_relative_to(out)
            ours = f"{out / 'drawn'}{os.sep}", str(out / "annotated.mp4")
            left_out = ours if is_within else f"{out}{os.sep}"
            files = [path for path in files if not str(path).startswith(left_out)]
        if is_named and not folders:
            found = {path: _is_named_video(path) for path in files}
        else:
            # One folder's files come in order already.
            found = _footage_among(files if is_named else sorted(files, key=natural_order))
        if not found:
            raise InputError(f"{source}: no image or video there")
        roots += [*folders, *(path.parent for path in paths if path in found)]
        is_video |= found
    root = os.path.commonpath(roots)
    names = [path.relative_to(root) for path in is_video]
    return [
        SourceFile(path, name.as_posix(), stem, is_video[path])
        for path, name, stem in zip(is_video, names, unique_names(names))
    ]


def _is_named_video(path: Path) -> bool:
    """A file that the user names is told by its content, and by its suffix if it is broken."""
    if path.suffix.lower() in IMAGE_SUFFIXES:
        return not is_image(path) and holds_video(path)
    return path.suffix.lower() in VIDEO_SUFFIXES or holds_video(path) or not is_image(path)


def _footage_among(paths: Iterable[Path]) -> dict[Path, bool]:
    """The images and the videos, and for each whether it is a video."""
    found, trusted, misses = {}, set(), Counter[str]()
    for path in paths:
        suffix = path.suffix.lower()
        if suffix in IMAGE_SUFFIXES or suffix in VIDEO_SUFFIXES:
            found[path] = suffix in VIDEO_SUFFIXES
        elif suffix not in OTHER_SUFFIXES and (suffix in trusted or misses[suffix] < MOST_MISSES):
            if path.is_file() and holds_video(path):
                found[path] = True
                trusted.add(suffix)
            else:
                misses[suffix] += 1
    return found
