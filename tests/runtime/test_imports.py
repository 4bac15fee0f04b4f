"""The direction of imports."""

import ast
import subprocess
import sys

import pytest
from helpers import ROOT

# A part may import itself and those before it. Loose modules that are not named come first.
LAYERS = [
    "obb_runtime", "obb_runtime.formats", "obb_runtime.sources", "obb_runtime.traffic.site",
    "obb_runtime.results", "obb_runtime.scoring", "obb_runtime.charts", "obb_runtime.check",
    "obb_runtime.detector", "obb_runtime.scale_check", "obb_runtime.predict", "obb_runtime.traffic",
    "obb_runtime.scenes", "obb_runtime.cli", "obb_plugins.host", "obb_plugins.structures",
    "obb_plugins.datasets", "obb_plugins.models", "obb_plugins.evaluation", "obb_plugins.engine",
    "obb_plugins.export", "obb_plugins.training", "obb_plugins",
]  # fmt: skip
ALIASES = dict.fromkeys(
    ("obb_runtime.traffic.lens", "obb_runtime.traffic.ground_pictures"), "obb_runtime.traffic.site"
)
POSIX_ONLY = {"fcntl", "grp", "pwd", "resource", "termios", "fork", "getuid", "sched_getaffinity"}
SOURCES = sorted(path.relative_to(ROOT) for path in ROOT.glob("obb_*/**/*.py"))


def layer(module):
    owners = [name for name in LAYERS if f"{ALIASES.get(module, module)}.".startswith(f"{name}.")]
    return LAYERS.index(max(owners, key=len))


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
        if name.startswith("obb_")
        and path.parts != ("obb_runtime", "__init__.py")
        and layer(name.rsplit(".", 1)[0] if name.rsplit(".", 1)[0] in ALIASES else name)
        > layer(".".join(path.with_suffix("").parts))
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
    assert "obb_runtime.detector" in loaded
    assert not loaded & {"torch", "mmengine", "mmcv", "obb_plugins", "rasterio", "openvino"}


def test_the_command_starts_without_numpy():
    assert "numpy" not in modules_after("import obb_runtime.cli")


@pytest.mark.parametrize("code", ["from obb_runtime import Detector", "main(['check', '.'])"])
def test_missing_opencv_gives_the_install_command(code):
    script = f"import sys; sys.modules['cv2'] = None; from obb_runtime.cli import main; {code}"
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert result.stderr.endswith('pip install ".[deploy]"\n')
