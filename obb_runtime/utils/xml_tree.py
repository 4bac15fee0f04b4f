"""Parsing XML label files, within limits."""

import io
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException, ElementTree

from obb_runtime.errors import InputError
from obb_runtime.utils.reading import numbers, read_bytes

MAX_DEPTH = 64


def read_xml(path: Path) -> Element:
    depth, root, source = 0, None, io.BytesIO(read_bytes(path))
    try:
        for event, root in ElementTree.iterparse(source, ("start", "end")):  # noqa: B007
            depth += 1 if event == "start" else -1
            if depth > MAX_DEPTH:
                raise ValueError(f"nested deeper than the limit of {MAX_DEPTH} levels")
    except DefusedXmlException as error:
        raise InputError(f"{path}: declares XML entities, which are not allowed") from error
    except (ParseError, LookupError, ValueError) as error:
        raise InputError(f"{path}: not valid XML ({error})") from error
    assert root is not None  # the last event is the end of the root
    return root


def child_text(element: Element, tag: str) -> str:
    return (element.findtext(tag) or "").strip()


def child_numbers(element: Element, *tags: str) -> list[float]:
    for tag in tags:
        if not child_text(element, tag):
            raise ValueError(f"<{tag}> is missing or empty")
    return numbers(child_text(element, tag) for tag in tags)
