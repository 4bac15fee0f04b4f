import importlib

from helpers import ROOT

FOLDER = ROOT / "tools" / "benchmark"
NEED_PEERS = ("peer_", "real_clip")


def test_every_benchmark_still_imports(monkeypatch):
    monkeypatch.syspath_prepend(FOLDER)
    names = [path.stem for path in FOLDER.glob("*.py") if not path.stem.startswith(NEED_PEERS)]
    assert len([importlib.import_module(name) for name in names]) > 10
