"""`obb track` on a real clip, enlarged and repeated to two minutes, beside YOLO26n with ByteTrack.

What is already in OUT is used again. Each time is a whole command's, with its start-up.
"""

import argparse
import subprocess
import sys
import time
from pathlib import Path

from contenders import HERE, PEER_PACKAGES, obb, own_python
from enlarged import KINDS, RATE, enlarge, repeat

from obb_runtime.media.video import Video
from obb_runtime.utils.text_table import aligned

SECONDS = 120
DECODE = """
import sys, av
video = av.open(sys.argv[1]).streams.video[0]
video.thread_type = "AUTO"
for frame in video.container.decode(video): pass
"""


def commands(clip: Path, kind: str, out: Path) -> dict[str, list]:
    once, film, survey = out / f"{kind}_once.mp4", out / f"{kind}.mp4", out / f"survey_{kind}"
    if not film.exists():
        enlarge(clip, kind, once)
        repeat(once, round(SECONDS * RATE / len(Video(once).timeline.seconds)), film)
    if not (survey / "model").exists():
        obb("survey", once, "--out", survey)
    track = ["obb", "track", survey / "model", film, "--overwrite", "--out", out / "tracked"]
    rows = {
        "obb track": track,
        "obb track --no-video": [*track, "--no-video"],
        "decoding alone": [sys.executable, "-c", DECODE, film],
    }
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
    parser.add_argument("--kinds", nargs="+", choices=KINDS, default=list(KINDS))
    args, table = parser.parse_args(), [["", "", "seconds", "times real time"]]
    args.out.mkdir(parents=True, exist_ok=True)
    for kind in args.kinds:
        for name, words in commands(args.clip, kind, args.out.resolve()).items():
            start = time.perf_counter()
            subprocess.run(list(map(str, words)), check=True, stdout=subprocess.DEVNULL)
            spent = time.perf_counter() - start
            length = len(Video(args.out / f"{kind}.mp4").timeline.seconds) / RATE
            table.append([kind, name, f"{spent:.1f}", f"{length / spent:.1f}"])
    print(aligned(table))


if __name__ == "__main__":
    main()
