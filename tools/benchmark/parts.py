"""Timing networks alone, with random weights, and NMS alone."""

import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
from contenders import HERE, Worker, own_python

from obb_runtime.structures import geometry
from obb_runtime.structures.task import Task
from obb_runtime.utils.shipped import CONFIGS
from obb_runtime.utils.text_table import aligned

SIDE = 1024


def in_turns(works: dict[str, Callable[[], object]], rounds: int) -> list[list[str]]:
    """Rows of median milliseconds, and of how many times quicker than the first each is."""
    seconds: dict[str, list[float]] = {name: [] for name in works}
    for _ in range(rounds + 1):  # the first round warms up
        for name, work in works.items():
            time.sleep(0.1)
            start = time.perf_counter()
            work()
            seconds[name].append(time.perf_counter() - start)
    ms = {name: 1000 * np.median(times[1:]) for name, times in seconds.items()}
    return [[name, f"{t:.1f}", f"{next(iter(ms.values())) / t:.1f}"] for name, t in ms.items()]


def time_networks(darknet_cfg: Path | None, device: str, out: Path) -> str:
    import mmrotate
    import torch
    from mmengine.config import Config
    from mmengine.registry import init_default_scope
    from mmrotate.registry import MODELS

    init_default_scope("mmrotate")
    image = np.random.default_rng(0).integers(0, 256, (SIDE, SIDE, 3), np.uint8)

    def build(config: Path) -> torch.nn.Module:
        return MODELS.build(Config.fromfile(config).model).eval()

    def forward(config: Path) -> Callable[[], object]:
        network, pixels = build(config).to(device), torch.from_numpy(image).permute(2, 0, 1)
        batch = network.data_preprocessor({"inputs": [pixels]})["inputs"]
        wait = torch.cuda.synchronize if device == "cuda" else tuple
        return torch.no_grad()(lambda: (network(batch), wait()))

    rtmdet = Path(
        mmrotate.__path__[0], ".mim/configs/rotated_rtmdet/rotated_rtmdet_tiny-3x-dota.py"
    )
    works = {
        "RTMDet-R tiny, PyTorch": forward(rtmdet),
        "fast, PyTorch": forward(CONFIGS / "frontpoint_fast_dota_vehicles.py"),
        "fast for all 15 classes, PyTorch": forward(CONFIGS / "frontpoint_fast_dota.py"),
    }
    table = [["network", "ms", "times quicker"], *in_turns(works, 10)]
    if darknet_cfg:
        yolov4 = build(CONFIGS / "frontpoint_yolov4_dota.py")
        table += in_turns(_yolov4_runners(yolov4, darknet_cfg, image, out), 4)
    return aligned(table)


def _yolov4_runners(
    detector: object, cfg: Path, image: np.ndarray, out: Path
) -> dict[str, Callable]:
    from obb_plugins.export.files import in_onnx_runtime, in_openvino, save
    from obb_plugins.export.graph import trace
    from obb_plugins.models.darknet_weights import VALUES
    from obb_runtime.inference.backends import OnnxBackend, OpenVinoBackend
    from obb_runtime.inference.model_card import ModelCard

    card = ModelCard({}, ["any"], [], 1, SIDE, SIDE, 0.3, 0.3, False, None, Task.AERIAL)
    with tempfile.TemporaryDirectory() as name:
        folder, traced = Path(name), trace(detector, card)
        values = np.random.default_rng(0).uniform(1e-4, 1e-3, VALUES).astype("f4")
        (folder / "weights").write_bytes(
            np.array([0, 2, 5, 0, 0], "i4").tobytes() + values.tobytes()
        )
        python = own_python(out / "opencv4-env", ["opencv-python-headless<5"])  # 5 has no importer
        darknet = Worker(python, HERE / "peer_darknet.py", cfg, folder / "weights", SIDE).process
        darknet.stdout.readline()
        ir = save(in_openvino(traced, card), folder / "ir")
        backends = {
            "ONNX Runtime": OnnxBackend(save(in_onnx_runtime(traced), folder / "graph")),
            "OpenVINO float32": OpenVinoBackend(ir, exact=True),
            "OpenVINO": OpenVinoBackend(ir),
        }

    def run_darknet() -> None:
        print(file=darknet.stdin, flush=True)
        if not darknet.stdout.readline():
            raise SystemExit("The Darknet runner failed")

    return {"YOLOv4, OpenCV Darknet": run_darknet} | {
        f"YOLOv4, {name}": lambda backend=backend: backend.candidates(image, card.score_threshold)
        for name, backend in backends.items()
    }


def time_nms(device: str) -> str:
    import torch
    from mmcv.ops import nms_rotated

    from obb_plugins.structures.device_ops import suppressor_for

    rng, table = np.random.default_rng(0), [["NMS", "ms", "times quicker"]]
    for count, rounds in ((2000, 5), (10_000, 1)):
        # Clusters of five, on cars that are as dense as in a busy tile of 1024 px.
        side = SIDE * (count / 2000) ** 0.5
        cars = rng.uniform((0, 0, 20, 9, -3), (side, side, 45, 18, 3), (count // 5, 5))
        boxes = (cars.repeat(5, 0) + rng.normal(0, (2, 2, 1, 1, 0.05), (count, 5))).astype("f4")
        scores, labels, kept = rng.random(count, "f4"), np.zeros(count, int), {}
        tensors = torch.from_numpy(boxes).to(device), torch.from_numpy(scores).to(device)
        arrays, ours = (
            (geometry.quads_from_boxes(boxes), scores, labels),
            suppressor_for(tensors[0].device),
        )
        works = {
            f"mmcv, {count:,} boxes": lambda: kept.update(mmcv=nms_rotated(*tensors, 0.3)[1].cpu()),  # noqa: B023
            f"ours, {count:,} boxes": lambda: kept.update(ours=ours(*arrays, 0.3)),  # noqa: B023
        }
        table += in_turns(works, rounds)
        if kept["mmcv"].tolist() != kept["ours"].tolist():
            raise SystemExit(f"The two keep different boxes of {count}")
    return aligned(table)
