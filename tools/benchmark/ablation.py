"""Train variants on DOTA's vehicles and ships, for equal times and with the same three seeds.

A run has one core and goes by that core's own clock, so several are run at once. Finished runs
are kept in OUT, so a stopped comparison goes on where it was.
"""

import argparse
import json
import os
import time
from functools import partial
from pathlib import Path

from dota_vehicles import link_subset
from seeds import FIGURES_FILE, run_seeds, table

from obb_runtime.utils.output import write_text
from obb_runtime.utils.shipped import CONFIGS

# Each row's config, and the refiner that it adds.
ROWS = {
    "plain": ("fast_plain", None),
    "fast": ("fast", None),
    "fast-attention": ("fast", "FrontAttention"),
    "fast-deformable": ("fast", "DeformableConv"),
    "yolov4": ("yolov4_narrow", None),
    "yolov4-attention": ("yolov4_narrow", "FrontAttention"),
    "yolov4-deformable": ("yolov4_narrow", "DeformableConv"),
}
# With its own batch of 32, the narrow YOLOv4 takes too few steps in minutes to learn anything.
YOLOV4_BATCH = 8
COLUMNS = {
    "steps": "Steps",
    "ap50": "AP50",
    "heading_accuracy": "Heading",
    "small_heading": "Small vehicles' heading",
    "large_ap50": "Large vehicles' AP50",
}


def run(row: str, seed: int, folder: Path, minutes: float, data: Path) -> None:
    import torch
    from mmengine.config import Config

    from obb_plugins.engine.runner import SturdyRunner
    from obb_plugins.models import SIZES

    torch.set_num_threads(1)
    os.environ.update(DATA_ROOT=str(data), MINUTES=str(minutes))
    name, refiner = ROWS[row]
    config = Config.fromfile(CONFIGS / f"frontpoint_{name}_dota_vehicles.py")
    if name == "yolov4_narrow":
        config.train_dataloader.batch_size = YOLOV4_BATCH
    else:
        size = SIZES["small"].for_symmetry() if name == "fast" else SIZES["small"]
        config.merge_from_dict({"model": size.network(levels=1)})
    config.model.bbox_head.refiner = refiner and {"type": refiner}
    config.update(work_dir=str(folder), log_level="ERROR", randomness={"seed": seed})
    runner = SturdyRunner.from_cfg(config)
    runner.train_loop.now = time.process_time
    runner.train()
    report = runner.val_evaluator.metrics[0].report
    figures = report.mean | {
        "steps": runner.iter,
        "small_heading": report.classes["small-vehicle"]["heading_accuracy"],
        "large_ap50": report.classes["large-vehicle"]["ap50"],
    }
    write_text(folder / FIGURES_FILE, json.dumps(figures))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dota", type=Path, help="the folder that holds DOTA's train and val")
    parser.add_argument("out", type=Path)
    parser.add_argument("--rows", nargs="+", choices=ROWS, default=list(ROWS))
    parser.add_argument("--minutes", type=float, default=2.5)
    args = parser.parse_args()
    data, out = args.out.resolve() / "data", args.out.resolve() / f"{args.minutes:g}-minutes"
    link_subset(args.dota, data)
    results = run_seeds(partial(run, minutes=args.minutes, data=data), args.rows, out)
    print(table(results, COLUMNS))


if __name__ == "__main__":
    main()
