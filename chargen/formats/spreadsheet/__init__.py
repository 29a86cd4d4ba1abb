"""Templates in CSV and xlsx."""

from collections.abc import Callable

import msgspec

from chargen.content.editions import FIRST_EDITION, edition
from chargen.formats.reading import Document
from chargen.formats.spreadsheet.reading import read_table
from chargen.formats.spreadsheet.rows import Reading
from chargen.rules.catalogue import Catalogue
from chargen.rules.homebrew.own import OwnRules
from chargen.rules.refusal import Refusal

SUFFIXES = (".csv", ".tsv", ".xlsx", ".xls", ".ods")


def judge(data: bytes, filename: str, tell: Callable[[str], object] = lambda _: None) -> Document:
    """The file's templates, on their own. A new skill or Edge is listed, unless it looks like a slip.

    `tell` hears of each part of the file that was left out.
    """
    known = edition(FIRST_EDITION)
    rules = OwnRules(Catalogue(skills=known.skills, edges=known.edges))
    table = read_table(data, filename)
    reading = Reading(rules, table.rows)
    for fault in reading.faults:
        raise Refusal(fault.sentence)
    result: Document = {"templates": msgspec.to_builtins(reading.templates)}
    for each in reading.unknown:
        if each.like:
            raise Refusal(each.sentence)
        result.setdefault(f"new_{each.shelf}", []).append(each.name)
    for note in table.notes:
        tell(note)
    return result
