"""HRSC2016's XML."""

import math
from pathlib import Path
from xml.etree.ElementTree import Element

from obb_runtime.labels.formats.label_file import Label, LabelFile
from obb_runtime.labels.formats.shapes import rectangle
from obb_runtime.utils.xml_tree import child_numbers, child_text


def read_hrsc(path: Path, root: Element) -> LabelFile:
    """Every object as a `ship`, with its bow at the short side nearest to its header point."""
    file = LabelFile(path, "HRSC2016 XML")
    for number, ship in enumerate(root.iter("HRSC_Object"), 1):
        place = f"object {number}"
        with file.reading(place):
            x, y, length, width, angle = child_numbers(
                ship, "mbox_cx", "mbox_cy", "mbox_w", "mbox_h", "mbox_ang"
            )
            if width > length:
                length, width, angle = width, length, angle + math.pi / 2
            ahead = 0.0
            if child_text(ship, "header_x") and child_text(ship, "header_y"):
                bow_x, bow_y = child_numbers(ship, "header_x", "header_y")
                ahead = (bow_x - x) * math.cos(angle) + (bow_y - y) * math.sin(angle)
            corners = rectangle(x, y, length, width, angle + math.pi * (ahead < 0))
            difficult = child_text(ship, "difficult") == "1"
            file.add(Label("ship", corners, place, difficult, has_front=ahead != 0))
    return file
