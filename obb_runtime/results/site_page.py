"""The offline page on which a user marks a site."""

import base64
from pathlib import Path
from typing import Any

import cv2

from obb_runtime.ground.site_file import FORMAT_VERSION, as_reference, load_site, read_fields
from obb_runtime.media.picture import Bitmap
from obb_runtime.results.pages import page_text
from obb_runtime.utils.output import write_text


def write_site_page(
    path: Path, picture: Bitmap, earlier: Path | None, shown: bytes | None = None
) -> None:
    """An earlier site file keeps its reference frame, since its points belong to that one.

    `shown` is a JPEG to mark on, in place of that frame.
    """
    fields: dict[str, Any] = {}
    if earlier:
        load_site(earlier).check_size(picture)
        fields = {key: value for key, value in read_fields(earlier).items() if value is not None}
    photo = fields.get("reference") or _as_text(cv2.imencode(".jpg", picture.pixels)[1].tobytes())
    photo = _as_text(shown) if shown else photo
    fields.setdefault("reference", _as_text(as_reference(picture.pixels)))
    fields.update(format_version=FORMAT_VERSION, image_size=picture.size_wh)
    shape = picture.pixel_aspect * picture.size_wh[0] / picture.size_wh[1]
    text = page_text("site.html", name=picture.name, fields=fields, photo=photo, shape=shape)
    write_text(path, text)


def _as_text(jpeg: bytes) -> str:
    return base64.b64encode(jpeg).decode()
