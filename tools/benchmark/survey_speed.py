"""`obb track` on a real clip, enlarged and repeated to two minutes, beside YOLO26n with ByteTrack.

What is already in OUT is used again. Each time is a whole command's, with its start-up.
"""

import argparse
import shutil
import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path

import numpy as np
from contenders import HERE, PEER_PACKAGES, obb, own_python
from enlarged import KINDS, RATE, enlarge, repeat

from obb_runtime.ground.site_file import load_site, save_site
from obb_runtime.media.video import Video
from obb_runtime.utils.text_table import aligned
from obb_runtime.workflows.sites import CAMERA_FILE

SECONDS = 120
DECODE = """
import sys, av
video = av.open(sys.argv[1]).streams.video[0]
video.thread_type = "AUTO"
for frame in video.container.decode(video): pass
"""


def doubled(model: Path, out: Path) -> Path:
    """The same model, with its camera for frames of twice the size."""
    shutil.copytree(model, out, dirs_exist_ok=True)
    camera = load_site(out / CAMERA_FILE)
    homography = camera.homography @ np.diag([0.5, 0.5, 1])
    save_site(replace(camera, homography=homography, size_wh=KINDS["4K"][0]), out / CAMERA_FILE)
    return out


def commands(clip: Path, kind: str, out: Path) -> dict[str, list]:
    once, film = out / f"{kind}_once.mp4", out / f"{kind}.mp4"
    if not film.exists():
        enlarge(clip, kind, once)
        repeat(once, round(SECONDS * RATE / len(Video(once).timeline.seconds)), film)
    rows = {"decoding alone": [sys.executable, "-c", DECODE, film]}
    for size in ("medium", "small"):
        if not (model := out / f"survey_{size}" / "model").exists():
            obb("survey", out / "1080p_once.mp4", "--model", size, "--out", model.parent)
        words = [doubled(model, out / f"4K_{size}"), "--scale", 0.5] if kind == "4K" else [model]
        rows[f"obb track, {size}"] = [
            "obb",
            "track",
            *words,
            film,
            "--overwrite",
            "--out",
            out / "tracked",
        ]
    if kind == "1080p":
        peer = [
            own_python(out / "peer-env", PEER_PACKAGES),
            HERE / "peer_bytetrack.py",
            out / "yolo26n",
        ]
        subprocess.run([*peer, once], check=True)
        rows["YOLO26n and ByteTrack"] = [*peer, film, 1]
        rows["the same, on one frame in four"] = [*peer, film, 4]
    return rows


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("clip", type=Path)
    parser.add_argument("out", type=Path)
    args, table = parser.parse_args(), [["", "", "seconds", "times real time"]]
    args.out.mkdir(parents=True, exist_ok=True)
    for kind in KINDS:
        for name, words in commands(args.clip, kind, args.out.resolve()).items():
            start = time.perf_counter()
            subprocess.run(list(map(str, words)), check=True, stdout=subprocess.DEVNULL)
            spent = time.perf_counter() - start
            length = len(Video(args.out / f"{kind}.mp4").timeline.seconds) / RATE
            table.append([kind, name, f"{spent:.1f}", f"{length / spent:.1f}"])
    print(aligned(table))


if __name__ == "__main__":
    main()
