"""The HTML pages that we write. Whatever goes into one is escaped."""

from pathlib import Path
from typing import Any

import jinja2

from obb_runtime.files import write_text


def write_page(path: Path, template: str, **values: Any) -> None:
    loader = jinja2.FileSystemLoader(Path(__file__).parent)
    pages = jinja2.Environment(loader=loader, autoescape=True, undefined=jinja2.StrictUndefined)
    write_text(path, pages.get_template(template).render(values))
