"""Find ten generated cameras from their traffic, and compare the speeds that they give with truth.

The teacher is exact, and each speed is from the true pixels, so this is the camera's error alone.
"""

import tempfile
from itertools import islice
from pathlib import Path
from threading import Event

import numpy as np

from obb_runtime.media.listing import list_sources
from obb_runtime.media.recording import Recording
from obb_runtime.media.video import writing_video
from obb_runtime.scenes.camera import survey_camera
from obb_runtime.scenes.junction import POLE_SIZE, Junction
from obb_runtime.scenes.teacher import ExactTeacher
from obb_runtime.structures.geometry import unit_vectors
from obb_runtime.utils.progress import Progress
from obb_runtime.utils.text_table import aligned
from obb_runtime.workflows.label import label

SEEDS, RATE, SECONDS = range(30, 40), 5, 60


def figures(seed: int, out: Path) -> list[float]:
    camera = survey_camera(np.random.default_rng(seed), POLE_SIZE)
    shots = list(islice(Junction(seed, True, 60, camera).shots(RATE, 5), RATE * SECONDS))
    with writing_video(out / "film.mp4", RATE) as write:
        for number, shot in enumerate(shots):
            write(shot.image, number / RATE)
    recording, teacher = Recording(list_sources(out / "film.mp4")), ExactTeacher(shots)
    site = label(recording, lambda: teacher, None, out / "labels", Progress(), Event()).site

    truth = np.concatenate([shot.truth[~shot.objects.difficult] for shot in shots])
    places, headings = truth[truth[:, 4] > 1, 1:3], truth[truth[:, 4] > 1, 3]
    metres = np.pad([places, places + unit_vectors(headings)], [(0, 0), (0, 0), (0, 1)])
    starts, ends = site.to_ground(camera.project(metres))
    error, found = np.nanmedian(abs(np.linalg.norm(ends - starts, axis=1) - 1)), site.estimate
    return [
        camera.position[2], found.height, camera.focal_length, found.focal_length,
        100 * error, 100 * found.error,
    ]  # fmt: skip


if __name__ == "__main__":
    table = [["height", "found", "focal length", "found", "speed error %", "stated range %"]]
    for seed in SEEDS:
        with tempfile.TemporaryDirectory() as folder:
            table.append([f"{value:.1f}" for value in figures(seed, Path(folder))])
    print(aligned(table))
