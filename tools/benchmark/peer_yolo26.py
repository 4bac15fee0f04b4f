"""Train YOLO26n-obb from scratch for a number of minutes and write DOTA Task 1 files for val.

Runs in the peer's own environment, so it imports nothing from this project.
"""

from __future__ import annotations

import argparse
import json
import os
import random
from pathlib import Path

os.environ.update(YOLO_OFFLINE="true", YOLO_AUTOINSTALL="false")
os.environ.setdefault("OMP_NUM_THREADS", str(os.cpu_count()))

import cv2
import numpy as np
from ultralytics import YOLO, settings
from ultralytics.utils import torch_utils

CLASSES = ["small-vehicle", "large-vehicle", "ship"]
TILE, STEP, EMPTY_TILES_KEPT = 320, 240, 0.08


def starts(extent: int) -> list[int]:
    last = max(extent - TILE, 0)
    return [*range(0, last, STEP), last]


def write_tiles(split: Path, out: Path) -> None:
    chance = random.Random(0)
    for folder in ("images", "labels"):
        (out / folder).mkdir(parents=True)
    for path in sorted((split / "images").iterdir()):
        image = cv2.imread(str(path))
        lines = (split / "labelTxt" / f"{path.stem}.txt").read_text().splitlines()
        rows = [row for row in map(str.split, lines) if len(row) > 8 and row[8] in CLASSES]
        quads = np.array([row[:8] for row in rows], float).reshape(-1, 4, 2)
        for y in starts(image.shape[0]):
            for x in starts(image.shape[1]):
                tile = image[y : y + TILE, x : x + TILE]
                local = (quads - (x, y)) / tile.shape[1::-1]
                inside = np.flatnonzero((abs(local.mean(1) - 0.5) < 0.5).all(1))
                if not len(inside) and chance.random() > EMPTY_TILES_KEPT:
                    continue
                name = f"{path.stem}_{x}_{y}"
                cv2.imwrite(str(out / "images" / f"{name}.png"), tile)
                labels = [[CLASSES.index(rows[i][8]), *local[i].clip(0, 1).flat] for i in inside]
                text = "".join(" ".join(map(str, label)) + "\n" for label in labels)
                (out / "labels" / f"{name}.txt").write_text(text)


def train(out: Path, minutes: float) -> YOLO:
    data = {"path": str(out / "tiles"), "train": "images", "val": "few.txt", "names": CLASSES}
    (out / "data.yaml").write_text(json.dumps(data))
    # The trainer insists on a validation set; a tiny one leaves its time to training.
    few = sorted((out / "tiles" / "images").iterdir())[:8]
    (out / "tiles" / "few.txt").write_text("".join(f"{path}\n" for path in few))
    YOLO("yolo26n-obb.yaml").train(
        data=str(out / "data.yaml"), project=str(out), name="run", time=minutes / 60,
        imgsz=TILE, optimizer="AdamW", lr0=0.002, warmup_bias_lr=0.0, warmup_epochs=1,
        batch=8, nbs=8,  # by default it would take one step for every eight batches
        degrees=180, flipud=0.5, fliplr=0.5, scale=0.25, close_mosaic=2, cache="ram",
        device="cpu", pretrained=False, val=False, plots=False, amp=False,
    )  # fmt: skip
    return YOLO(out / "run" / "weights" / "last.pt")


def write_results(model: YOLO, split: Path, out: Path) -> None:
    lines: list[list[str]] = [[] for _ in CLASSES]
    for path in sorted((split / "images").iterdir()):
        image = cv2.imread(str(path))
        padding = [(0, -extent % 32) for extent in image.shape[:2]] + [(0, 0)]
        image = np.pad(image, padding, constant_values=114)
        found = model(image, imgsz=image.shape[:2], conf=0.01, max_det=3000, verbose=False)[0].obb
        for label, score, quad in zip(found.cls, found.conf, found.xyxyxyxy):
            corners = " ".join(f"{value:.2f}" for value in quad.flatten())
            lines[int(label)].append(f"{path.stem} {score:.6f} {corners}\n")
    out.mkdir()
    for name, rows in zip(CLASSES, lines):
        (out / f"Task1_{name}.txt").write_text("".join(rows))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("--minutes", type=float, default=15)
    args = parser.parse_args()
    settings.update(sync=False)
    torch_utils.NUM_THREADS = int(os.environ["OMP_NUM_THREADS"])  # its default leaves a core idle
    out = args.out.resolve()
    write_tiles(args.data / "train", out / "tiles")
    write_results(train(out, args.minutes), args.data / "val", out / "results")


if __name__ == "__main__":
    main()
