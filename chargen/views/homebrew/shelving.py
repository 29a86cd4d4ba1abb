"""Hiding, restoring and discarding entries, singly or a list at a time."""

from collections.abc import Callable

from django.http import HttpRequest

from chargen.models.campaign import Player
from chargen.rules.homebrew import edits
from chargen.rules.homebrew.limits import NAME_LENGTH
from chargen.rules.homebrew.lineage import heir_of
from chargen.rules.homebrew.own import OwnRules
from chargen.rules.homebrew.shelves import NOUNS, Key, Shelf
from chargen.services.catalogues import rules_of
from chargen.services.homebrew.editing import change_rules
from chargen.views.access import View, gm_action
from chargen.views.edits import edit_of
from chargen.views.fields import Line, OneOf, posted


def _shelf(request: HttpRequest) -> Shelf:
    shelf: Shelf = posted(request, shelf=OneOf("The list", NOUNS))["shelf"]
    return shelf


def _on_entry(edit: Callable[[OwnRules, Key], OwnRules]) -> View:
    @gm_action
    def view(request: HttpRequest, me: Player) -> None:
        change_rules(me.campaign, lambda rules: edit(rules, (_shelf(request), request.POST.get("key", ""))))

    return view


def _on_shelf(edit: Callable[[OwnRules, Shelf], OwnRules]) -> View:
    @gm_action
    def view(request: HttpRequest, me: Player) -> None:
        change_rules(me.campaign, lambda rules: edit(rules, _shelf(request)))

    return view


hide = _on_entry(edits.hide)
restore = _on_entry(edits.restore)
discard = _on_entry(edits.discard)
empty = _on_shelf(edits.empty)
restore_all = _on_shelf(edits.restore_all)


def _foraging(request: HttpRequest, me: Player) -> dict[str, object]:
    rules = rules_of(me.campaign)
    skill = heir_of(rules, ("skills", rules.homebrew.foraging))
    return {"skill": skill and skill.name}


@gm_action
@edit_of(_foraging)
def forage_with(request: HttpRequest, me: Player) -> None:
    skill = posted(request, skill=Line("The skill", NAME_LENGTH))["skill"]
    change_rules(me.campaign, lambda rules: edits.forage_with(rules, skill))
