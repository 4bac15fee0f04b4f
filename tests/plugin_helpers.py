"""What the tests of the plugin share. Apart, since it imports the host."""

from helpers import ROOT
from mmengine.config import Config

CHANNELS = {
    "c1": 8,
    "c2": 8,
    "c3": 8,
    "c4": 8,
    "psa1": 6,
    "psa2": 8,
    "psa3": 6,
    "psa4": 8,
    "l1": 12,
    "l2": 40,
    "l3": 8,
}
CODERS = {
    name: Config.fromfile(ROOT / f"configs/bfq_yolov4_{name}.py").model.bbox_head.coder
    for name in CHANNELS
}


def short(run, folder, steps):
    config = Config.fromfile(run / "config.py")
    config.update(work_dir=str(folder), val_cfg=None, val_dataloader=None, val_evaluator=None)
    config.train_cfg.update(epochs=None, steps=steps)
    config.train_dataloader.batch_size = 4
    config.default_hooks.checkpoint.interval = 1
    return config
