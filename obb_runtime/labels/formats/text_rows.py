"""Rows of a text label file, as people and spreadsheets save them."""

import re
from collections.abc import Iterator

NUMBER = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?")
DECIMAL_COMMA = re.compile(r"[-+]?\d+,\d+([eE][-+]?\d+)?")
QUOTED_DECIMAL_COMMA = re.compile(r'"([-+]?\d+),(\d+)"')
# A title may hold a date or a count, but a row of coordinates that was cut short is no title.
MOST_NUMBERS_IN_A_TITLE = 3

# A place such as "line 3", and the fields there.
Row = tuple[str, list[str]]


def split_fields(line: str) -> list[str]:
    """Fields parted by spaces, tabs, semicolons, bars or commas, with any quotes taken off."""
    if '"' in line:
        line = QUOTED_DECIMAL_COMMA.sub(r"\1.\2", line).replace('"', "")
    fields = line.replace(";", " ").replace("|", " ").split()
    if "," not in line:
        return fields
    if len(fields) >= 5 and all("," not in f or DECIMAL_COMMA.fullmatch(f) for f in fields):
        return [field.replace(",", ".") for field in fields]
    return " ".join(fields).replace(",", " ").split()


def parse_rows(text: str) -> tuple[list[str], list[Row]]:
    """The header lines of a text, and the place and fields of each row below them."""
    header: list[str] = []
    rows: list[Row] = []
    for number, line in _lines(text):
        fields = split_fields(line)
        if not rows and _is_title(fields):
            header.append(line)
        elif fields:
            rows.append((f"line {number}", fields))
    return header, rows


def _lines(text: str) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(text.splitlines(), 1):
        if not line.lstrip().startswith("#"):
            yield number, line


def _is_title(fields: list[str]) -> bool:
    numeric = [bool(NUMBER.fullmatch(field)) for field in fields]
    return not any(numeric[:1]) and sum(numeric) <= MOST_NUMBERS_IN_A_TITLE
