"""Train, export and run YOLO26n-obb or YOLO26n-pose.

Runs in the peer's own environment, so it imports nothing from this project.
"""

import json
import os
import random
import shutil
import sys
from pathlib import Path
from typing import Any

os.environ.update(YOLO_OFFLINE="true", YOLO_AUTOINSTALL="false", YOLO_VERBOSE="false")
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1", ORT_DISABLE_TELEMETRY="1")
os.environ.setdefault("OMP_NUM_THREADS", str(os.cpu_count()))

import cv2
import numpy as np
from ultralytics import YOLO, settings
from ultralytics.utils import torch_utils
from worker import serve

TILE, STEP, EMPTY_TILES_KEPT = 320, 240, 0.08
USUAL_SCORE = 0.25
GREY = 114
AUGMENTATION = {"obb": {"degrees": 180, "flipud": 0.5}, "pose": {}}
EXPORTS = {
    "onnx": {"format": "onnx"},
    "openvino": {"format": "openvino"},
    "openvino-int8": {"format": "openvino", "int8": True},
}


def starts(extent: int) -> list[int]:
    last = max(extent - TILE, 0)
    return [*range(0, last, STEP), last]


def write_tiles(job: dict, out: Path) -> None:
    chance, scale = random.Random(0), job["scale"]
    for folder in ("images", "labels"):
        (out / folder).mkdir(parents=True, exist_ok=True)
    for number, entry in enumerate(job["images"]):
        image = cv2.resize(cv2.imread(entry["path"]), None, None, scale, scale, cv2.INTER_AREA)
        shapes = np.array([entry["extents"], entry["quads"]]).reshape(2, -1, 4, 2) * scale
        is_taught = np.array(entry["taught"], bool)
        for y in starts(image.shape[0]):
            for x in starts(image.shape[1]):
                tile = image[y : y + TILE, x : x + TILE]
                outlines = shapes[0] - (x, y)
                extents, quads = (shapes - (x, y)) / tile.shape[1::-1]
                centres = (extents.min(1) + extents.max(1)) / 2
                inside = is_taught & (abs(centres - 0.5) < 0.5).all(1)
                if not inside.any() and chance.random() > EMPTY_TILES_KEPT:
                    continue
                rows = [
                    [entry["labels"][i], *label_row(job["task"], extents[i], quads[i])]
                    for i in np.flatnonzero(inside)
                ]
                tile = painted_out(tile, outlines[~inside], outlines[inside])
                cv2.imwrite(str(out / "images" / f"{number}_{x}_{y}.png"), tile)
                text = "".join(" ".join(map(str, row)) + "\n" for row in rows)
                (out / "labels" / f"{number}_{x}_{y}.txt").write_text(text)


def painted_out(tile: np.ndarray, ignored: np.ndarray, taught: np.ndarray) -> np.ndarray:
    """The peer has no ignored regions, and would learn what they hold as background."""
    mask = np.zeros(tile.shape[:2], np.uint8)
    for outlines, value in ((ignored, 1), (taught, 0)):
        for outline in outlines.round().astype(np.int32):
            cv2.fillPoly(mask, [outline], value)
    return np.where(mask[..., None], np.uint8(GREY), tile)


def label_row(task: str, extent: np.ndarray, quad: np.ndarray) -> list[float]:
    if task == "obb":  # it takes corners outside the tile, but no box larger than the tile
        return (quad if np.ptp(quad, axis=0).max() <= 1 else quad.clip(0, 1)).ravel().tolist()
    low, high = extent.clip(0, 1)[[0, 2]]
    seen = 2 * (quad == quad.clip(0, 1)).all(axis=1)
    return [*(low + high) / 2, *(high - low), *np.column_stack([quad.clip(0, 1), seen]).flat]


def train(out: Path, job: dict) -> None:
    write_tiles(job, out / "tiles")
    data = {"path": str(out / "tiles"), "train": "images", "val": "few.txt"}
    data.update(names=job["classes"], kpt_shape=[4, 3], flip_idx=[1, 0, 3, 2])
    (out / "data.yaml").write_text(json.dumps(data))
    # The trainer insists on a validation set; a tiny one leaves its time to training.
    few = sorted((out / "tiles" / "images").iterdir())[:8]
    (out / "tiles" / "few.txt").write_text("".join(f"{path}\n" for path in few))
    YOLO(f"yolo26n-{job['task']}.yaml").train(
        data=str(out / "data.yaml"), project=str(out), name="run", time=job["minutes"] / 60,
        imgsz=TILE, optimizer="AdamW", lr0=0.002, warmup_bias_lr=0.0, warmup_epochs=1,
        batch=8, nbs=8,  # by default it would take one step for every eight batches
        fliplr=0.5, scale=0.25, close_mosaic=2, cache="ram", exist_ok=True,
        device="cpu", pretrained=False, val=False, plots=False, amp=False,
        **AUGMENTATION[job["task"]],
    )  # fmt: skip
    shutil.copy(out / "run" / "weights" / "last.pt", out / "model.pt")


def exported(out: Path, job: dict, runtime: str, size_hw: list[int]) -> Path:
    """Exports are for one size, at which they are quickest."""
    folder = out / runtime
    if not (folder / "name").exists():
        folder.mkdir(exist_ok=True)
        options = dict(EXPORTS[runtime])
        if options.get("int8"):  # calibrated on training images at their own scale
            (folder / "images").mkdir(exist_ok=True)
            for number, entry in enumerate(job["images"][:: -(-len(job["images"]) // 100)]):
                image = cv2.imread(entry["path"])
                if job["task"] == "obb":
                    image = padded(image[: size_hw[0], : size_hw[1]], size_hw[0])
                cv2.imwrite(str(folder / "images" / f"{number}.png"), image)
            data = json.loads((out / "data.yaml").read_text())
            data.update(path=str(folder), val="images")
            (folder / "data.yaml").write_text(json.dumps(data))
            options["data"] = str(folder / "data.yaml")
        path = YOLO(shutil.copy(out / "model.pt", folder)).export(imgsz=size_hw, **options)
        (folder / "name").write_text(Path(path).name)
    return folder / (folder / "name").read_text()


def padded(image: np.ndarray, multiple: int) -> np.ndarray:
    padding = [(0, -side % multiple) for side in image.shape[:2]]
    return np.pad(image, [*padding, (0, 0)], constant_values=GREY)


def run(out: Path, job: dict, runtime: str, size_hw: list[int]) -> None:
    """With no size, images keep their own."""
    stdout = os.dup(1)
    os.dup2(2, 1)
    path = out / "model.pt" if runtime == "pytorch" else exported(out, job, runtime, size_hw)
    sys.stdout.flush()
    os.dup2(stdout, 1)
    model = YOLO(path, task=job["task"])

    def detect(image: np.ndarray, score: float | None) -> Any:
        image = image if size_hw else padded(image, 32)
        size, score = size_hw or image.shape[:2], score or USUAL_SCORE
        return model(image, imgsz=size, conf=score, max_det=3000, verbose=False)[0]

    def as_rows(found: Any) -> list:
        if job["task"] == "obb":
            return [found.obb.cls, found.obb.conf, found.obb.xyxyxyxy.reshape(-1, 8)]
        corners = found.keypoints.data[..., :2].reshape(-1, 8)
        return [found.boxes.cls, found.boxes.conf, corners, found.boxes.xyxy]

    serve(detect, as_rows)


def configure() -> None:
    settings.update(sync=False)
    torch_utils.NUM_THREADS = int(os.environ["OMP_NUM_THREADS"])  # its default leaves a core idle


if __name__ == "__main__":
    configure()
    folder, action, *size = Path(sys.argv[1]), *sys.argv[2:]
    job = json.loads((folder / "job.json").read_text())
    train(folder, job) if action == "train" else run(folder, job, action, list(map(int, size)))
