import subprocess
import sys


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
    assert not loaded & {"torch", "mmengine", "mmcv", "obb_plugins", "rasterio"}


def test_the_command_starts_without_numpy():
    assert "numpy" not in modules_after("import obb_runtime.cli")
