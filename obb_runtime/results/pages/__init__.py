"""The HTML pages that we write. Whatever goes into one is escaped."""

import base64
from pathlib import Path
from typing import Any

import jinja2

FOLDER = Path(__file__).parent


def page_text(template: str, **values: Any) -> str:
    loader = jinja2.FileSystemLoader(FOLDER)
    pages = jinja2.Environment(loader=loader, autoescape=True, undefined=jinja2.StrictUndefined)
    pages.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return pages.get_template(template).render(values, imports=_imports(Path(template).stem))


def _imports(page: str) -> dict[str, str]:
    """The page's modules as an import map, since a browser loads none from files beside it."""
    return {
        f"#{folder}/{path.stem}": "data:text/javascript;base64,"
        + base64.b64encode(path.read_bytes()).decode()
        for folder in ("common", page)
        for path in sorted((FOLDER / folder).glob("*.js"))
    }
