"""The editor's form for one entry, and saving it."""

import json
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse

from chargen.formats.spreadsheet.cells import COLUMNS, Scribe, quoted
from chargen.formats.spreadsheet.changes import cells_of
from chargen.formats.spreadsheet.rows import CELL_LENGTH
from chargen.models.campaign import Player
from chargen.rules.attributes import ATTRIBUTES
from chargen.rules.catalogue import KINDS, LIFESTYLES, Edge, Maneuver, Requirement, Skill, Template
from chargen.rules.homebrew import edits
from chargen.rules.homebrew.limits import DESCRIPTION_LENGTH, MANEUVER_LENGTHS, NAME_LENGTH
from chargen.rules.homebrew.own import OwnRules
from chargen.rules.homebrew.shelves import NOUNS, Shelf
from chargen.rules.words import alphabetical, spelled
from chargen.services.catalogues import rules_of
from chargen.services.homebrew import arrivals
from chargen.services.homebrew.editing import change_rules
from chargen.services.setting import setting_of
from chargen.views.access import gm_action, gm_page, page
from chargen.views.edits import as_posted, edit_of
from chargen.views.fields import Line, OneOf, Text, posted

# The first, second and third steps of a tree.
NEXT_COSTS = {0: 1, 1: 5}
DEEPEST_COST = 8


def _suggestions(rules: OwnRules) -> dict[str, str]:
    scribe, catalogue = Scribe(rules), rules.catalogue
    needs = [
        *(Requirement(skill=each.name) for each in catalogue.skills),
        *(Requirement(template=each.id) for each in catalogue.templates),
        *(Requirement(attribute=each, min=8) for each in ATTRIBUTES),
    ]
    terms = {
        "requires": list(map(scribe.need, needs)),
        "attributes": [f"{each}+1" for each in ATTRIBUTES],
        "skills": [f"{quoted(each.name)}+1" for each in catalogue.skills],
        "edges": [quoted(each.name) for each in catalogue.edges],
    }
    return {column: json.dumps(each) for column, each in terms.items()}


def _form(
    request: HttpRequest, me: Player, shelf: Shelf, key: str, cells: dict[str, str], **context: Any
) -> HttpResponse:
    rules = rules_of(me.campaign)
    if shelf == "templates":
        context |= {
            "kinds": [kind.title() for kind in KINDS],
            "lifestyles": LIFESTYLES,
            "callings": sorted(
                {each.calling for each in rules.everything.templates} - {""}, key=alphabetical
            ),
            "suggestions": _suggestions(rules),
        }
    return page(
        request,
        me,
        "homebrew/template_form.html" if shelf == "templates" else "homebrew/entry_form.html",
        shelf=shelf,
        noun=NOUNS[shelf],
        key=key,
        cells=cells,
        entry=rules.entry((shelf, key)) if key else None,
        is_own=(shelf, key) in rules.own,
        is_built_in=(shelf, key) in rules.built_in,
        attributes=ATTRIBUTES,
        weapons=setting_of(me.campaign).weapons,
        **context,
    )


def _step_after(rules: OwnRules, parent: Template) -> dict[str, str]:
    kind = KINDS[min(KINDS.index(parent.kind) + 1, len(KINDS) - 1)]
    cost = NEXT_COSTS.get(parent.price, DEEPEST_COST)
    step = Template("", "", kind, cost, (Requirement(template=parent.id),), calling=parent.calling)
    return cells_of(Scribe(rules), step)


def _blank(kind: str) -> dict[str, str]:
    kind = spelled(kind, KINDS) or "profession"
    return {"kind": kind.title(), "cost": "1" if kind == "profession" else ""}


@gm_page
def form(request: HttpRequest, me: Player) -> HttpResponse:
    shelf = next((each for each in NOUNS if each == request.GET.get("shelf")), None)
    if shelf is None:
        raise Http404
    rules, key = rules_of(me.campaign), request.GET.get("key", "")
    cells = cells_of(Scribe(rules), rules.entry((shelf, key))) if key else _blank(request.GET.get("kind", ""))
    return _form(request, me, shelf, key, cells)


def _stored(request: HttpRequest, me: Player) -> dict[str, str]:
    rules, key = rules_of(me.campaign), request.POST.get("key")
    shelf = next((each for each in NOUNS if each == request.POST.get("shelf")), None)
    return cells_of(Scribe(rules), rules.entry((shelf or "templates", key))) if key else {}


@gm_action
@edit_of(_stored)
def save_template(request: HttpRequest, me: Player) -> HttpResponse | None:
    cells = posted(
        request,
        **{each: Line(each.title(), CELL_LENGTH, required=False) for each in COLUMNS}
        | {"name": Line("A name", NAME_LENGTH), "description": Text("A description", DESCRIPTION_LENGTH)},
    )
    calling = posted(request, calling=Line("A calling", NAME_LENGTH, required=False))["calling"].lower()
    key, answers = request.POST.get("key", ""), request.POST.dict()
    try:
        saved = arrivals.save_template(me.campaign, key, cells, calling, answers)
    except arrivals.Unanswered as asking:
        if asking.field in answers:
            raise
        typed = {**cells, "calling": calling}
        seen = json.dumps(as_posted(dict.fromkeys(typed, "") | _stored(request, me)))
        return _form(request, me, "templates", key, typed, unknown=asking.unknown, seen=seen)
    match request.POST.get("then"):
        case "another":
            return _form(request, me, "templates", "", _blank(saved.kind), saved=saved)
        case "next":
            return _form(request, me, "templates", "", _step_after(rules_of(me.campaign), saved), saved=saved)
    return None


def _posted_entry(request: HttpRequest, shelf: Shelf) -> Skill | Edge | Maneuver:
    shared = {"name": Line("A name", NAME_LENGTH), "description": Text("A description", DESCRIPTION_LENGTH)}
    if shelf == "skills":
        return Skill(**posted(request, **shared, attribute=OneOf("The attribute", ATTRIBUTES)))
    if shelf == "edges":
        return Edge(**posted(request, **shared))
    figures = {each: Line(f"The {each}", most, required=False) for each, most in MANEUVER_LENGTHS.items()}
    return Maneuver(**posted(request, **shared, **figures))


@gm_action
@edit_of(_stored)
def save_entry(request: HttpRequest, me: Player) -> HttpResponse | None:
    shelf = posted(request, shelf=OneOf("The list", ["skills", "edges", "maneuvers"]))["shelf"]
    entry, key = _posted_entry(request, shelf), request.POST.get("key")
    change_rules(me.campaign, lambda rules: edits.put_named(rules, entry, (shelf, key) if key else None))
    return _form(request, me, shelf, "", {}, saved=entry) if request.POST.get("then") else None
