"""Short generated films, from a pole and from a drone."""

from functools import cache
from itertools import islice

import numpy as np

from obb_runtime.media.video import writing_video
from obb_runtime.scenes.camera import survey_camera
from obb_runtime.scenes.junction import Junction
from obb_runtime.structures.geometry import unit_vectors

RATE = 10
CAMERA = survey_camera(np.random.default_rng(2), (480, 272))
JUNCTION = Junction(2, True, 40, CAMERA)
DRONE = Junction(3, False, 40)


@cache
def shots():
    return list(islice(JUNCTION.shots(RATE, 12), 12 * RATE))


@cache
def drone_shots():
    return list(islice(DRONE.shots(RATE, 15), 4 * RATE))


def write_film(path, images=None):
    with writing_video(path, RATE) as write:
        for number, image in enumerate(images or (shot.image for shot in shots())):
            write(image, number / RATE)
    return path


def metre_by(site):
    """How long a true metre of the traffic's ways typically measures on a site."""
    truth = np.concatenate([shot.truth[~shot.objects.difficult] for shot in shots()])
    ends = [truth[:, 1:3], truth[:, 1:3] + unit_vectors(truth[:, 3])]
    first, second = site.to_ground(CAMERA.project(np.pad(ends, [(0, 0), (0, 0), (0, 1)])))
    return np.nanmedian(np.linalg.norm(second - first, axis=1))
