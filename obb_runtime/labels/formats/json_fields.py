"""Taking values out of JSON that may have any shape."""

from typing import Any

from obb_runtime.utils.reading import numbers

KIND_NAMES: dict[type, str] = {dict: "an object", list: "a list", str: "text"}


def member[Kind](item: Any, key: str, kind: type[Kind]) -> Kind:
    """A member of a JSON object. One that is missing or null comes back empty."""
    if not isinstance(item, dict):
        raise ValueError(f'expected an object with "{key}"')
    value = item.get(key)
    if value is None:
        return kind()
    if not isinstance(value, kind):
        raise ValueError(f'"{key}" is not {KIND_NAMES[kind]}')
    return value


def member_numbers(item: dict[str, Any], *keys: str) -> list[float]:
    for key in keys:
        if item.get(key) is None:
            raise ValueError(f'"{key}" is missing')
    return numbers(item[key] for key in keys)


def point_list(item: Any) -> list[float]:
    """x1, y1, x2, y2, ... from the pairs under "points"."""
    points = member(item, "points", list)
    if not points or not all(isinstance(point, list) and len(point) == 2 for point in points):
        raise ValueError('needs "points" as pairs of numbers')
    return numbers(value for point in points for value in point)


def class_name(value: Any) -> str:
    """A class may be called by a number."""
    return str(value) if isinstance(value, str | int) else ""
