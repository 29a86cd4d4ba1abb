"""Finding the table in a file: its separator or its sheets, its header, and its rows."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice, zip_longest

from msgspec import Struct

from chargen.formats.spreadsheet import grids
from chargen.formats.spreadsheet.cells import COLUMNS
from chargen.formats.spreadsheet.grids import MOST_BYTES, MOST_COLUMNS, MOST_ROWS, Grid
from chargen.formats.spreadsheet.rows import Row
from chargen.formats.spreadsheet.writing import unguarded
from chargen.rules.homebrew.naming import near_miss
from chargen.rules.refusal import Refusal
from chargen.rules.words import fold

MOST_TITLE_ROWS = 30
HEADER_WITHIN = 50_000
HEADINGS = {word: column for column in COLUMNS for word in (column, column.removesuffix("s"))} | {
    "type": "kind",
    "prerequisites": "requires",
    "requirements": "requires",
}


class Table(Struct, frozen=True):
    rows: list[Row]
    ignored: list[str]


def _column(heading: str) -> str:
    return HEADINGS.get(re.sub(r"^[\W_]+|[\W_]+$", "", fold(heading[:40])), "")


def _header(grid: Grid) -> tuple[int, list[str]] | None:
    """The first row with three of our headings, or with both that are needed. The grid goes on after it."""
    for number, cells in islice(grid, MOST_TITLE_ROWS):
        columns = set(map(_column, cells[:MOST_COLUMNS])) - {""}
        if len(columns) >= 3 or columns == {"name", "kind"}:
            return number, cells
    return None


def _columns(place: str, headings: list[str]) -> list[str]:
    if any(headings[MOST_COLUMNS:]):
        raise Refusal(f"{place}: there are too many columns; the limit is {MOST_COLUMNS}.")
    columns = [_column(heading) for heading in headings[:MOST_COLUMNS]]
    absent = [column.title() for column in COLUMNS if column not in columns]
    for heading, column in zip(headings, columns, strict=False):
        if column and columns.count(column) > 1:
            raise Refusal(f"{place}: two columns are headed {column.title()}; remove or rename one.")
        if not column and (like := near_miss(heading[:40], absent)):
            raise Refusal(f"{place}: no column '{heading}'; did you mean '{like}'?")
    for needed in ("Name", "Kind"):
        if needed in absent:
            raise Refusal(f"{place}: the header has no column {needed}; add one.")
    return columns


def _table(grid: Grid, label: str) -> Table | None:
    if (header := _header(grid)) is None:
        return None
    number, headings = header
    columns = _columns(f"{label} {number}", headings)
    width = max(at for at, heading in enumerate(headings, 1) if heading)
    rows = []
    for number, cells in grid:
        if cells == headings:
            continue
        if stray := next(filter(None, cells[width:]), ""):
            raise Refusal(
                f"{label} {number}: '{stray[:40]}' lies past the last column; "
                "give its column a heading, or put double quotes round a cell that holds a comma."
            )
        padded = zip_longest(columns, cells[: len(columns)], fillvalue="")
        rows.append(Row(f"{label} {number}", {column: unguarded(cell) for column, cell in padded if column}))
    return Table(
        rows, [each[:40] for each, column in zip(headings, columns, strict=False) if each and not column]
    )


def _tables(data: bytes, filename: str) -> Iterator[Table | None]:
    if filename.lower().endswith((".xls", ".ods", ".numbers")):
        raise Refusal("Volant reads CSV and xlsx. Save the spreadsheet as one of those.")
    if data.startswith(b"PK\x03\x04") or filename.lower().endswith(".xlsx"):
        sheets = grids.sheet_grids(data)
        for name, grid in sheets.items():
            yield _table(grid, f"Sheet '{name}', row" if len(sheets) > 1 else "Row")
        return
    text = grids.text_of(data)
    for separator in grids.SEPARATORS:
        found = None
        with suppress(Refusal):
            found = _header(grids.text_grid(text[:HEADER_WITHIN], separator))
        if found:
            yield _table(grids.text_grid(text, separator), "Row")
            return


def read_table(data: bytes, filename: str) -> Table:
    if len(data) > MOST_BYTES:
        raise Refusal(f"The file is too large: the limit is {MOST_BYTES // 10**6} MB.")
    if not data.strip():
        raise Refusal("The file is empty.")
    tables = [table for table in _tables(data, filename) if table]
    if not tables:
        headings = ", ".join(column.title() for column in COLUMNS)
        raise Refusal(f"The file has no header row. Above the templates it needs the headings {headings}.")
    rows = [row for table in tables for row in table.rows]
    if len(rows) > MOST_ROWS:
        raise Refusal(f"The file has too many rows: the limit is {MOST_ROWS}.")
    return Table(rows, list(dict.fromkeys(heading for table in tables for heading in table.ignored)))
