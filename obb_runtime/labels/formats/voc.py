"""The Pascal VOC XML of roLabelImg and labelImg2."""

from pathlib import Path
from xml.etree.ElementTree import Element

from obb_runtime.labels.formats.label_file import (
    Label,
    LabelFile,
    recorded_size,
    turned_rectangle,
    upright,
)
from obb_runtime.utils.xml_tree import child_numbers, child_text


def read_voc(path: Path, root: Element) -> LabelFile:
    """A `robndbox` starts with the edge that was on top before the box was turned."""
    size = recorded_size(child_text(root, "size/width"), child_text(root, "size/height"))
    # labelImg2 shows an image turned by its EXIF, though it records the unturned size.
    # roLabelImg, which gives each object a <type>, shows it unturned.
    file = LabelFile(path, "VOC XML", size_wh=size, apply_exif=root.find("object/type") is None)
    for number, element in enumerate(root.findall("object"), 1):
        place = f"object {number}"
        with file.reading(place):
            if (turned := element.find("robndbox")) is not None:
                corners = turned_rectangle(*child_numbers(turned, "cx", "cy", "w", "h", "angle"))
            elif (box := element.find("bndbox")) is not None:
                corners = upright(*child_numbers(box, "xmin", "ymin", "xmax", "ymax"))
            else:
                raise ValueError("has neither <robndbox> nor <bndbox>")
            difficult = child_text(element, "difficult").lower() in ("1", "true")
            name = child_text(element, "name")
            file.add(Label(name, corners, place, difficult, has_front=turned is not None))
    return file
