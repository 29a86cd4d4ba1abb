"""Rules written as a GM would write them."""

from chargen.content import builtin
from chargen.formats.spreadsheet.reading import read_table
from chargen.formats.spreadsheet.rows import Reading
from chargen.rules.catalogue import Catalogue
from chargen.rules.homebrew import edits
from chargen.rules.homebrew.own import OwnRules
from tests.cast import CASES

SAMPLE = (CASES / "templates.csv").read_text()
HEADER = SAMPLE.splitlines()[0]
BUILT_IN = OwnRules(builtin.catalogue())
NO_TEMPLATES = OwnRules(Catalogue(skills=BUILT_IN.edition.skills, edges=BUILT_IN.edition.edges))


def imported(rules, data, filename="templates.csv"):
    reading = Reading(rules, read_table(data, filename).rows)
    assert not reading.faults and not reading.unknown
    return edits.put(rules, *reading.templates)


def rules_from(*lines):
    return imported(NO_TEMPLATES, "\n".join([HEADER, *lines]).encode())
