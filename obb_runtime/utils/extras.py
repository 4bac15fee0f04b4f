"""Importing what only some users install."""

import importlib
import os
from types import ModuleType

from obb_runtime.errors import InputError

# The one global that the library sets. These packages have no other switch that acts in time.
NO_TELEMETRY = ("HF_HUB_DISABLE_TELEMETRY", "OPENVINO_TELEMETRY_OPTOUT", "ORT_DISABLE_TELEMETRY")


def import_extra(module: str, extra: str, purpose: str) -> ModuleType:
    """Import a module, with its telemetry off."""
    os.environ.update(dict.fromkeys(NO_TELEMETRY, "1"))
    try:
        return importlib.import_module(module)
    except ImportError as error:
        raise InputError(lacking(error, extra, purpose)) from error


def lacking(error: ImportError, extra: str, purpose: str) -> str:
    remedy = "make setup" if extra == "host" else f'pip install ".[{extra}]"'
    return (
        f"{purpose} needs a package that cannot be imported ({error}). "
        f"In the obb-plugins folder, run: {remedy}"
    )
