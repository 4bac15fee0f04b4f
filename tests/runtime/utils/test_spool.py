import numpy as np

from obb_runtime.utils import spool


def test_a_spool_gives_back_what_went_in_and_holds_little(tmp_path, random, monkeypatch):
    monkeypatch.setattr(spool, "ROWS_IN_MEMORY", 100)
    store, keys = spool.Spool(tmp_path / "rows", np.dtype(int)), random.integers(0, 7, 3000)
    for part in np.split(np.arange(3000), 150):
        store.add(keys[part], part)
        assert sum(map(len, store._rows)) <= 100
    assert {key: np.concatenate(list(store[key])).tolist() for key in store} == {
        key: np.flatnonzero(keys == key).tolist() for key in range(7)
    }
