"""Accuracy against time: each way to make the fast network quicker, on DOTA's vehicles and ships.

Each row trains on one core, by that core's own clock, so several can be run at once. With no
--train, the rows that OUT holds are scored and timed in turns, in INT8.
"""

import argparse
import os
import time
from itertools import islice
from pathlib import Path

import torch
from contenders import ours
from dota_vehicles import CLASSES, link_subset
from mmengine.config import Config
from side_by_side import compare
from trials import Distillation, Reparameterisation

from obb_plugins.engine.runner import SturdyRunner
from obb_plugins.export import Exporter, OwnImages
from obb_plugins.models.sizes import SIZES, Size
from obb_runtime.labels.folder import read_folder, with_usable_splits
from obb_runtime.utils.choices import OPENVINO
from obb_runtime.utils.shipped import CONFIGS

MINUTES = 3
SMALL = SIZES["small"]
# Pruning and distillation come after "medium", and so have had twice the time.
ROWS = {
    "medium": SIZES["medium"],
    "small": SMALL,
    "narrower": Size((16, 32, 64, 96), (0, 1, 2, 1), 1),
    "cheaper-stem": SMALL,
    "reparameterised": SMALL,
    "quantisation-aware": SMALL,
    "pruned": SMALL,
    "distilled": SMALL,
    "twice-as-long": SMALL,
}


def train(row: str, out: Path) -> None:
    os.environ["DATA_ROOT"] = str(out / "data")
    config = Config.fromfile(CONFIGS / "frontpoint_fast_plain_dota_vehicles.py")
    config.merge_from_dict({"model": ROWS[row].network(levels=1), "work_dir": str(out / row)})
    config.train_cfg.minutes = MINUTES * (2 if row == "twice-as-long" else 1)
    config.val_cfg = config.val_dataloader = config.val_evaluator = None
    medium = out / "medium/model.safetensors"
    if row == "cheaper-stem":
        config.model.backbone.stem_kernel = 4
    elif row == "quantisation-aware":
        config.custom_hooks = [{"type": "QuantisationAwareHook"}]
    elif row == "pruned":
        config.custom_hooks = [{"type": "FineTuneHook", "path": str(medium), "prune": True}]
    runner = SturdyRunner.from_cfg(config)
    if row == "distilled":
        runner.register_hook(Distillation(medium))
    elif row == "reparameterised":
        runner.register_hook(Reparameterisation(runner.model))
    torch.set_num_threads(1)
    runner.train_loop.now = time.process_time
    runner.train()
    images = OwnImages.read(out / "data/train", CLASSES)
    images = images._replace(for_scoring=lambda first=images.for_scoring: islice(first(), 1))
    Exporter(out / row / "model.safetensors").write(OPENVINO, out / row / "int8", images)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dota", type=Path, help="the folder that holds DOTA's train and val")
    parser.add_argument("out", type=Path)
    parser.add_argument("--train", nargs="+", choices=ROWS, default=[])
    args = parser.parse_args()
    out = args.out.resolve()
    if not (out / "data").exists():
        link_subset(args.dota, out / "data")
    for row in args.train:
        train(row, out)
    if not args.train:
        workers = {row: ours(path) for row in ROWS if (path := out / row / "int8").exists()}
        data = with_usable_splits(read_folder(out / "data", CLASSES))
        print(compare(workers, data, out / "inputs", rounds=1))


if __name__ == "__main__":
    main()
