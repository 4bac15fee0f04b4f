"""Train each model in turn on the benchmark's DOTA images, and score them all in the same way.

A row whose results are already in OUT is only scored, so a stopped run can go on.
"""

import argparse
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
from contenders import Peer

from obb_runtime.labels.folder import read_folder
from obb_runtime.media.images import IMAGE_SUFFIXES, read_image
from obb_runtime.results.dota import write_submission
from obb_runtime.utils.files import find_files
from obb_runtime.utils.text_table import aligned
from obb_runtime.workflows.score import score_results

HERE = Path(__file__).resolve().parent
CLASSES = ["small-vehicle", "large-vehicle", "ship"]
# Each row's config and minutes.
ROWS = {
    "fast": ("frontpoint_fast_dota_vehicles.py", 7.5),
    "plain": ("frontpoint_fast_plain_dota_vehicles.py", 7.5),
    "plain-short": ("frontpoint_fast_plain_dota_vehicles.py", 1.25),
    "paper-head": ("frontpoint_fast_paper_head_dota_vehicles.py", 7.5),
    "narrow-yolov4": ("frontpoint_yolov4_narrow_dota_vehicles.py", 15),
    "yolo26n-obb": (None, 15),
}


def link_subset(dota: Path, subset: Path) -> None:
    """Gather the listed images and their v1.0 labels, from either of DOTA's splits."""
    files = find_files(dota, IMAGE_SUFFIXES | {".txt"})
    labels = {p.stem: p for p in files if p.suffix == ".txt" and "labelTxt" in p.parts}
    images = {p.stem: p for p in files if p.suffix != ".txt"}
    for split in ("train", "val"):
        for name in (HERE / f"dota_{split}.txt").read_text().split():
            for folder, found in (("images", images), ("labelTxt", labels)):
                if name not in found:
                    sys.exit(f"{dota}: {name} is in no {folder} folder")
                link = subset / split / folder / found[name].name
                link.parent.mkdir(parents=True, exist_ok=True)
                link.unlink(missing_ok=True)
                link.symlink_to(found[name].resolve())


def run_ours(config: str, minutes: float, data: Path, out: Path) -> None:
    path = HERE.parents[1] / "configs" / config
    env = {**os.environ, "DATA_ROOT": str(data), "MINUTES": str(minutes)}
    submission = ["test_evaluator.type=DOTASubmission", f"test_evaluator.out_dir={out / 'results'}"]
    testing = ["--checkpoint", out / "model.safetensors", "--cfg-options", *submission]
    for command, more in (("train", []), ("test", testing)):
        words = ["mim", command, "mmrotate", path, "--work-dir", out, *more]
        subprocess.run(words, env=env, check=True)


def run_peer(minutes: float, data: Path, out: Path) -> None:
    labelled, found = read_folder(data, CLASSES), {}
    detect = Peer(labelled.part("train"), minutes, out).worker("pytorch")
    for image in labelled.part("val").images:
        np.save(out / "image.npy", read_image(image.path))
        found[image.id] = detect([out / "image.npy"], 0.01)[1][0]
    write_submission(out / "results" / "Task1.zip", found, CLASSES, 1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dota", type=Path, help="the folder that holds DOTA's train and val")
    parser.add_argument("out", type=Path)
    parser.add_argument("--rows", nargs="+", choices=ROWS, default=list(ROWS))
    args = parser.parse_args()
    out, data = args.out.resolve(), args.out.resolve() / "data"
    link_subset(args.dota, data)
    labelled = read_folder(data / "val", CLASSES)
    table = [["model", "minutes", "AP50", "AP50:95", "heading", *CLASSES]]
    for row in args.rows:
        config, minutes = ROWS[row]
        results = out / row / "results" / "Task1.zip"
        if not results.exists():
            run_ours(config, minutes, data, out / row) if config else run_peer(
                minutes, data, out / row
            )
        report = score_results(results, labelled)[0]
        figures = [report.mean[key] for key in ("ap50", "ap50_95", "heading_accuracy")]
        figures += [report.classes[name]["ap50"] for name in CLASSES]
        table.append([row, f"{minutes:g}", *(f"{value:.3f}" for value in figures)])
    print(aligned(table))


if __name__ == "__main__":
    main()
