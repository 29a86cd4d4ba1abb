"""One character's update, with the GM's decision on each step."""

from dataclasses import dataclass
from itertools import zip_longest

from django.http import HttpRequest, HttpResponse

from chargen.formats.spreadsheet.cells import Scribe
from chargen.models.campaign import Player
from chargen.rules.catalogue import Template
from chargen.rules.homebrew.own import OwnRules
from chargen.rules.homebrew.updating import UPDATE, Decision, Revised, successor
from chargen.rules.words import alphabetical
from chargen.services.catalogues import rules_of
from chargen.services.homebrew import differences
from chargen.views.access import gm_page, page


@dataclass(frozen=True)
class StepChoice:
    revised: Revised
    present: Template | None
    others: list[Template]
    cells: dict[str, str]
    picks: list[tuple[tuple[str, ...], str]]


def decisions_in(request: HttpRequest) -> dict[str, Decision]:
    """By each template's id and not its place, which may have changed since the page was drawn."""
    form = request.POST if request.method == "POST" else request.GET
    ids = (name.partition(":")[2] for name in form if name.startswith(("step:", "picks:")))
    return {id: Decision(form.get(f"step:{id}", UPDATE), tuple(form.getlist(f"picks:{id}"))) for id in ids}


def _choice(rules: OwnRules, scribe: Scribe, revised: Revised) -> StepChoice:
    old, new = revised.old.template, revised.new
    present = successor(rules.catalogue, old)
    others = (each for each in rules.catalogue.of_kind(old.kind) if each is not present)
    return StepChoice(
        revised,
        present,
        sorted(others, key=lambda each: alphabetical(each.name)),
        scribe.cells(new.template) if new else {},
        list(zip_longest(new.template.choices, new.picks)) if new else [],
    )


@gm_page
def review(request: HttpRequest, me: Player, character_id: int) -> HttpResponse:
    rules, character = rules_of(me.campaign), me.campaign.characters.get(pk=character_id)
    update, scribe = differences.proposed(rules, character, decisions_in(request)), Scribe(rules)
    return page(
        request,
        me,
        "homebrew/review.html",
        character=character,
        update=update,
        choices=[_choice(rules, scribe, each) for each in update.revised],
    )
