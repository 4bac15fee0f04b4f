"""Starting our detectors and the peer's, each in its own process."""

import json
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from obb_runtime.labels.labelled_set import LabelledSet
from obb_runtime.structures import geometry
from obb_runtime.structures.objects import Detections
from obb_runtime.utils.output import write_text

HERE = Path(__file__).resolve().parent
# Its OpenVINO export calls torch.jit.trace, which torch 2.16 has dropped.
PEER_PACKAGES = [
    "torch==2.14.1", "torchvision==0.29.1", "ultralytics-opencv-headless==8.4.190",
    "onnx", "onnxslim", "onnxruntime", "openvino", "nncf", "lap",
]  # fmt: skip
PEER_FACE_SCALE = 0.5


def obb(*words: object) -> None:
    subprocess.run(["obb", *map(str, words)], check=True, stdout=subprocess.DEVNULL)


def own_python(folder: Path, packages: Sequence[str]) -> Path:
    """The interpreter of an environment that has these packages, and nothing of ours."""
    python = folder / "bin" / "python"
    if not (done := folder / "installed").exists():
        subprocess.run([sys.executable, "-m", "venv", folder], check=True)
        subprocess.run([python, "-m", "pip", "install", "--quiet", *packages], check=True)
        done.touch()
    return python


class Worker:
    def __init__(self, *words: object) -> None:
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        self.process = subprocess.Popen(list(map(str, words)), text=True, **pipes)

    def __call__(
        self, images: Sequence[Path], score: float | None = None
    ) -> tuple[list[float], list[Detections]]:
        """Seconds and detections for .npy images. By default, at the model's usual threshold."""
        request = {"images": list(map(str, images)), "score": score}
        print(json.dumps(request), file=self.process.stdin, flush=True)
        seconds, rows = json.loads(self.process.stdout.readline())
        return seconds, [_detections(np.array(part)) for part in rows]


def _detections(rows: np.ndarray) -> Detections:
    if not len(rows):
        return Detections.empty()
    quads, boxes = rows[:, 2:10].reshape(-1, 4, 2), rows[:, 10:] if rows.shape[1] > 10 else None
    quads = geometry.clockwise(quads) if boxes is None else quads
    return Detections(quads, rows[:, 0].astype(int), np.ones(len(rows), bool), rows[:, 1], boxes)


def ours(model: Path, scale: float = 1) -> Worker:
    return Worker(sys.executable, HERE / "worker.py", model, scale)


class Peer:
    """YOLO26n, trained once. It has an environment of its own, as it is under the AGPL."""

    def __init__(self, training: LabelledSet, minutes: float, out: Path) -> None:
        python = own_python(out.parent / "peer-env", PEER_PACKAGES)
        self.words = [python, HERE / "peer_yolo26.py", out]
        images = [
            {
                "path": str(image.path),
                "labels": image.objects.labels.tolist(),
                "quads": image.objects.quads.tolist(),
                "extents": image.objects.extents.tolist(),
                # As we do, it learns from DOTA's difficult objects, but not from unknown faces.
                "taught": (~image.objects.difficult | (training.task.is_from_above)).tolist(),
            }
            for image in training.images
        ]
        task, scale = ("obb", 1) if training.task.is_from_above else ("pose", PEER_FACE_SCALE)
        job = {"task": task, "scale": scale, "minutes": minutes, "classes": training.classes}
        write_text(out / "job.json", json.dumps({**job, "images": images}))
        if not (out / "model.pt").exists():
            subprocess.run([*self.words, "train"], check=True)

    def worker(self, runtime: str, size_hw: Sequence[int] = ()) -> Worker:
        return Worker(*self.words, runtime, *size_hw)
