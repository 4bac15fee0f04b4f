"""Time every way to run our models and the peers, in turns, and score each on the same images.

What is already trained or exported in OUT is used again.
"""

import argparse
import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from contenders import PEER_FACE_SCALE, Peer, Worker, obb, ours
from dota_vehicles import CLASSES, link_subset
from parts import time_networks, time_nms

from obb_runtime import Detector
from obb_runtime.labels.folder import read_folder, with_usable_splits
from obb_runtime.labels.labelled_set import LabelledSet
from obb_runtime.media.images import PADDING, read_image
from obb_runtime.media.video import writing_video
from obb_runtime.scoring.faces import score_objects
from obb_runtime.scoring.report import Report
from obb_runtime.structures.tiling import Tile, merge_tiles, plan_tiles
from obb_runtime.utils.choices import EXPORT_FORMATS, ONNX
from obb_runtime.utils.text_table import aligned

TILE, TILE_STRIDE, IMAGES_PER_TURN, LOWEST_SCORE = 1024, 824, 10, 0.01
PEER_RUNTIMES = ("pytorch", "onnx", "openvino", "openvino-int8")
PEER_FRAME_HW = (544, 960)
VIDEO_FRAMES = 900
ROWS = ("tiles", "classes", "faces", "video", "networks", "nms")


def our_models(data: Path, reading: list[str], minutes: float, out: Path) -> dict[str, Path]:
    models = {"pytorch": out / "model.safetensors"}
    if not models["pytorch"].exists():
        options = "--from", "scratch", "--minutes", minutes, "--no-export"
        obb("train", data, *reading, *options, "--out", out)
    for kind in EXPORT_FORMATS:
        for name, options in ((kind, []), (f"{kind}-int8", ["--int8", data, *reading])):
            models[name] = path = out / (name + ".onnx" * (kind == ONNX))
            if not path.exists():
                obb("export", models["pytorch"], "--format", kind, "--out", path, *options)
    return models


def cut(data: LabelledSet, out: Path) -> Iterator[tuple[str, Tile, Path]]:
    """Aerial images as padded tiles, and frames whole, decoded into .npy files."""
    out.mkdir(parents=True, exist_ok=True)
    for number, image in enumerate(data.images):
        pixels, side = (
            read_image(image.path),
            TILE if data.task.is_from_above else max(image.size_wh),
        )
        for tile in plan_tiles(image.size_wh, side, TILE_STRIDE):
            padding = [(0, TILE - tile.height), (0, TILE - tile.width), (0, 0)]
            path = out / f"{number}_{tile.x}_{tile.y}.npy"
            crop = (
                np.pad(tile.crop(pixels), padding, constant_values=PADDING)
                if side == TILE
                else pixels
            )
            np.save(path, crop)
            yield image.id, tile, path


def scored(worker: Worker, data: LabelledSet, inputs: list, threshold: float | None) -> Report:
    parts, found = worker([path for _, _, path in inputs], LOWEST_SCORE)[1], {}
    for image in data.images:
        mine = [(tile, part) for (key, tile, _), part in zip(inputs, parts) if key == image.id]
        found[image.id] = merge_tiles(*zip(*mine), iou=0.3)
    truth = {image.id: image.objects for image in data.images}
    return score_objects(found, truth, data.classes, threshold)


def compare(workers: dict[str, Worker], data: LabelledSet, out: Path, rounds: int) -> str:
    training, val = data.part("train"), data.part("val")
    inputs = list(cut(val, out / "val"))
    paths = [path for _, _, path in inputs]
    keys, thresholds = ("ap50", "heading_accuracy"), dict.fromkeys(workers)
    if data.task.has_boxes:  # F1 needs a threshold, which the scored frames must not choose
        keys, frames = ("strict_f1", "strict_position_error"), list(cut(training, out / "train"))
        for name, worker in workers.items():
            thresholds[name] = scored(worker, training, frames, None).score_threshold
    figures = {}
    for name, worker in workers.items():  # this also warms each one up
        mean = scored(worker, val, inputs, thresholds[name]).mean
        figures[name] = [f"{mean[key]:.3f}" for key in keys]

    seconds, counts = {name: [] for name in workers}, {name: [] for name in workers}
    for start in [*range(0, len(paths), IMAGES_PER_TURN)] * rounds:
        for name, worker in workers.items():
            time.sleep(0.2)  # until the last one's threads have stopped spinning
            times, found = worker(paths[start : start + IMAGES_PER_TURN])
            seconds[name] += times
            counts[name] += map(len, found)
    table = [[f"{len(paths)} images", "mean ms", "sparsest tenth", "most crowded tenth", *keys]]
    by_count = np.argsort(next(iter(counts.values())))
    for name, times in seconds.items():
        ms, tenth = 1000 * np.array(times)[by_count], len(times) // 10
        means = (f"{part.mean():.1f}" for part in (ms, ms[:tenth], ms[-tenth:]))
        table.append([name, *means, *figures[name]])
    return aligned(table)


def race(
    root: Path, classes: list[str], minutes: tuple[float, float], out: Path, peer_out: Path
) -> str:
    data = with_usable_splits(read_folder(root, classes))
    models = our_models(root, ["--classes", *classes] if classes else [], minutes[0], out)
    peer = Peer(data.part("train"), minutes[1], peer_out)
    size, rounds = ((TILE, TILE), 1) if data.task.is_from_above else (PEER_FRAME_HW, 3)
    workers = {f"ours, {name}": ours(path) for name, path in models.items()}
    if data.task.has_boxes:
        scale = PEER_FACE_SCALE / Detector(models[ONNX]).card.scale
        workers["ours, openvino-int8, peer's scale"] = ours(models["openvino-int8"], scale)
    workers |= {f"YOLO26n, {name}": peer.worker(name, size) for name in PEER_RUNTIMES}
    return compare(workers, data, out / "inputs", rounds)


def time_video(model: Path, images: Path, out: Path) -> str:
    """A slow pan over real images, at the scale that the model was trained at."""
    if not (video := out / "pan.mp4").exists():
        pictures = [read_image(path) for path in sorted(images.iterdir())]
        large = [picture[:540, :540] for picture in pictures if min(picture.shape[:2]) >= 540]
        wall = np.vstack([np.hstack(large[:7]), np.hstack(large[7:14])])
        with writing_video(video) as write:
            for number in range(VIDEO_FRAMES):
                write(np.ascontiguousarray(wall[:, 2 * number : 2 * number + 1920]), number / 30)
    start = time.perf_counter()
    obb("predict", model, video, "--out", out / "found", "--overwrite")
    rate = VIDEO_FRAMES / (time.perf_counter() - start)
    rows = len((out / "found" / "detections.csv").read_text().splitlines()) / VIDEO_FRAMES
    return f"1080p video, {rows:.0f} objects a frame: {rate:.1f} frames a second, with start-up"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("--dota", type=Path, help="the folder that holds DOTA's train and val")
    parser.add_argument("--faces", type=Path, help="a labelled folder of 1080p frames")
    parser.add_argument("--darknet-cfg", type=Path, help="Darknet's yolov4.cfg")
    parser.add_argument("--device", default="cpu", help="for the networks and NMS: cpu or cuda")
    parser.add_argument("--rows", nargs="+", choices=ROWS, default=ROWS)
    args = parser.parse_args()
    out = args.out.resolve()
    if "tiles" in args.rows and args.dota:
        link_subset(args.dota, out / "data")
        print(race(out / "data", CLASSES, (7.5, 15), out / "aerial", out / "yolo26n-obb"))
    if "classes" in args.rows and args.dota:
        link_subset(args.dota, out / "data")
        print(race(out / "data", [], (10, 20), out / "classes", out / "yolo26n-obb-classes"))
    if "faces" in args.rows and args.faces:
        print(race(args.faces, [], (5, 10), out / "faces", out / "yolo26n-pose"))
    if "video" in args.rows and args.dota:
        print(time_video(out / "aerial" / "openvino-int8", out / "data/val/images", out))
    if "networks" in args.rows:
        print(time_networks(args.darknet_cfg, args.device, out))
    if "nms" in args.rows:
        print(time_nms(args.device))


if __name__ == "__main__":
    main()
