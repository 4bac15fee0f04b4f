"""The direction of imports."""

import ast
import subprocess
import sys

import pytest
from helpers import ROOT

# Each imports only itself and those before it.
LAYERS = {
    "obb_runtime": (
        "errors ready utils structures media labels ground inference tracking labelling traffic "
        "drawing scoring results scenes workflows cli __init__"
    ),
    "obb_plugins": (
        "host structures datasets models model_file evaluation engine export training teachers "
        "__init__"
    ),
}
ORDER = [f"{package}.{name}" for package, names in LAYERS.items() for name in names.split()]
POSIX_ONLY = {"fcntl", "grp", "pwd", "resource", "termios", "fork", "getuid", "sched_getaffinity"}
SOURCES = sorted(path.relative_to(ROOT) for path in ROOT.glob("obb_*/**/*.py"))


def layer(module):
    """Raises for a part that is not listed."""
    return ORDER.index(".".join(module.split(".")[:2]))


def imported_by(path):
    for node in ast.walk(ast.parse((ROOT / path).read_text())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_imports_only_go_down():
    upwards = [
        (str(path), name)
        for path in SOURCES
        for name in imported_by(path)
        if name.startswith("obb_") and layer(name) > layer(".".join(path.with_suffix("").parts))
    ]
    assert len(SOURCES) > 100 and not upwards


def test_the_runtime_makes_no_posix_only_call():
    for path in (path for path in SOURCES if path.parts[0] == "obb_runtime"):
        nodes = ast.walk(ast.parse((ROOT / path).read_text()))
        names = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
        names |= {part for name in imported_by(path) for part in name.split(".")}
        assert not names & POSIX_ONLY, path


def modules_after(code):
    script = f"import sys\n{code}\nprint(*sys.modules)"
    return set(subprocess.check_output([sys.executable, "-c", script], text=True).split())


def test_the_runtime_never_imports_torch_or_the_plugin():
    loaded = modules_after(
        "import importlib, pkgutil, obb_runtime\n"
        "for module in pkgutil.walk_packages(obb_runtime.__path__, 'obb_runtime.'):\n"
        "    module.name.endswith('__main__') or importlib.import_module(module.name)"
    )
    assert "obb_runtime.inference.detector" in loaded
    assert not loaded & {"torch", "mmengine", "mmcv", "obb_plugins", "rasterio", "openvino"}


def test_the_command_starts_without_numpy():
    assert "numpy" not in modules_after("import obb_runtime.cli")


@pytest.mark.parametrize("code", ["from obb_runtime import Detector", "main(['check', '.'])"])
def test_missing_opencv_gives_the_install_command(code):
    script = f"import sys; sys.modules['cv2'] = None; from obb_runtime.cli import main; {code}"
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert result.stderr.endswith('pip install ".[deploy]"\n')
