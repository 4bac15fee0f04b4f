import av
from films import add_sound, film
from helpers import blank, put
from PIL import Image

from obb_runtime.media import listing
from obb_runtime.media.listing import list_sources


def kinds(*sources):
    return {file.name: file.is_video for file in list_sources(*sources)}


def test_a_folder_gives_its_videos_whatever_their_suffix_and_nothing_else(tmp_path):
    videos = {"a.flv": "flv", "b.3gp": "3gp", "c.asf": "asf", "d.xyz": "h264", "e": "mpegts"}
    for name, form in {**videos, "preview.lrf": "mp4"}.items():
        film(tmp_path / name, 5, form=form)
    for name in ("labels.txt", "notes.nfo", "README"):
        put(tmp_path / name, "The camera stood on the bridge.\n" * 200)
    with av.open(tmp_path / "voice.3gp", "w") as out:
        add_sound(out, 1)()
    Image.new("RGB", (9, 9)).save(tmp_path / "mask.ppm")
    blank(tmp_path / "photo.jpg")
    wanted = {**dict.fromkeys(videos, True), "photo.jpg": False}
    assert kinds(tmp_path) == kinds(tmp_path / "*") == wanted


def test_a_named_file_is_told_by_its_content(tmp_path):
    videos = [film(tmp_path / name, 5, form="mp4") for name in ("a.txt", "b.jpg")]
    still = blank(tmp_path / "c.jpg").rename(tmp_path / "c.jfif")
    assert kinds(*videos, still) == {"a.txt": True, "b.jpg": True, "c.jfif": False}


def test_a_folder_of_other_files_is_not_opened_one_by_one(tmp_path, monkeypatch):
    for number in range(200):
        put(tmp_path / f"{number}.bin", b"\0")
        put(tmp_path / f"{number}.txt", "")
    blank(tmp_path / "a.png")
    monkeypatch.setattr(listing, "holds_video", (opened := []).append)
    assert kinds(tmp_path) == {"a.png": False} and len(opened) == listing.MOST_MISSES
