"""Survey generated junction films with `obb track`, and compare the results with their truth.

Films and models that are already in OUT are used again.
"""

import argparse
import csv
from collections import Counter
from pathlib import Path

import numpy as np
from contenders import obb
from identities import compare_with_bytetrack
from scipy.optimize import linear_sum_assignment

from obb_runtime.ground.site_file import save_site
from obb_runtime.labels.formats.bottom_faces import faces_text
from obb_runtime.labels.formats.dota import dota_text
from obb_runtime.media.images import write_image
from obb_runtime.media.video import writing_video
from obb_runtime.scenes.junction import ARM_NAMES, Junction
from obb_runtime.scenes.vehicles import CLASSES
from obb_runtime.structures.geometry import angles_between
from obb_runtime.utils.output import write_text
from obb_runtime.utils.text_table import aligned

TRAINING_SEEDS, TUNING_SEED, SCORED_SEEDS = range(100, 120), 0, (7, 8, 9)
VEHICLES, RATE = 67, 10
MINUTES = {"drone": 1.5, "pole": 5}
FARTHEST_MATCH = 2.0  # metres


def trained(view: str, out: Path) -> Path:
    """On stills of other traffic, seen by other cameras of the same kind."""
    if not (out / "run" / "model_openvino").exists():
        for seed in TRAINING_SEEDS:
            folder = out / "stills" / ("val" if seed == TRAINING_SEEDS[0] else "train")
            for number, shot in enumerate(Junction(seed, view == "pole", 50).shots(0.4)):
                write_image(folder / f"{seed}_{number}.jpg", shot.image)
                seen = shot.objects[~shot.objects.difficult]  # aerial training uses difficult ones
                text = (
                    faces_text(shot.objects, CLASSES)
                    if view == "pole"
                    else dota_text(seen, CLASSES)
                )
                write_text(folder / f"{seed}_{number}.txt", text)
        options = "--from", "scratch", "--minutes", MINUTES[view], "--overwrite"
        obb("train", out / "stills", *options, "--out", out / "run")
    return out / "run" / "model_openvino"


def film(view: str, seed: int, out: Path) -> None:
    if (out / "truth.npz").exists():
        return
    junction, parts = Junction(seed, view == "pole", VEHICLES), []
    save_site(junction.site, out / "site.yaml")
    with writing_video(out / "film.mp4", RATE) as write:
        for frame, (seconds, image, objects, truth, camera, _) in enumerate(junction.shots(RATE)):
            write(image, seconds)
            to_first = junction.camera(0).ground_to_image @ np.linalg.inv(camera.ground_to_image)
            rows = np.column_stack([np.full(len(truth), frame), truth, objects.difficult])
            parts.append(
                (rows, objects.quads if view == "drone" else objects.extents, to_first[None])
            )
    np.savez(out / "truth.npz", *map(np.concatenate, zip(*parts)))


def errors_of(folder: Path) -> dict[str, list[float]]:
    truth = np.load(folder / "truth.npz")["arr_0"]
    moves = {int(row[1]): (ARM_NAMES[int(row[6])], ARM_NAMES[int(row[7])]) for row in truth}
    cells = Counter(moves.values())
    with (folder / "survey" / "turns.csv").open() as file:
        for row in csv.DictReader(file):
            if row["entry"] and row["exit"]:
                cells[row["entry"], row["exit"]] -= int(row["count"])
    errors = {"turns": list(map(abs, cells.values())), "vehicles": [len(moves)]}

    tracks = np.genfromtxt(folder / "survey" / "tracks.csv", delimiter=",", skip_header=1)
    truth = truth[truth[:, 8] == 0]
    found = np.full((len(truth), tracks.shape[1]), np.nan)
    for frame in np.unique(truth[:, 0]):
        rows, there = np.flatnonzero(truth[:, 0] == frame), tracks[tracks[:, 2] == frame]
        apart = np.linalg.norm(truth[rows, None, 2:4] - there[:, 4:6], axis=2)
        first, second = linear_sum_assignment(apart.clip(max=FARTHEST_MATCH))
        near = apart[first, second] < FARTHEST_MATCH
        found[rows[first[near]]] = there[second[near]]
    # A vehicle in view that has no track counts as an endless error.
    position = np.nan_to_num(np.linalg.norm(found[:, 4:6] - truth[:, 2:4], axis=1), nan=np.inf)
    speed = np.nan_to_num(3.6 * abs(np.hypot(*found[:, 9:11].T) - truth[:, 5]), nan=np.inf)
    is_right = angles_between(np.radians(found[:, 6]), truth[:, 4]) < np.radians(30)
    waits = [is_right[(truth[:, 1] == number) & (truth[:, 5] < 0.1)] for number in moves]
    return errors | {
        "position": list(position),
        "speed": list(speed[truth[:, 5] > 1]),
        "waiting": [np.mean(frames) > 0.5 for frames in waits if len(frames) >= RATE],
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("--views", nargs="+", choices=MINUTES, default=list(MINUTES))
    parser.add_argument("--tuning", action="store_true", help="score the tuning film instead")
    args = parser.parse_args()
    table = [
        [
            "",
            "vehicles",
            "turn errors",
            "km/h",
            "metres",
            "waiting",
            "heading",
            "IDF1",
            "ByteTrack",
        ]
    ]
    for view in args.views:
        model = trained(view, args.out / view)
        seeds = [TUNING_SEED] if args.tuning else [TUNING_SEED, *SCORED_SEEDS]
        folders = [args.out / view / str(seed) for seed in seeds]
        for seed, folder in zip(seeds, folders):
            film(view, seed, folder)
            saved = folder / "survey" / "detections.csv"
            obb(
                "track", model, folder / "film.mp4", "--site", folder / "site.yaml", "--no-video",
                "--out", saved.parent, "--overwrite", *["--detections", saved] * saved.exists(),
            )  # fmt: skip
        scored = folders[1:] or folders
        parts = [errors_of(folder) for folder in scored]
        errors = {key: np.concatenate([part[key] for part in parts]) for key in parts[0]}
        figures = [
            errors["vehicles"].sum(), errors["turns"].sum(), np.median(errors["speed"]),
            np.median(errors["position"]), len(errors["waiting"]), errors["waiting"].mean(),
            *compare_with_bytetrack(model, folders[0], scored, RATE),
        ]  # fmt: skip
        table.append([view, *(f"{value:.3g}" for value in figures)])
    print(aligned(table))


if __name__ == "__main__":
    main()
