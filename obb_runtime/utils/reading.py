"""Reading users' text, JSON, YAML and numbers, within limits."""

import json
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import Any

import yaml

from obb_runtime.errors import InputError

# One CVAT or COCO file holds a whole project.
MAX_LABEL_BYTES = 256 * 2**20
MAX_YAML_BYTES = 2**20
# What aliases may add to a YAML file, in values and characters. A few lines can stand for billions.
MAX_ALIASED = 100_000
MAX_COORDINATE = 1e8  # map coordinates reach tens of millions of metres


def numbers(values: Iterable[Any], limit: float = MAX_COORDINATE) -> list[float]:
    result = []
    for value in values:
        try:
            number = float(value)
        except TypeError, ValueError, OverflowError:
            raise ValueError(f"{str(value)[:40]!r} is not a number") from None
        if not abs(number) <= limit:
            raise ValueError(f"{value} is not a finite number within {limit:,.0f}")
        result.append(number)
    return result


def read_bytes(path: Path, limit: int = MAX_LABEL_BYTES) -> bytes:
    try:
        if path.stat().st_size > limit:
            raise InputError(f"{path}: over the limit of {limit >> 20} MB for such a file")
        return path.read_bytes()
    except OSError as error:
        raise InputError(f"{path}: cannot be read ({error.strerror})") from error


def read_text(path: Path, limit: int = MAX_LABEL_BYTES) -> str:
    return decode(read_bytes(path, limit), path)


def read_lines(path: Path) -> Iterator[str]:
    """For a file that may be too long to hold, such as the detections of an hour of video."""
    try:
        with path.open(encoding="utf-8-sig") as file:
            yield from file
    except OSError as error:
        raise InputError(f"{path}: cannot be read ({error.strerror})") from error
    except UnicodeDecodeError as error:
        raise _not_utf8(path, error) from error


def read_yaml(path: Path, limit: int = MAX_YAML_BYTES, as_text: bool = False) -> Any:
    """With `as_text`, every scalar stays the string that was typed."""
    text = read_text(path, limit)
    try:
        loader = (yaml.BaseLoader if as_text else yaml.SafeLoader)(text)
        root = loader.get_single_node()
        if root and _unfolds_past(root, 2 * len(text) + MAX_ALIASED):
            raise ValueError("its aliases (*name) repeat too much. Write the values out")
        return root and loader.construct_document(root)
    except (yaml.YAMLError, ValueError, RecursionError) as error:
        raise InputError(f"{path}: not valid YAML ({error})") from error


def _unfolds_past(root: yaml.Node, most: int) -> bool:
    waiting = [root]
    while waiting and most >= 0:
        node = waiting.pop()
        most -= len(node.value)
        if isinstance(node, yaml.SequenceNode):
            waiting += node.value
        elif isinstance(node, yaml.MappingNode):
            waiting += chain.from_iterable(node.value)
    return most < 0


def decode(data: bytes, path: Path) -> str:
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise _not_utf8(path, error) from error


def _not_utf8(path: Path, error: UnicodeDecodeError) -> InputError:
    return InputError(f"{path}: not UTF-8 text ({error.reason}). Save it as UTF-8.")


def read_json(path: Path) -> Any:
    text = read_text(path)
    try:
        return json.loads(text)
    except ValueError as error:
        raise InputError(f"{path}: not valid JSON ({error})") from error
    except RecursionError as error:
        raise InputError(f"{path}: nested too deeply to be a label file") from error
