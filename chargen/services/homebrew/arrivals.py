"""Templates coming in as rows of cells, from the editor's form or a file, with the skills that they bring."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from chargen.formats.spreadsheet.rows import Reading, Row
from chargen.formats.spreadsheet.vocabulary import Unknown
from chargen.models.campaign import Campaign
from chargen.models.character import StackEntry
from chargen.rules.attributes import ATTRIBUTES
from chargen.rules.catalogue import Edge, Skill, Template
from chargen.rules.homebrew import edits
from chargen.rules.homebrew.limits import label_of
from chargen.rules.homebrew.own import OwnRules
from chargen.rules.refusal import Refusal
from chargen.services.catalogues import rules_of
from chargen.services.changes import changing
from chargen.services.homebrew.editing import change_rules

# An answer about an unknown name is one of these or, for a new skill, its attribute.
SLIP, NEW_EDGE = "slip", "new"


class Unanswered(Refusal):
    def __init__(self, first: Unknown, unknown: list[Unknown]) -> None:
        super().__init__(f"{first.sentence} Choose what to do about it.", first.question)
        self.unknown = unknown


def held_in(campaign: Campaign) -> list[Template]:
    """Enough of each template in a stack to know it by."""
    entries = StackEntry.objects.filter(character__campaign=campaign).values_list("template", flat=True)
    return [Template(each["id"], each["name"], each["kind"]) for each in entries]


def _sound(reading: Reading) -> Reading:
    for fault in reading.faults:
        raise Refusal(fault.sentence, fault.column)
    return reading


def received(
    rules: OwnRules, rows: Sequence[Row], answers: Mapping[str, str], held: Sequence[Template] = ()
) -> tuple[list[Template], list[Skill | Edge]]:
    """The rows' templates, and the skills and Edges to create for them."""
    reading = _sound(Reading(rules, rows, held=held))
    created: list[Skill | Edge] = []
    meant = {}
    for each in reading.unknown:
        answer = answers.get(each.question)
        if answer == SLIP and each.like:
            meant[each.key] = each.like
        elif each.shelf == "skills" and answer in ATTRIBUTES:
            created.append(Skill(each.name, answer))
        elif each.shelf == "edges" and answer == NEW_EDGE:
            created.append(Edge(each.name))
        else:
            raise Unanswered(each, reading.unknown)
    return (_sound(Reading(rules, rows, meant, held)) if meant else reading).templates, created


def save_template(
    campaign: Campaign, id: str, cells: Mapping[str, str], calling: str, answers: Mapping[str, str]
) -> Template:
    """With no id it adds one. That takes the place of a hidden built-in namesake, and so of its followers."""
    with changing(campaign):
        rules = rules_of(campaign)
        if id:
            rules.entry(("templates", id))
        [template], created = received(rules, [Row("", cells, id)], answers, held_in(campaign))
        key = ("templates", template.id)
        if not id and key in rules.entries and (key in rules.own or key not in rules.hidden):
            hidden = ", among the hidden" * (key in rules.hidden)
            raise Refusal(
                f"Another {label_of(template)[0]} is already called {template.name}{hidden}.", "name"
            )
        template = replace(template, calling=calling)
        change_rules(campaign, lambda rules: edits.put(rules, *created, template))
        return template
