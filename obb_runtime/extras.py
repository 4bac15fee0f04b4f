"""Importing what only some users install."""

import importlib
import os
import sys
from types import ModuleType

from obb_runtime.errors import InputError

NO_TELEMETRY = {"HF_HUB_DISABLE_TELEMETRY": "1", "ORT_DISABLE_TELEMETRY": "1"}


def import_extra(module: str, extra: str, purpose: str) -> ModuleType:
    """Import a module, with its telemetry off."""
    os.environ.update(NO_TELEMETRY)
    # OpenVINO and NNCF do without this package.
    sys.modules.setdefault("openvino_telemetry", None)  # type: ignore[arg-type]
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
