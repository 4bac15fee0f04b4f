"""Lets `mim train mmrotate` find onedl-mmrotate, since mim goes by the distribution's name."""

import sysconfig
from importlib.metadata import version
from pathlib import Path

fork_version = version("onedl-mmrotate")
alias = Path(sysconfig.get_path("purelib")) / f"mmrotate-{fork_version}.dist-info"
alias.mkdir(exist_ok=True)
# METADATA alone: given a RECORD, mim would take this folder for the package.
(alias / "METADATA").write_text(
    f"Metadata-Version: 2.1\nName: mmrotate\nVersion: {fork_version}\n"
    "Requires-Dist: onedl-mmrotate\n"
)
