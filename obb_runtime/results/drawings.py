"""Pictures of what was found, in `drawn`."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import lru_cache

import numpy as np

from obb_runtime.drawing.canvas import draw_objects
from obb_runtime.drawing.ground_pictures import TopDownView
from obb_runtime.media.images import squared, write_image
from obb_runtime.media.picture import Picture
from obb_runtime.media.video import writing_video
from obb_runtime.results.writers import Job, Write
from obb_runtime.structures.objects import Detections


class Drawings:
    """With a site, each picture is also drawn from above, in `drawn/top_down`."""

    def __init__(self, job: Job, as_video: bool) -> None:
        self.job, self.as_video = job, as_video
        self._top_down = lru_cache(maxsize=1)(TopDownView)

    @contextmanager
    def of_one_file(self) -> Iterator[Write]:
        videos: dict[str, Callable[..., None]] = {}

        def write(picture: Picture, found: Detections) -> None:
            for name, drawn, aspect in self._views(picture, found):
                if picture.seconds is None or not self.as_video:
                    write_image(self.job.out / f"{name}.jpg", squared(drawn, aspect))
                    continue
                if name not in videos:
                    videos[name] = stack.enter_context(writing_video(self.job.out / f"{name}.mp4"))
                videos[name](drawn, picture.seconds, aspect)

        with ExitStack() as stack:
            yield write

    def _views(
        self, picture: Picture, found: Detections
    ) -> Iterator[tuple[str, np.ndarray, float]]:
        """The name, the pixels and their aspect."""
        pixels, classes = picture.overview(), self.job.classes
        shrink = pixels.shape[1] / picture.size_wh[0]
        drawn = draw_objects(pixels, found.moved(np.eye(2, 3) * shrink), classes)
        yield f"drawn/{picture.stem}", drawn, picture.pixel_aspect
        if self.job.site:
            view = self._top_down(self.job.site, picture.size_wh, shrink)
            yield f"drawn/top_down/{picture.stem}", view.draw(pixels, found, classes), 1
