"""How two versions of an entry differ, in the notation of a spreadsheet."""

from msgspec import Struct
from msgspec.structs import asdict

from chargen.formats.spreadsheet.cells import Scribe
from chargen.rules.catalogue import Template
from chargen.rules.homebrew.shelves import Entry


class Change(Struct, frozen=True):
    column: str
    before: str
    after: str


def cells_of(scribe: Scribe, entry: Entry) -> dict[str, str]:
    if isinstance(entry, Template):
        return {**scribe.cells(entry), "calling": entry.calling}
    return {field: text for field, text in asdict(entry).items() if field not in ("standing", "origin")}


def changes(scribe: Scribe, old: Entry, new: Entry) -> list[Change]:
    if old == new:
        return []
    before, after = cells_of(scribe, old), cells_of(scribe, new)
    return [Change(each, before[each], after[each]) for each in before if before[each] != after[each]]
