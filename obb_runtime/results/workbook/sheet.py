"""A worksheet that is filled row by row, in which text is never a formula."""

from collections.abc import Sequence
from typing import NamedTuple

from xlsxwriter import Workbook
from xlsxwriter.utility import xl_range, xl_rowcol_to_cell

A4, NARROWEST, WIDEST = 9, 9, 90


class Formula(NamedTuple):
    text: str
    value: float  # for viewers that do not calculate


class Share(float):
    """Shown as a percentage."""


type Cell = str | float | Formula | None


class Sheet:
    def __init__(self, book: Workbook, name: str) -> None:
        self.sheet, self.row = book.add_worksheet(name), 0
        self.sheet.set_paper(A4)
        self.sheet.set_landscape()
        self.sheet.fit_to_pages(1, 0)
        self._widths: dict[int, int] = {}
        self._share = book.add_format({"num_format": "0%"})
        self._styles = {
            "plain": book.add_format({"text_wrap": True, "valign": "top"}),
            "title": book.add_format({"bold": True, "font_size": 13}),
            "note": book.add_format({"italic": True}),
            "header": book.add_format({"bold": True, "bottom": 1, "bg_color": "#EEF2F7"}),
            "total": book.add_format({"bold": True, "top": 1}),
        }

    def begin(self, title: str, note: str, header: Sequence[str]) -> None:
        for style, text in (("title", title), ("note", note)):
            self.sheet.write_string(self.row, 0, text, self._styles[style])
            self.row += 1
        self.sheet.repeat_rows(self.row)
        self.add(header, "header")
        self.sheet.freeze_panes(self.row, 0)

    def add(self, cells: Sequence[Cell], style: str = "plain") -> None:
        look = self._styles[style]
        for column, cell in enumerate(cells):
            if isinstance(cell, Formula):
                self.sheet.write_formula(self.row, column, cell.text, look, cell.value)
            elif isinstance(cell, str):
                self.sheet.write_string(self.row, column, cell, look)
                if (width := min(len(cell) + 2, WIDEST)) > self._widths.get(column, NARROWEST):
                    self._widths[column] = width
                    self.sheet.set_column(column, column, width)
            elif cell is not None:
                own = self._share if isinstance(cell, Share) else look
                self.sheet.write_number(self.row, column, cell, own)
        self.row += 1

    def across(self, first: int, count: int) -> str:
        """The range of so many cells in the next row."""
        return xl_range(self.row, first, self.row, first + count - 1)

    def above(self, column: int, first_row: int) -> str:
        return xl_range(first_row, column, self.row - 1, column)

    def cell(self, column: int, row: int | None = None) -> str:
        return xl_rowcol_to_cell(self.row if row is None else row, column)
