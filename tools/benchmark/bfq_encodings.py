"""Train the eleven encodings with equal steps and the same seeds, and write the paper's tables.

Finished runs are kept in OUT, so a stopped comparison goes on where it was.
"""

import argparse
import json
import os
from functools import partial
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure
from seeds import FIGURES_FILE, SEEDS, Results, run_seeds, table

from obb_runtime.drawing.charts import png
from obb_runtime.scenes.sets import write_pole_set
from obb_runtime.utils.output import write_bytes, write_text
from obb_runtime.utils.shipped import CONFIGS

ENCODINGS = ("C1", "C2", "C3", "C4", "PSA1", "PSA2", "PSA3", "PSA4", "L1", "L2", "L3")
TRAINING_IMAGES, SCORED_IMAGES = 1500, 200
FIGURES = {"f1": "F1", "precision": "precision", "recall": "recall", "position_error": "error"}


def run(encoding: str, seed: int, folder: Path, steps: int, data: Path) -> None:
    import torch
    from mmengine.config import Config
    from mmengine.runner import Runner

    torch.set_num_threads(1)  # a core per run gets more done than one run on all cores
    config = Config.fromfile(CONFIGS / "bfq_narrow_scenes.py")
    paper = Config.fromfile(CONFIGS / f"bfq_yolov4_{encoding.lower()}.py")
    config.model.bbox_head.coder = paper.model.bbox_head.coder
    config.update(work_dir=str(folder), log_level="ERROR", randomness={"seed": seed})
    config.train_cfg.steps, config.default_hooks.checkpoint = steps, None
    for loader in (config.train_dataloader, config.val_dataloader):
        loader.dataset.data_root = str(data)
    runner = Runner.from_cfg(config)
    runner.train()
    figures = runner.val_evaluator.metrics[0].report.mean
    write_text(folder / FIGURES_FILE, json.dumps(figures))
    print(f"{encoding}, seed {seed}: strict F1 {figures['strict_f1']:.3f}", flush=True)


def plot(results: Results, path: Path) -> None:
    sheet = Figure((10, 3.6))
    titles = {"f1": "F1", "position_error": "Position error"}
    for axes, (key, title) in zip(sheet.subplots(1, 2), titles.items()):
        for limit, marker in (("strict", "o"), ("loose", "x")):
            values = [r[f"{limit}_{key}"] for runs in results.values() for r in runs]
            axes.plot(np.repeat(list(results), len(SEEDS)), values, marker, label=limit)
        axes.set_title(f"{title}, one mark per seed")
        axes.tick_params(axis="x", labelsize=8)
        axes.legend()
    write_bytes(path, png(sheet))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("--steps", type=int, default=4500)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--encodings", nargs="+", choices=ENCODINGS, default=ENCODINGS)
    args = parser.parse_args()
    data, out = args.out / "scenes", args.out / f"{args.steps}-steps"
    if not (data / ".whole").exists():
        write_pole_set(data, TRAINING_IMAGES, SCORED_IMAGES)
        (data / ".whole").touch()
    results = run_seeds(partial(run, steps=args.steps, data=data), args.encodings, out, args.jobs)
    faces = {
        f"{limit}_{key}": f"{limit} {title}"
        for limit in ("strict", "loose")
        for key, title in FIGURES.items()
    }
    boxes = table(results, {"ap50_area": "box AP50", "heading_accuracy": "heading"})
    text = f"Table 3\n\n{boxes}\nTable 4\n\n{table(results, faces)}"
    write_text(out / "tables.md", text)
    plot(results, out / "encodings.png")
    print(f"{text}\nSee {out}")


if __name__ == "__main__":
    main()
