"""A sheet's rows as the rows of a table, read as a person who looks at the sheet would read them."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from msgspec import Struct, field

from chargen.formats.spreadsheet.rows import Row
from chargen.formats.spreadsheet.sheets import Sheet
from chargen.formats.spreadsheet.vocabulary import KIND_WORDS
from chargen.formats.spreadsheet.writing import unguarded
from chargen.rules.refusal import Refusal
from chargen.rules.words import fold

LISTS = ("requires", "attributes", "skills", "edges")
ERRORS = ("#REF!", "#NAME?", "#VALUE!", "#DIV/0!", "#NUM!", "#NULL!", "#SPILL!", "#ERROR!")


class Header(Struct, frozen=True):
    """`columns` has our name for each heading, or nothing. `kind` is for a sheet that is named for one."""

    headings: list[str]
    columns: list[str]
    kind: str = ""
    kinds: Mapping[str, str] = field(default_factory=lambda: KIND_WORDS)

    @property
    def width(self) -> int:
        return max(at for at, heading in enumerate(self.headings, 1) if heading)

    def fits(self, cells: Sequence[str]) -> bool:
        """They are plainly a template under these headings."""
        named = dict(zip(self.columns, cells, strict=False))
        return bool(named.get("name")) and fold(named.get("kind", "")[:40]) in self.kinds


class Layout:
    """Gathers a sheet's `rows`, with `notes` on whatever is left out."""

    def __init__(self, sheet: Sheet, label: str) -> None:
        self.sheet, self.label, self.cells = sheet, label, dict(sheet.rows)
        self.rows: list[Row] = []
        self.notes: list[str] = []
        self._headless: set[int] = set()

    def shown(self, number: int, at: int) -> str:
        top, left = self.sheet.origin(number, at)
        return next(iter(self.cells.get(top, [])[left : left + 1]), "")

    def filled_down(self, number: int, width: int) -> list[str]:
        """A cell that is merged downward belongs to each of its rows."""
        return [
            self.shown(number, at) if self.sheet.origin(number, at)[1] == at else "" for at in range(width)
        ]

    def read(self, header: Header, numbers: Iterable[int]) -> None:
        name, kind = (
            header.columns.index(each) if each in header.columns else -1 for each in ("name", "kind")
        )
        # A name that is merged over several rows makes one template of them.
        templates = defaultdict(list)
        for number in numbers:
            if self.sheet.origin(number, name) == self.sheet.origin(number, kind) or (
                header.kind and self.sheet.origin(number, name) == self.sheet.origin(number, header.width - 1)
            ):
                heading = self.shown(number, name)[:40]
                self.notes.append(f"{self.label} {number}: '{heading}' is taken for a heading, and left out.")
            elif self.shown(number, name) != header.headings[name] or header.fits(self.cells[number]):
                self._check(header, number)
                templates[self.sheet.origin(number, name)].append(number)
        self.rows += [self._row(header, each) for each in templates.values()]
        read = {number for each in templates.values() for number in each}
        for number, at in self.sheet.uncalculated:
            if number in read and (column := "".join(header.columns[at : at + 1])):
                raise Refusal(
                    f"{self.label} {number}, column {column.title()}: its formula was saved with no result. "
                    "Open the file in a spreadsheet program and save it again."
                )

    def _check(self, header: Header, number: int) -> None:
        cells = self.cells[number]
        if stray := next(filter(None, cells[header.width :]), ""):
            raise Refusal(
                f"{self.label} {number}: '{stray[:40]}' lies past the last column; "
                "give its column a heading, or put double quotes round a cell that holds a comma."
            )
        for at, (heading, column, cell) in enumerate(
            zip(header.headings, header.columns, cells, strict=False)
        ):
            if cell and not heading and at not in self._headless:
                self._headless.add(at)
                self.notes.append(
                    f"{self.label} {number}: '{cell[:40]}' is in a column with no heading, which is left out."
                )
            if column in ("name", "description") and cell in ERRORS:
                raise Refusal(
                    f"{self.label} {number}, column {column.title()}: its formula failed, with {cell}."
                )

    def _row(self, header: Header, numbers: list[int]) -> Row:
        place = f"{self.label} {numbers[0]}"
        parts: dict[str, dict[tuple[int, int], str]] = {column: {} for column in header.columns if column}
        for number in numbers:
            for at, column in enumerate(header.columns):
                origin = self.sheet.origin(number, at)
                if column and origin[1] == at and (cell := self.shown(number, at)):
                    parts[column][origin] = unguarded(cell)
        cells = {"kind": header.kind}
        for column, each in parts.items():
            texts = list(each.values())
            if column not in (*LISTS, "description") and len(texts := list(dict.fromkeys(texts))) > 1:
                raise Refusal(
                    f"{place}, column {column.title()}: merged cells give this template both "
                    f"'{texts[0][:40]}' and '{texts[1][:40]}'; keep one, or give each its own name."
                )
            cells[column] = (" " if column == "description" else "\n").join(texts)
        return Row(place, cells)
