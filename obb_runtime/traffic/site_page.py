"""The offline page on which a user marks a site."""

import base64
from pathlib import Path
from typing import Any

import cv2

from obb_runtime.predict import place
from obb_runtime.sources.picture import Picture
from obb_runtime.traffic.pages import write_page
from obb_runtime.traffic.site_file import FORMAT_VERSION, as_reference, load_site, read_fields


def write_site_page(path: Path, picture: Picture, earlier: Path | None) -> None:
    """An earlier site file keeps its reference frame, since its points belong to that one."""
    fields: dict[str, Any] = {}
    if earlier:
        place(picture, load_site(earlier), seen_from_above=False)
        fields = {key: value for key, value in read_fields(earlier).items() if value is not None}
    photo = fields.get("reference") or _as_text(cv2.imencode(".jpg", picture.pixels)[1].tobytes())
    fields.setdefault("reference", _as_text(as_reference(picture.pixels)))
    fields.update(format_version=FORMAT_VERSION, image_size=picture.size_wh)
    write_page(path, "site.html", name=picture.name, fields=fields, photo=photo)


def _as_text(jpeg: bytes) -> str:
    return base64.b64encode(jpeg).decode()
