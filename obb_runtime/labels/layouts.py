"""What downloads hold beside their images and labels, under the same names."""

from collections.abc import Sequence
from pathlib import Path

from obb_runtime.labels.formats.dota import holds_upright_copies
from obb_runtime.labels.splits import is_split_list

MASK_FOLDERS = frozenset({"LandMask", "Segmentations", "SegmentationClass", "SegmentationObject"})
# In a driving set, the labels are those of the left colour camera.
OTHER_CAMERAS = frozenset({"image_0", "image_1", "image_3", "depth"})
SIDE_FOLDERS = frozenset({"calib", "denorm", "extrinsics", "lidar", "planes", "virtuallidar"})
PREVIEW = "preview"  # of `obb label`


def without_copies(paths: Sequence[Path]) -> list[Path]:
    """HRSC2016 holds everything in FullDataSet, and again in Train and Test."""
    if not any("FullDataSet" in path.parts for path in paths):
        return list(paths)
    folders = {folder for path in paths for folder in path.parents}
    copies = set()
    for full in (folder for folder in folders if folder.name == "FullDataSet"):
        parts = {full.with_name("Train"), full.with_name("Test")} & folders
        if full.with_name("ImageSets") in folders:  # which alone tells val from train
            copies |= parts
        elif parts:
            copies.add(full)
    return [path for path in paths if copies.isdisjoint(path.parents)]


def likely_images(images: Sequence[Path], texts: Sequence[Path]) -> list[Path]:
    others = MASK_FOLDERS | OTHER_CAMERAS if _is_driving_set(texts) else MASK_FOLDERS
    if Path(PREVIEW, "fronts.jpg") in images:
        images = [path for path in images if path.parts[0] != PREVIEW]
    return [path for path in images if path.parent.name not in others]


def likely_labels(texts: Sequence[Path]) -> list[Path]:
    if _is_driving_set(texts):
        texts = [path for path in texts if SIDE_FOLDERS.isdisjoint(path.parent.parts[-2:])]
    return [
        path
        for path in texts
        if not is_split_list(path)
        and not holds_upright_copies(path)
        and path.parts[-2:] != ("det", "det.txt")  # MOTChallenge's ready-made detections
    ]


def _is_driving_set(texts: Sequence[Path]) -> bool:
    return any("calib" in path.parts for path in texts)
