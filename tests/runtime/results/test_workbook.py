import shutil
import subprocess
from collections import Counter

import openpyxl
import pytest
import yaml
from helpers import csv_rows, obb, put

NAMES = {"east": "=1+1", "north": "*", "west": "@west", "south": "010"}


@pytest.fixture
def counted(exact_survey, tmp_path):
    fields = yaml.safe_load((exact_survey / "kept/site.yaml").read_text())
    for arm in fields["arms"]:
        arm["name"] = NAMES[arm["name"]]
    site = put(tmp_path / "site.yaml", yaml.safe_dump(fields))
    obb("count", exact_survey, "--site", site, "--out", tmp_path / "count")
    return tmp_path / "count"


def rows_of(book, name):
    header, *rows = book[name].iter_rows(min_row=3, values_only=True)
    return [dict(zip(header, row)) for row in rows]


def test_names_stay_text_and_totals_are_formulas(counted):
    sheet = openpyxl.load_workbook(counted / "counts.xlsx")["Turns"]
    assert (sheet["A4"].value, sheet["A4"].data_type) == ("=1+1", "s")
    assert {cell.data_type for cell in sheet[sheet.max_row][6:]} == {"f"}
    rows = rows_of(sheet.parent, "Turns")
    assert len(rows) == 16 * (6 + 1) + 1  # every movement has every interval, zeros and all
    assert {row["Movement"] for row in rows[:-1]} == {"left", "through", "right", "U-turn"}


def test_libreoffice_recalculates_the_totals_of_the_csv_files(counted, tmp_path):
    office = shutil.which("soffice") or pytest.skip("needs LibreOffice")
    stored = openpyxl.load_workbook(counted / "counts.xlsx", data_only=True)
    book = openpyxl.load_workbook(counted / "counts.xlsx")
    book.save(tmp_path / "formulas.xlsx")  # which drops the stored values
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    words = "--headless", "--convert-to", "xlsx", "--outdir", tmp_path / "office"
    subprocess.run([office, profile, *words, tmp_path / "formulas.xlsx"], check=True)
    book = openpyxl.load_workbook(tmp_path / "office/formulas.xlsx", data_only=True)

    for sheet, table in (("Turns", "turns.csv"), ("Lines", "counts.csv")):
        wanted, total = Counter(), rows_of(book, sheet)[-1]
        for row in csv_rows(counted / table):
            wanted[row["class"]] += int(row["count"])
        assert {name: total[name] for name in wanted} == wanted and total["All"] == wanted.total()
        assert total["PCU"] == wanted.total() + wanted["truck"] + wanted["bus"] > total["All"]
    peak = rows_of(book, "Peak hour")[-1]
    assert (peak["From"], peak["Hour from here"], peak["Factor"]) == ("00:00:00", 82, 0.513)
    for sheet in stored:
        numbers = [
            [
                cell
                for row in one[sheet.title].values
                for cell in row
                if isinstance(cell, int | float)
            ]
            for one in (stored, book)
        ]
        assert numbers[0] == pytest.approx(numbers[1], abs=0.0011)
