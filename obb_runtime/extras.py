"""Importing what only some users install."""

from __future__ import annotations

import importlib
from types import ModuleType

from obb_runtime.errors import InputError


def import_extra(module: str, extra: str, purpose: str) -> ModuleType:
    try:
        return importlib.import_module(module)
    except ImportError as error:
        remedy = "make setup" if extra == "host" else f'pip install ".[{extra}]"'
        raise InputError(
            f"{purpose} needs a package that cannot be imported ({error}). "
            f"In the obb-plugins folder, run: {remedy}"
        ) from error
