"""The HTML pages that we write. Whatever goes into one is escaped."""

from pathlib import Path
from typing import Any

import jinja2


def page_text(template: str, **values: Any) -> str:
    loader = jinja2.FileSystemLoader(Path(__file__).parent)
    pages = jinja2.Environment(loader=loader, autoescape=True, undefined=jinja2.StrictUndefined)
    return pages.get_template(template).render(values)
