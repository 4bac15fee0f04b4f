"""SITE.yaml. Each version only adds keys: 2 the marks and other scales, and 3 the estimate."""

import base64
import io
import math
from dataclasses import replace
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import shapely
import yaml
from PIL import Image

from obb_runtime.errors import InputError
from obb_runtime.ground.calibration import control_points, fit_site
from obb_runtime.ground.lens import Lens
from obb_runtime.ground.site import LANE_WIDTH, Estimate, Length, Mark, Site
from obb_runtime.media.images import resize
from obb_runtime.utils.output import write_text
from obb_runtime.utils.reading import numbers, read_yaml

FORMAT_VERSION = 3
LARGEST_FILE, REFERENCE_SIDE = 4 * 2**20, 1280
LARGEST_NUMBER = 1e15  # a homography to map coordinates holds products of millions
SCALES = ("homography", "control_points", "known_length", "metres_per_pixel")
# The fewest and the most points of each kind of mark.
MARKS = {"lines": (2, 2), "arms": (3, 1000), "lanes": (2, 1000)}
KEYS = (
    "format_version", "image_size", "lens", "origin_lon_lat", "reference", "estimate", "drifts",
    "recognised", *SCALES, *MARKS,
)  # fmt: skip


def as_reference(frame: np.ndarray) -> bytes:
    small = resize(frame, min(REFERENCE_SIDE / max(frame.shape), 1))
    return cv2.imencode(".jpg", small, (cv2.IMWRITE_JPEG_QUALITY, 85))[1].tobytes()


def reference_pixels(reference: bytes) -> np.ndarray:
    with Image.open(io.BytesIO(reference), formats=["JPEG"]) as image:
        if max(image.size) > REFERENCE_SIDE:
            raise ValueError(f"its reference is over {REFERENCE_SIDE} px")
        return np.ascontiguousarray(np.asarray(image.convert("RGB"))[..., ::-1])


def save_site(site: Site, path: Path) -> None:
    fields = {
        "format_version": FORMAT_VERSION,
        "homography": site.homography.tolist(),
        "estimate": site.estimate and site.estimate._asdict(),
        "drifts": site.drifts,
        "recognised": site.recognised,
        "lens": site.lens and {name: float(value) for name, value in site.lens._asdict().items()},
        "image_size": site.size_wh and list(site.size_wh),
        "origin_lon_lat": site.origin_lon_lat and list(site.origin_lon_lat),
        **{
            kind: [
                {"name": name, "points": points.tolist()}
                | ({"width": width} if kind == "lanes" else {})
                for name, points, width in getattr(site, kind)
            ]
            for kind in MARKS
        },
        "reference": site.reference and base64.b64encode(site.reference).decode(),
    }
    write_text(path, yaml.safe_dump(fields, default_flow_style=None, sort_keys=False))


def read_fields(path: Path) -> Any:
    return read_yaml(path, LARGEST_FILE)


def load_site(path: Path) -> Site:
    fields = read_fields(path)
    try:
        if not isinstance(fields, dict):
            raise ValueError("it holds no keys")
        if (version := int(fields.get("format_version", FORMAT_VERSION))) > FORMAT_VERSION:
            raise ValueError(f"its format is {version}, so it needs a newer obb-plugins")
        if version > 1 and (unknown := [key for key in fields if key not in KEYS]):
            raise ValueError(f"{unknown[0]!r} is none of {', '.join(KEYS)}")
        drifts, recognised = fields.get("drifts") is True, _number(fields.get("recognised", 1))
        site = replace(_ground(fields, path), drifts=drifts, recognised=recognised)
        if reference := fields.get("reference"):
            site = replace(site, reference=base64.b64decode(reference))
            reference_pixels(site.reference or b"")
        marks: Any = {kind: _marks(kind, fields.get(kind) or [], site) for kind in MARKS}
        if len(marks["arms"]) == 1:
            raise ValueError("turns need two arms or more")
        return replace(site, **marks)
    except InputError:
        raise
    except (LookupError, TypeError, ValueError, AttributeError, ArithmeticError, OSError) as error:
        cause = f"it has no {error}" if isinstance(error, KeyError) else error
        raise InputError(f"{path}: not a usable site file: {cause}") from error


def _ground(fields: dict[str, Any], path: Path) -> Site:
    given = [name for name in SCALES if fields.get(name) is not None]
    if len(given) > 1 or not (given or any(fields.get(kind) for kind in MARKS)):
        raise ValueError(f"it needs marks, or one and no more of {', '.join(SCALES)}")
    lens, size, origin = map(fields.get, ("lens", "image_size", "origin_lon_lat"))
    lens = Lens(**{name: _number(value) for name, value in _entry(lens).items()}) if lens else None
    size = (int(_pair(size)[0]), int(_pair(size)[1])) if size else None
    origin = _pair(origin) if origin else None
    if not given:
        return Site(np.diag([1.0, -1, 1]), lens, size, has_scale=False)
    kind, value = given[0], fields[given[0]]
    if kind == "control_points":
        is_geographic = any("lat" in point for point in value)
        names = ("u", "v", "lon", "lat") if is_geographic else "uvxy"
        rows = [[_number(point[name]) for name in names] for point in map(_entry, value)]
        return fit_site(control_points(path, rows, is_geographic), lens, size)
    if kind == "homography":
        homography = np.array([list(map(_number, row)) for row in value]).reshape(3, 3)
        if np.linalg.det(homography) == 0:
            raise ValueError("its homography has no inverse")
        found = fields.get("estimate")
        estimate = Estimate(**{k: _number(v) for k, v in _entry(found).items()}) if found else None
        return Site(homography, lens, size, origin, estimate=estimate)
    along, length = (0.0, 1.0), None
    if kind == "known_length":
        length = Length(_points(_entry(value)["points"]), _number(value["metres"]))
        start, end = length.points
        along = tuple((end - start).tolist())
        value = length.metres / math.hypot(*along)
    if not _number(value) > 0 or not size:
        raise ValueError(f"{kind} must be above 0, and needs image_size")
    site = Site.from_above(_number(value), size)
    return replace(site, lens=lens, measured_along=along, known_length=length)


def _marks(kind: str, entries: list[dict[str, Any]], site: Site) -> tuple[Mark, ...]:
    marks: dict[str, Mark] = {}
    for entry in map(_entry, entries):
        name, points = entry["name"], _points(entry["points"])
        # YAML reads a bare No as false and 010 as 8.
        if not isinstance(name, str) or not name.strip():
            raise ValueError(f"the name {name!r} in {kind} must be text: put it in quotes")
        mark = Mark(name, points, _number(entry.get("width", LANE_WIDTH)))
        if fault := "appears twice" if name in marks else _fault_of(kind, mark, site):
            raise ValueError(f"{name!r} in {kind} {fault}")
        marks[name] = mark
    return tuple(marks.values())


def _fault_of(kind: str, mark: Mark, site: Site) -> str | None:
    (fewest, most), ground = MARKS[kind], site.to_ground(mark.points)
    if not fewest <= len(ground) <= most:
        wanted = f"{fewest} to {most}" if most > fewest else fewest
        return f"has {len(ground)} points, and not {wanted}"
    if np.isnan(ground).any():
        return "reaches the horizon"
    if not np.ptp(ground, axis=0).any() or mark.width <= 0:
        return "has no length or no width"
    return "crosses itself" if kind == "arms" and not shapely.Polygon(ground).is_valid else None


def _points(pairs: Any) -> np.ndarray:
    return np.array([_pair(pair) for pair in pairs]).reshape(-1, 2)


def _pair(value: Any) -> tuple[float, float]:
    if not isinstance(value, list) or len(value) != 2:
        raise ValueError("a point or a size must be two numbers in brackets, such as [640, 480]")
    return _number(value[0]), _number(value[1])


def _entry(value: Any) -> dict[str, Any]:
    """Between braces, YAML reads `metres: 10,5` as 10 and a key 5."""
    if not isinstance(value, dict):
        raise ValueError("an entry must have keys and values, such as {name: north, points: ...}")
    if bare := [key for key in value if value[key] is None and str(key)[:1].isdigit()]:
        raise ValueError(f"{bare[0]} has no key. Write numbers with a decimal point, not a comma")
    return value


def _number(value: Any) -> float:
    return numbers([value], LARGEST_NUMBER)[0]
