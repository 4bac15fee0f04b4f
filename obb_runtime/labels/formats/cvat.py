"""CVAT's XML, for images and for video. One file holds the labels of many images."""

from pathlib import Path
from xml.etree.ElementTree import Element

import numpy as np

from obb_runtime.labels.formats.label_file import Label, LabelFile, recorded_path, recorded_size
from obb_runtime.labels.formats.shapes import sides_cross, turned_bounds
from obb_runtime.utils.reading import numbers
from obb_runtime.utils.xml_tree import child_text

FORMAT = "CVAT XML"
# The bottom corners and then the top ones, each starting with the face that CVAT calls the front.
CUBOID_CORNERS = ("bl1", "br1", "br2", "bl2", "tl1", "tr1", "tr2", "tl2")


def read_cvat(path: Path, root: Element) -> list[LabelFile]:
    files = []
    # CVAT also lists images that nobody has opened, so one with nothing in it is not background.
    for image in filter(len, root.findall("image")):
        name = recorded_path(image.get("name", ""))
        size = recorded_size(image.get("width"), image.get("height"))
        file = _image_file(path, image.get("subset", ""), name, size)
        for number, shape in enumerate(image, 1):
            _add_shape(file, shape, shape.get("label", ""), f"image {name.name}, shape {number}")
        files.append(file)
    return files + _frames_of_tracks(path, root)


def _image_file(path: Path, subset: str, name: Path, size: tuple[int, int] | None) -> LabelFile:
    return LabelFile(path, FORMAT, recorded_path(subset) / name, size, subset=subset)


def _frames_of_tracks(path: Path, root: Element) -> list[LabelFile]:
    """A project numbers its frames afresh in each subset, and each task has its own size."""
    sizes = {child_text(task, "id"): _video_size(task) for task in root.iterfind("meta//task")}
    only_size = _video_size(root) if len(sizes) <= 1 else None
    frames: dict[tuple[str, str], LabelFile] = {}
    for track in root.findall("track"):
        subset = track.get("subset", "")
        size = sizes.get(track.get("task_id", "")) or only_size
        for shape in track.findall("*[@frame]"):
            if shape.get("outside") == "1":
                continue
            frame = shape.attrib["frame"].strip()
            if (subset, frame) not in frames:
                name = Path(f"frame_{frame:0>6}.png")
                frames[subset, frame] = _image_file(path, subset, name, size)
            place = f"track {track.get('id')}, frame {frame}"
            _add_shape(frames[subset, frame], shape, track.get("label", ""), place)
    return list(frames.values())


def _video_size(element: Element) -> tuple[int, int] | None:
    width = child_text(element, ".//original_size/width")
    return recorded_size(width, child_text(element, ".//original_size/height"))


def _add_shape(file: LabelFile, shape: Element, name: str, place: str) -> None:
    with file.reading(place):
        if shape.tag == "box":
            bounds = _attribute_numbers(shape, "xtl", "ytl", "xbr", "ybr")
            (degrees,) = numbers([shape.get("rotation", 0)])
            file.add(Label(name, turned_bounds(bounds, degrees), place))
        elif shape.tag == "polygon":
            points = numbers(shape.get("points", "").replace(";", ",").split(","))
            file.add_polygon(Label(name, points, place))
        elif shape.tag == "cuboid":
            _add_cuboid(file, shape, name, place)
        elif shape.tag != "tag":
            file.skipped[f"shapes of type {shape.tag}"] += 1


def _add_cuboid(file: LabelFile, shape: Element, name: str, place: str) -> None:
    keys = (f"{axis}{corner}" for corner in CUBOID_CORNERS for axis in "xy")
    corners = np.reshape(_attribute_numbers(shape, *keys), (8, 2))
    bottom = corners[:4]
    if sides_cross(bottom[None])[0]:  # the far face's left and right may be as seen from behind
        bottom = corners[[0, 1, 3, 2]]
    box = [*corners.min(axis=0).tolist(), *corners.max(axis=0).tolist()]
    file.add_cuboid(name, bottom, box, place)


def _attribute_numbers(shape: Element, *keys: str) -> list[float]:
    for key in keys:
        if key not in shape.attrib:
            raise ValueError(f"{key} is missing")
    return numbers(shape.attrib[key] for key in keys)
