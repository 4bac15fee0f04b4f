"""The offline page on which a user marks a site."""

import base64
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from obb_runtime.ground.site import COARSEST_PIXEL, Site
from obb_runtime.ground.site_file import FORMAT_VERSION, as_reference, load_site, read_fields
from obb_runtime.media.picture import Bitmap
from obb_runtime.results.pages import page_text


def given_fields(path: Path | None) -> dict[str, Any]:
    fields = read_fields(path) if path else {}
    return {key: value for key, value in fields.items() if value is not None}


def picture_page(picture: Bitmap, earlier: Path | None) -> str:
    """An earlier site file keeps its reference frame, since its points belong to that one."""
    if earlier:
        load_site(earlier).check_size(picture)
    fields = given_fields(earlier)
    photo = fields.get("reference") or _as_text(cv2.imencode(".jpg", picture.pixels)[1].tobytes())
    fields = {"reference": _as_text(as_reference(picture.pixels))} | fields
    return _page(picture.name, fields, picture.size_wh, picture.pixel_aspect, photo, proposals=[])


def survey_page(
    name: str,
    fields: dict[str, Any],
    site: Site,
    pixel_aspect: float,
    flows: bytes,
    proposals: Sequence[np.ndarray],
) -> str:
    """On a JPEG of the survey's flows, with outlines that could be its arms."""
    assert site.reference and site.size_wh
    fields = fields | {"reference": _as_text(site.reference)}
    arms = [outline.round(1).tolist() for outline in proposals]
    more = {"proposals": arms, "surveyed": site.homography.tolist()}
    return _page(name, fields, site.size_wh, pixel_aspect, _as_text(flows), **more)


def _page(
    name: str, fields: dict, size_wh: tuple[int, int], aspect: float, photo: str, **more: Any
) -> str:
    fields = fields | {"format_version": FORMAT_VERSION, "image_size": size_wh}
    data = {"site": fields, "photo": photo, "aspect": aspect, **more}
    return page_text("site.html", name=name, data=data | {"coarsestPixel": COARSEST_PIXEL})


def _as_text(jpeg: bytes) -> str:
    return base64.b64encode(jpeg).decode()
