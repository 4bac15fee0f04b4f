"""`obb label` for a drone: watch with the ready model, find the camera, and judge the tracks."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from obb_runtime.errors import InputError
from obb_runtime.ground.site import Site
from obb_runtime.labelling.from_above.verdicts import judged_tracks, labels_at
from obb_runtime.labelling.from_above.view import camera_for
from obb_runtime.labelling.from_above.watching import FOLLOWED, Watcher
from obb_runtime.labelling.moments import FRAMES, split_of
from obb_runtime.labelling.motion import share_explained, unexplained_movers
from obb_runtime.labelling.writing import site_of, write_labels
from obb_runtime.media.images import write_image
from obb_runtime.media.picture import Bitmap
from obb_runtime.structures import geometry
from obb_runtime.structures.objects import Annotations
from obb_runtime.utils.progress import Progress
from obb_runtime.workflows.label import Labelled, leave_site


def label_from_above(
    watcher: Watcher, given: Site | None, out: Path, progress: Progress
) -> Labelled:
    first, classes = watcher.first, watcher.detector.classes
    paths: list[Path] = []

    def keep(picture: Bitmap) -> None:
        paths.append(out / split_of(len(paths)) / f"{picture.id.replace('/', '_')}.jpg")
        write_image(paths[-1], picture.pixels)

    observations, clips = watcher.watch(FRAMES, FOLLOWED, progress.part(0, 0.9), keep)
    progress.show("Finding the camera", 0.9)
    if not (camera := camera_for([observations[number] for number in clips], watcher)):
        raise InputError(
            f"{first.path}: too few cars are clear from above to learn from. Use a longer, "
            "busier or lighter recording, of the view that the site was marked on."
        )
    tracks = list(judged_tracks(observations, site_of(*camera), classes))
    parts, known = [], []
    for path, (number, clip) in zip(paths, clips.items()):
        objects = labels_at(observations[number], tracks)
        known.append(objects.bounds[~objects.difficult])
        movers = geometry.quads_from_bounds(unexplained_movers(clip, objects.bounds))
        no = np.zeros(len(movers), bool)
        parts.append(Annotations.join([objects, Annotations(movers, no.astype(int), no, ~no)]))
        write_labels(path, parts[-1], classes, watcher.size_wh)
    recognised = round(share_explained(list(clips.values()), known), 2)
    site = replace(site_of(*camera, first.pixel_aspect), recognised=recognised)
    if given:
        site = given.for_pixels(first.pixel_aspect).under(site, is_from_above=True)
    site = leave_site(site, first, watcher.reference, out)
    return Labelled(site, len(clips), Annotations.join(parts))
