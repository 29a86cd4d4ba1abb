"""The templates on offer as CSV or xlsx."""

import csv
import io
import re

import openpyxl
from openpyxl.styles import Alignment, Font
from openpyxl.utils import get_column_letter

from chargen.formats.spreadsheet.cells import COLUMNS, Scribe
from chargen.rules.catalogue import KINDS
from chargen.rules.homebrew.own import OwnRules

WIDTHS = (26, 16, 6, 28, 12, 46, 18, 10, 80)
# Apostrophes already there count too, so that taking one off again is always right.
_FORMULA = re.compile(r"'*[=+\-@#＝＋－＠]")


def guarded(cell: str) -> str:
    """An apostrophe keeps a cell text, even when a workbook is later saved as CSV."""
    return f"'{cell}" if _FORMULA.match(cell.lstrip()) else cell


def unguarded(cell: str) -> str:
    return cell.removeprefix("'") if _FORMULA.match(cell) else cell


def _grid(rules: OwnRules) -> list[list[str]]:
    scribe = Scribe(rules)
    rows = (scribe.cells(template) for kind in KINDS for template in rules.catalogue.of_kind(kind))
    return [
        [column.title() for column in COLUMNS],
        *([guarded(row[each]) for each in COLUMNS] for row in rows),
    ]


def as_csv(rules: OwnRules) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(_grid(rules))
    # Without the byte-order mark, Excel reads it in the machine's own encoding.
    return text.getvalue().encode("utf-8-sig")


def as_xlsx(rules: OwnRules) -> bytes:
    book = openpyxl.Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = "Templates", "B2"
    bold, wrapped = Font(bold=True), Alignment(vertical="top", wrap_text=True)
    for number, row in enumerate(_grid(rules), 1):
        for at, (column, text) in enumerate(zip(COLUMNS, row, strict=True), 1):
            cell = sheet.cell(number, at, int(text) if column == "cost" and text.isdigit() else text or None)
            cell.alignment = wrapped
            if column != "cost":
                # In a text cell, what the GM types there later stays text too.
                cell.number_format = "@"
            if number == 1:
                cell.font = bold
    for at, width in enumerate(WIDTHS, 1):
        sheet.column_dimensions[get_column_letter(at)].width = width
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()
