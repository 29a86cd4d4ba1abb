"""Finding the table in a file: its separator or its sheets, its header, and its rows."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Mapping
from contextlib import suppress
from itertools import islice, pairwise

from msgspec import Struct

from chargen.formats.spreadsheet import grids
from chargen.formats.spreadsheet.cells import COLUMNS
from chargen.formats.spreadsheet.grids import MOST_BYTES, MOST_COLUMNS, MOST_ROWS
from chargen.formats.spreadsheet.layout import Header, Layout
from chargen.formats.spreadsheet.rows import Row
from chargen.formats.spreadsheet.sheets import Sheet
from chargen.formats.spreadsheet.vocabulary import KIND_WORDS
from chargen.rules.homebrew.naming import near_miss
from chargen.rules.refusal import Refusal
from chargen.rules.words import fold

MOST_TITLE_ROWS, MOST_NOTES = 30, 50
HEADER_WITHIN = 50_000
HEADINGS = {word: column for column in COLUMNS for word in (column, column.removesuffix("s"))} | {
    "type": "kind",
    "prerequisites": "requires",
    "requirements": "requires",
}


class Scheme(Struct, frozen=True):
    """What a table lists. `headings` and `kinds` give our word for each that people write."""

    noun: str
    columns: tuple[str, ...]
    headings: Mapping[str, str]
    needed: tuple[str, ...]
    kinds: Mapping[str, str]


TEMPLATES = Scheme("templates", COLUMNS, HEADINGS, ("Name", "Kind"), KIND_WORDS)


class Table(Struct, frozen=True):
    """`ignored` are the headings that are not ours. `notes` say what else was left out or assumed."""

    rows: list[Row]
    ignored: list[str]
    notes: list[str] = []


def column_of(heading: str, scheme: Scheme) -> str:
    return heading and scheme.headings.get(re.sub(r"^[\W_]+|[\W_]+$", "", fold(heading[:40])), "")


def _columns(cells: list[str], scheme: Scheme) -> set[str]:
    return {column_of(cell, scheme) for cell in cells[:MOST_COLUMNS]} - {""}


def _is_header(cells: list[str], scheme: Scheme, kind: str = "") -> bool:
    """It has three of our headings, or both that are needed. A sheet's name can stand for its Kind."""
    columns = _columns(cells, scheme)
    kindless = bool(kind) or "Kind" not in scheme.needed
    return len(columns) >= 3 or columns == {"name", "kind"} or (kindless and {"name"} < columns)


def _kind_of(sheet: Sheet, scheme: Scheme) -> str:
    return scheme.kinds.get(fold(sheet.name), "")


def _header(layout: Layout, number: int, scheme: Scheme) -> Header:
    place, cells, sheet = f"{layout.label} {number}", layout.cells[number], layout.sheet
    if any(cells[MOST_COLUMNS:]):
        raise Refusal(f"{place}: there are too many columns; the limit is {MOST_COLUMNS}.")
    width = min(len(cells), MOST_COLUMNS)
    headings = layout.filled_down(number, width)
    columns = [column_of(heading, scheme) for heading in headings]
    absent = [column.title() for column in scheme.columns if column not in columns]
    for heading, column in zip(headings, columns, strict=True):
        if column and columns.count(column) > 1:
            raise Refusal(f"{place}: two columns are headed {column.title()}; remove or rename one.")
        if not column and (like := near_miss(heading[:40], absent)):
            raise Refusal(f"{place}: no column '{heading}'; did you mean '{like}'?")
    kind = _kind_of(sheet, scheme) if "Kind" in absent else ""
    for needed in ("Name",) if kind else scheme.needed:
        if needed in absent:
            raise Refusal(f"{place}: the header has no column {needed}; add one.")
    # A heading that is merged over several columns heads them all.
    spread = [layout.shown(number, at) for at in range(width)]
    return Header(spread, [column_of(heading, scheme) for heading in spread], kind, scheme.kinds)


def _headers(layout: Layout, scheme: Scheme) -> dict[int, Header]:
    """The first may stand under a title. A later one begins another table, which needs a Name and a Kind."""
    kind, headers = _kind_of(layout.sheet, scheme), dict[int, Header]()
    for count, (number, cells) in enumerate(layout.sheet.rows):
        if not headers and count == MOST_TITLE_ROWS:
            break
        begins = {"name", "kind"} <= _columns(cells, scheme) if headers else _is_header(cells, scheme, kind)
        if begins:
            headers[number] = _header(layout, number, scheme)
    return headers


def _read(layout: Layout, headers: dict[int, Header]) -> None:
    numbers, first = list(layout.cells), min(headers)
    # Sorting a sheet can carry its header down among the templates.
    above = [number for number in numbers if number < first and headers[first].fits(layout.cells[number])]
    layout.read(headers[first], above)
    for top, end in pairwise([*headers, numbers[-1] + 1]):
        layout.read(headers[top], numbers[bisect_right(numbers, top) : bisect_left(numbers, end)])


def _read_headless(layout: Layout, others: list[tuple[str, Header]]) -> None:
    """A list that runs on to another sheet seldom has its header again."""
    sheet = layout.sheet
    for name, header in others:
        if fitting := [number for number, cells in sheet.rows if header.fits(cells)]:
            layout.notes.append(f"Sheet '{sheet.name}' has no header, so it is read with that of '{name}'.")
            layout.read(header, (number for number in layout.cells if number >= fitting[0]))
            return
    if sheet.hidden:
        layout.notes.append(f"Sheet '{sheet.name}' is hidden, and is left out.")
    elif sheet.rows:
        layout.notes.append(f"Sheet '{sheet.name}' has no header row, and is left out.")


def _sheets(data: bytes, filename: str, scheme: Scheme) -> list[Sheet]:
    if filename.lower().endswith((".xls", ".ods", ".numbers")):
        raise Refusal("Volant reads CSV and xlsx. Save the spreadsheet as one of those.")
    if data.startswith(b"PK\x03\x04") or filename.lower().endswith(".xlsx"):
        return grids.read_sheets(data)
    text = grids.text_of(data)
    for separator in grids.SEPARATORS:
        found = False
        with suppress(Refusal):
            top = islice(grids.text_grid(text[:HEADER_WITHIN], separator), MOST_TITLE_ROWS)
            found = any(_is_header(cells, scheme) for _, cells in top)
        if found:
            return [Sheet(list(grids.text_grid(text, separator)))]
    return []


def read_table(data: bytes, filename: str, scheme: Scheme = TEMPLATES) -> Table:
    if len(data) > MOST_BYTES:
        raise Refusal(f"The file is too large: the limit is {MOST_BYTES // 10**6} MB.")
    if not data.strip():
        raise Refusal("The file is empty.")
    sheets = _sheets(data, filename, scheme)
    several = sum(not sheet.hidden for sheet in sheets) > 1
    layouts = [Layout(sheet, f"Sheet '{sheet.name}', row" if several else "Row") for sheet in sheets]
    found = [(layout, _headers(layout, scheme)) for layout in layouts]
    headers = [(layout.sheet.name, header) for layout, own in found for header in own.values()]
    if not headers:
        headings = ", ".join(column.title() for column in scheme.columns)
        raise Refusal(
            f"The file has no header row. Above the {scheme.noun} it needs the headings {headings}."
        )
    # Each sheet with no header tries that of the nearest sheet before it first.
    nearest = [(layout.sheet.name, own[max(own)]) for layout, own in found if own]
    rows: list[Row] = []
    for layout, own in found:
        if own:
            _read(layout, own)
            nearest.insert(0, (layout.sheet.name, own[max(own)]))
        else:
            _read_headless(layout, nearest)
        rows += layout.rows
        if len(rows) > MOST_ROWS:
            raise Refusal(f"The file has too many rows: the limit is {MOST_ROWS}.")
    ignored = (
        heading[:40]
        for _, header in headers
        for heading, column in zip(header.headings, header.columns, strict=True)
        if heading and not column
    )
    notes = [note for layout in layouts for note in layout.notes]
    return Table(rows, list(dict.fromkeys(ignored)), notes[:MOST_NOTES])
