"""The site that a command works on, from what the user gave and what lies with the model."""

from pathlib import Path

from obb_runtime.errors import InputError
from obb_runtime.ground.site import Site
from obb_runtime.ground.site_file import load_site
from obb_runtime.structures.task import Task

CAMERA_FILE = "camera.yaml"


def site_for(model: Path, task: Task, path: Path | None) -> Site:
    """A model from `obb survey` has its camera beside it, so marks alone are then enough."""
    given = load_site(path) if path else None
    places = (folder / CAMERA_FILE for folder in (model, model.parent))
    beside = next((place for place in places if place.is_file()), None)
    if beside:
        camera = load_site(beside)
        if given and given.size_wh not in (None, camera.size_wh):
            raise InputError(
                f"{path}: is for {given.size_wh} px, but {beside} for {camera.size_wh}"
            )
        return given.under(camera, task.is_from_above) if given else camera
    if not given:
        raise InputError("Give either --site or --metres-per-pixel")
    if not given.has_scale:
        raise InputError(f"{path}: has no scale. Mark one with `obb site`, or use `obb survey`.")
    return given
