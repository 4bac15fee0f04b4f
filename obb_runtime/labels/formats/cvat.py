"""CVAT's XML, for images and for video. One file holds the labels of many images."""

import math
from pathlib import Path, PureWindowsPath
from xml.etree.ElementTree import Element

from obb_runtime.labels.formats.label_file import Label, LabelFile, recorded_size, turned_rectangle
from obb_runtime.utils.reading import numbers
from obb_runtime.utils.xml_tree import child_text

FORMAT = "CVAT XML"


def read_cvat(path: Path, root: Element) -> list[LabelFile]:
    files = []
    # CVAT also lists images that nobody has opened, so one with nothing in it is not background.
    for image in filter(len, root.findall("image")):
        name = PureWindowsPath(image.get("name", ""))  # takes both kinds of slash
        size = recorded_size(image.get("width"), image.get("height"))
        file = LabelFile(path, FORMAT, Path(image.get("subset", ""), *name.parts), size)
        for number, shape in enumerate(image, 1):
            _add_shape(file, shape, shape.get("label", ""), f"image {name.name}, shape {number}")
        files.append(file)
    return files + _frames_of_tracks(path, root)


def _frames_of_tracks(path: Path, root: Element) -> list[LabelFile]:
    size = recorded_size(*(child_text(root, f".//original_size/{n}") for n in ("width", "height")))
    frames: dict[str, LabelFile] = {}
    for track in root.findall("track"):
        for shape in track.findall("*[@frame]"):
            if shape.get("outside") != "1":
                frame = shape.attrib["frame"]
                image = Path(f"frame_{frame:0>6}.png")
                file = frames.setdefault(frame, LabelFile(path, FORMAT, image, size))
                place = f"track {track.get('id')}, frame {frame}"
                _add_shape(file, shape, track.get("label", ""), place)
    return list(frames.values())


def _add_shape(file: LabelFile, shape: Element, name: str, place: str) -> None:
    with file.reading(place):
        if shape.tag == "box":
            left, top, right, bottom = numbers(map(shape.get, ("xtl", "ytl", "xbr", "ybr")))
            angle = math.radians(*numbers([shape.get("rotation", 0)]))
            middle = (left + right) / 2, (top + bottom) / 2
            file.add(
                Label(name, turned_rectangle(*middle, right - left, bottom - top, angle), place)
            )
        elif shape.tag == "polygon":
            file.add_polygon(
                name, numbers(shape.get("points", "").replace(";", ",").split(",")), place
            )
        elif shape.tag != "tag":
            file.skipped[f"shapes of type {shape.tag}"] += 1
