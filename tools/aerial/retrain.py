"""Trains the ready aerial model from the open sources in docs/aerial-model.md.

    python tools/aerial/retrain.py SOURCES OUT [--steps 900 7000]

Each round learns from generated scenes on real ground, and then labels the real pictures for the
next. A round that has left its model in OUT is passed over.
"""

import argparse
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np
from dataset import AerialScenes
from mmengine.config import Config
from relabel import relabel

from obb_plugins.engine.runner import SturdyRunner
from obb_plugins.export import Exporter, OwnImages
from obb_plugins.model_file.weights import read_model, save_model
from obb_runtime.media.picture import Bitmap
from obb_runtime.structures.objects import Annotations
from obb_runtime.utils.choices import OPENVINO
from obb_runtime.utils.shipped import READY_MODEL, READY_NAME

MODEL, LABELS = "model.safetensors", "labels.npz"
SETTINGS = {"tile": 2048, "tile_stride": 1792, "score_threshold": 0.4}
CALIBRATION_VIEWS = 64


def train(sources: Path, earlier: Path | None, steps: int, out: Path) -> None:
    config = Config.fromfile(Path(__file__).with_name("config.py"))
    config.work_dir = str(out)
    config.train_cfg.update(minutes=None, steps=steps)
    labels = earlier and str(earlier / LABELS)
    config.train_dataloader.dataset.update(data_root=str(sources), labels=labels)
    if earlier:
        config.custom_hooks = [{"type": "FineTuneHook", "path": str(earlier / MODEL)}]
        config.randomness.seed = int(out.name)  # or it would see the same scenes again
    SturdyRunner.from_cfg(config).train()


def ship(model: Path, sources: Path, out: Path) -> None:
    """Weights in half precision to train on from, and INT8 to run."""
    weights, card = read_model(model)
    halved = {name: w.half() if w.is_floating_point() else w for name, w in weights.items()}
    save_model(out / MODEL, halved, replace(card, **SETTINGS))
    np.random.seed(0)
    scenes = AerialScenes(data_root=str(sources), labels=None)
    views = [scenes.view() for _ in range(CALIBRATION_VIEWS)]

    def images() -> Iterator[tuple[Bitmap, Annotations]]:
        return ((Bitmap(pixels), objects) for pixels, objects in views)

    own = OwnImages(images, images, card.classes)
    print(*Exporter(out / MODEL).write(OPENVINO, out / "model_openvino", own).lines(), sep="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("sources", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("--steps", type=int, nargs="+", default=[900, 7000], help="per round")
    options, earlier = parser.parse_args(), None
    for number, steps in enumerate(options.steps, 1):
        out = options.out / str(number)
        if earlier and not (earlier / LABELS).exists():
            # After one round, too many of its fronts are wrong.
            relabel(earlier / READY_NAME, options.sources, earlier / LABELS, number > 2)
        if not (out / READY_NAME).exists():
            train(options.sources, earlier, steps, out)
            ship(out / MODEL, options.sources, out / READY_NAME)
        earlier = out
    print(f"To ship it, copy {out / READY_NAME} to {READY_MODEL}")


if __name__ == "__main__":
    main()
