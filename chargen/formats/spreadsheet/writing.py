"""The templates on offer, or any other list, as CSV or xlsx."""

import csv
import io
import re
from collections.abc import Container, Iterable, Mapping, Sequence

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


def grid_of(columns: Sequence[str], rows: Iterable[Mapping[str, str]]) -> list[list[str]]:
    return [
        [column.title() for column in columns],
        *([guarded(row[each]) for each in columns] for row in rows),
    ]


def csv_of(grid: list[list[str]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(grid)
    # Without the byte-order mark, Excel reads it in the machine's own encoding.
    return text.getvalue().encode("utf-8-sig")


def xlsx_of(grid: list[list[str]], title: str, widths: Sequence[int], numbers: Container[str]) -> bytes:
    """`numbers` are the columns whose cells are not text."""
    book = openpyxl.Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = title, "B2"
    bold, wrapped = Font(bold=True), Alignment(vertical="top", wrap_text=True)
    for number, row in enumerate(grid, 1):
        for at, (heading, text) in enumerate(zip(grid[0], row, strict=True), 1):
            is_number = heading.lower() in numbers
            cell = sheet.cell(number, at, int(text) if is_number and text.isdigit() else text or None)
            cell.alignment = wrapped
            if not is_number:
                # In a text cell, what the GM types there later stays text too.
                cell.number_format = "@"
            if number == 1:
                cell.font = bold
    for at, width in enumerate(widths, 1):
        sheet.column_dimensions[get_column_letter(at)].width = width
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _grid(rules: OwnRules) -> list[list[str]]:
    templates = (template for kind in KINDS for template in rules.catalogue.of_kind(kind))
    return grid_of(COLUMNS, map(Scribe(rules).cells, templates))


def as_csv(rules: OwnRules) -> bytes:
    return csv_of(_grid(rules))


def as_xlsx(rules: OwnRules) -> bytes:
    return xlsx_of(_grid(rules), "Templates", WIDTHS, ["cost"])
