from helpers import found, quads

from obb_runtime.results.dota import class_file_name
from obb_runtime.results.table import table_rows


def test_rows_keep_text_as_text_and_headings_in_range():
    pair = found(quads((0, 0, 4, 2, -0.01), (0, 0, 4, 2, 30)), has_front=[True, False])
    rows = list(table_rows("@a.jpg", pair, ["=1+1"]))
    assert [(*row[:2], row[-1]) for row in rows] == [
        ("'@a.jpg", "'=1+1", "0.0"),
        ("'@a.jpg", "'=1+1", ""),
    ]
    assert class_file_name("../a b") == "Task1_..%2Fa-b.txt"
