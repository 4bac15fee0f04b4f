import pytest
from helpers import contents, put

from obb_runtime import InputError
from obb_runtime.utils.door import Door, file_door


def write(folder, files, overwrite=True, command="predict", **options):
    with Door(folder, command, overwrite, **options) as door:
        for name, text in files.items():
            put(door.draft / name, text)


def texts(folder):
    return {path.relative_to(folder).as_posix(): data for path, data in contents(folder).items()}


def test_a_new_run_takes_the_place_of_the_last_and_of_nothing_else(tmp_path):
    write(tmp_path, {"a.csv": "1", "drawn/old.jpg": "1"})
    write(tmp_path, {"other.csv": "1"}, command="track")
    put(tmp_path / "notes.txt", "mine")
    with pytest.raises(InputError, match="not empty"):
        write(tmp_path, {"a.csv": "2"}, overwrite=False)
    write(tmp_path, {"a.csv": "2"})
    assert texts(tmp_path) == {"a.csv": b"2", "notes.txt": b"mine", "other.csv": b"1"}
    assert not (tmp_path / "drawn").exists()


@pytest.mark.parametrize("name", ["a.json", "b.json"])
def test_an_edited_file_and_a_strangers_are_never_replaced(tmp_path, name):
    write(tmp_path, {"a.json": "1"})
    put(tmp_path / name, "corrected")
    before = contents(tmp_path)
    with pytest.raises(InputError, match=f"{name}: not written by this command, or changed"):
        write(tmp_path, {"a.json": "2", "b.json": "2"})
    assert contents(tmp_path) == before


def test_a_file_edited_during_the_run_stays_and_so_does_the_work(tmp_path):
    write(tmp_path, {"a.csv": "1"})
    with pytest.raises(InputError), Door(tmp_path, "predict", True, names=["a.csv"]) as door:
        put(door.draft / "a.csv", "2")
        put(tmp_path / "a.csv", "corrected")
    assert texts(tmp_path) == {"a.csv": b"corrected", "unfinished/a.csv": b"2"}


def test_a_failure_keeps_both_runs_until_one_is_whole(tmp_path):
    write(tmp_path, {"a.csv": "whole"})
    with pytest.raises(OSError), Door(tmp_path, "predict", True, names=["a.csv"]) as door:
        put(door.draft / "a.csv", "half")
        raise OSError
    assert texts(tmp_path) == {"a.csv": b"whole", "unfinished/a.csv": b"half"}
    write(tmp_path, {"a.csv": "better"})
    assert texts(tmp_path) == {"a.csv": b"better"}


def test_a_second_run_is_refused_while_the_first_writes(tmp_path):
    with Door(tmp_path, "track", False) as door:
        put(door.draft / "a.csv", "first")
        with pytest.raises(InputError, match="another obb command"):
            write(tmp_path, {"a.csv": "second"})
    assert texts(tmp_path) == {"a.csv": b"first"}


def test_inputs_are_never_replaced_even_if_we_wrote_them(tmp_path):
    write(tmp_path, {"images/a.jpg": "1"})
    for source in (tmp_path / "images", tmp_path / "images/a.jpg"):
        with pytest.raises(InputError, match="input"):
            write(tmp_path, {"images/a.jpg": "2"}, inputs=[source])
    assert texts(tmp_path) == {"images/a.jpg": b"1"}


def test_one_file_needs_overwrite_and_leaves_its_neighbours(tmp_path):
    put(tmp_path / "neighbour", "mine")
    for text, overwrite in (("1", False), ("2", True)):
        with file_door(tmp_path / "site.yaml", overwrite, []) as door:
            put(door.draft / "site.yaml", text)
    with pytest.raises(InputError, match="exists"), file_door(tmp_path / "site.yaml", False, []):
        pass
    assert texts(tmp_path) == {"neighbour": b"mine", "site.yaml": b"2"}


def test_a_receipt_cannot_name_a_file_outside_its_folder(tmp_path):
    put(tmp_path / "out/.obb/predict.json", '{"../mine.txt": "0"}')
    with pytest.raises(InputError, match="is damaged"):
        write(tmp_path / "out", {"a.csv": "1"})
