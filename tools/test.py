"""MMRotate's testing script, with the same arguments. The config loads the plugin."""

import runpy
from importlib.resources import files

if __name__ == "__main__":
    runpy.run_path(str(files("mmrotate") / ".mim" / "tools" / "test.py"), run_name="__main__")
