"""Rows of a text label file, as people and spreadsheets save them."""

import re
from collections.abc import Iterator
from itertools import islice, takewhile
from pathlib import Path

from obb_runtime.errors import InputError
from obb_runtime.utils.reading import read_text

# DOTA's largest label file is under 2 MB. Reading a row takes nearly 1 kB of memory.
MAX_TEXT_BYTES, MAX_LINES = 32 * 2**20, 1_000_000
NUMBER = re.compile(r"[-+]?(\d+(\.\d*)?|\.\d+)([eE][-+]?\d+)?")
DECIMAL_COMMA = re.compile(r"[-+]?\d+,\d+([eE][-+]?\d+)?")
QUOTED_DECIMAL_COMMA = re.compile(r'"([-+]?\d+),(\d+)"')
EMPTY = "(empty)"  # stands in a row for a cell with no value
EMPTY_CELL = re.compile(r"(?<=\d)([,;|])(?=\1+[-+.\d])")
# A spreadsheet's errors, such as #DIV/0! and #N/A, start like a remark.
REMARK = re.compile(r"\s*#(?![A-Z/0]+[!?]|N/A)")
# A title may hold a date or a count, but a row of coordinates that was cut short is no title.
MOST_NUMBERS_IN_A_TITLE = 3

# A place such as "line 3", and the fields there.
Row = tuple[str, list[str]]


def split_fields(line: str) -> list[str]:
    """Fields parted by spaces, tabs, semicolons, bars or commas, with any quotes taken off."""
    if '"' in line:
        line = QUOTED_DECIMAL_COMMA.sub(r"\1.\2", line).replace('"', "")
    if ",," in line or ";;" in line or "||" in line:  # or the numbers after it would move along
        line = EMPTY_CELL.sub(rf"\1{EMPTY}", line)
    fields = line.replace(";", " ").replace("|", " ").split()
    if "," not in line:
        return fields
    if len(fields) >= 5 and all("," not in f or DECIMAL_COMMA.fullmatch(f) for f in fields):
        return [field.replace(",", ".") for field in fields]
    return " ".join(fields).replace(",", " ").split()


def read_rows(path: Path) -> tuple[list[str], Iterator[Row]]:
    text = read_text(path, MAX_TEXT_BYTES)
    if max(text.count("\n"), text.count("\r")) > MAX_LINES:
        raise InputError(f"{path}: over the limit of {MAX_LINES:,} lines. Split it.")
    return parse_rows(text)


def parse_rows(text: str) -> tuple[list[str], Iterator[Row]]:
    """The header lines of a text, and the place and fields of each row below them.

    Rows are split one at a time, since their fields take twenty times the memory of the text.
    """
    lines = text.splitlines()
    header = list(takewhile(_is_title, lines))
    numbered = islice(enumerate(lines, 1), len(header), None)
    rows = (
        (f"line {number}", fields)
        for number, line in numbered
        if not REMARK.match(line) and (fields := split_fields(line))
    )
    return [line for line in header if line.strip() and not REMARK.match(line)], rows


def _is_title(line: str) -> bool:
    if REMARK.match(line):
        return True
    numeric = [bool(NUMBER.fullmatch(field)) for field in split_fields(line)]
    return not any(numeric[:1]) and sum(numeric) <= MOST_NUMBERS_IN_A_TITLE
