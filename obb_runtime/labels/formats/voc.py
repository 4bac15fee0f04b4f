"""Pascal VOC XML, with what roLabelImg, labelImg2, CVAT and public sets have added to it."""

import re
from pathlib import Path
from xml.etree.ElementTree import Element

import numpy as np

from obb_runtime.labels.formats.label_file import (
    ANGLE_NAMES,
    Label,
    LabelFile,
    recorded_size,
    refuse_unknown_angle,
)
from obb_runtime.labels.formats.shapes import turned_bounds, turned_rectangle, upright
from obb_runtime.utils.reading import numbers
from obb_runtime.utils.xml_tree import child_numbers, child_text

# The elements that may hold corners, the likeliest to be turned first.
HOLDERS = ("robndbox", "rotated_bndbox", "polygon", "points", "bndbox")
NUMBERED_X = re.compile(r"x(\d{1,6})")
NAMED_CORNERS = ("left_top", "right_top", "right_bottom", "left_bottom")


def read_voc(path: Path, root: Element) -> LabelFile:
    size = recorded_size(child_text(root, "size/width"), child_text(root, "size/height"))
    # labelImg2 shows an image turned by its EXIF, though it records the unturned size.
    # roLabelImg, which gives each object a <type>, shows it unturned.
    file = LabelFile(path, "VOC XML", size_wh=size, apply_exif=root.find("object/type") is None)
    for number, element in enumerate(root.iter("object"), 1):
        place = f"object {number}"
        with file.reading(place):
            _add_object(file, element, place)
    return file


def _add_object(file: LabelFile, element: Element, place: str) -> None:
    name = child_text(element, "name") or child_text(element, "possibleresult/name")
    difficult = child_text(element, "difficult").lower() in ("1", "true")
    if element.find("vertex2d") is not None:
        _add_cuboid(file, name or child_text(element, "type"), element, place)
    elif corners := _corners(element):
        file.add_polygon(Label(name, corners, place, difficult))
    elif (turned := element.find("robndbox")) is not None:
        corners = turned_rectangle(*child_numbers(turned, "cx", "cy", "w", "h", "angle"))
        file.add(Label(name, corners, place, difficult))
    elif (box := element.find("bndbox")) is not None:
        bounds = child_numbers(box, "xmin", "ymin", "xmax", "ymax")
        degrees = _rotation(element)
        corners = upright(*bounds) if degrees is None else turned_bounds(bounds, degrees)
        file.add(Label(name, corners, place, difficult, has_front=degrees is not None))
    elif element.find("point") is not None:
        file.skipped["shapes of type point"] += 1
    else:
        raise ValueError("has no <bndbox>, <robndbox>, <polygon> or <vertex2d>")


def _corners(element: Element) -> list[float]:
    for tag in HOLDERS:
        holder = element.find(tag)
        if holder is None or not len(holder):
            continue
        if points := _points(holder):
            return points
        if tag == "robndbox":  # it has a centre, sides and an angle instead
            return []
        if tag != "bndbox":
            raise ValueError(f"<{tag}> needs its corners as <x1>, <y1> and so on")
    return []


def _points(holder: Element) -> list[float]:
    """<x1> and so on; <x_left_top> and so on; or a list of <pt> or <point>."""
    matches = filter(None, (NUMBERED_X.fullmatch(child.tag) for child in holder))
    ends = sorted((match[1] for match in matches), key=int)
    if holder.find("x_left_top") is not None:
        ends = [f"_{corner}" for corner in NAMED_CORNERS]
    if ends:
        texts = {child.tag: child.text for child in holder}
        tags = [f"{axis}{end}" for end in ends for axis in "xy"]
        if missing := [tag for tag in tags if not texts.get(tag)]:
            raise ValueError(f"<{missing[0]}> is missing or empty")
        return numbers(texts[tag] for tag in tags)
    values = []
    for point in holder.findall("pt") + holder.findall("point"):
        values += child_numbers(point, "x", "y") if len(point) else _numbers_in(point.text or "")
    return values


def _rotation(element: Element) -> float | None:
    """CVAT's attribute, in degrees. An angle that is written in any other way is refused."""
    attributes = {
        child_text(attribute, "name").lower(): child_text(attribute, "value")
        for attribute in element.findall("attributes/attribute")
    }
    if "rotation" in attributes:
        return numbers([attributes["rotation"]])[0]
    for name in ANGLE_NAMES:
        refuse_unknown_angle(name, attributes.get(name) or child_text(element, f".//{name}"))
    return None


def _add_cuboid(file: LabelFile, name: str, element: Element, place: str) -> None:
    """Two faces of four corners, of which the lower one in the picture is on the road."""
    values = _numbers_in(child_text(element, "vertex2d"))
    if len(values) != 16:
        raise ValueError(f"<vertex2d> has {len(values) / 2:g} points, but a cuboid has 8")
    faces = np.reshape(values, (2, 4, 2))
    box = [*faces.min(axis=(0, 1)).tolist(), *faces.max(axis=(0, 1)).tolist()]
    if drawn := _numbers_in(child_text(element, "bbox2d")):
        if len(drawn) != 4:
            raise ValueError("<bbox2d> needs a left, a top, a width and a height")
        left, top, width, height = drawn
        box = [left, top, left + width, top + height]
    file.add_cuboid(name, faces[faces[..., 1].sum(axis=1).argmax()], box, place)


def _numbers_in(text: str) -> list[float]:
    return numbers(re.sub(r"[(),]", " ", text).split())
