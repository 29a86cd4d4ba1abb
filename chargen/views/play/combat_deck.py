"""The page where a player sets a character's combat deck."""

from django import forms
from django.http import HttpRequest, HttpResponse

from chargen.models.campaign import Player
from chargen.models.play import CARD_LENGTH
from chargen.rules.dice.combat_deck import (
    DAMAGES,
    FIXED,
    MOST_FORCE,
    MOST_SKILL,
    CombatDeck,
    CombatResult,
    cards_of,
)
from chargen.rules.dice.deck import RESULTS
from chargen.services.play import decks
from chargen.services.play.nights import play_of
from chargen.services.play.rights import check_finished
from chargen.views.access import member_action, member_page, page
from chargen.views.edits import edit_of, fields_of
from chargen.views.fields import Line, Whole, posted
from chargen.views.play.forms import character_of

# Of each figure on a result: its values, with their words.
SCALES = {
    "attack": dict(enumerate(RESULTS)),
    "defence": dict(enumerate(RESULTS)),
    "damage": dict(enumerate(DAMAGES, 1)),
}
NUMBERS = range(len(FIXED) + 1, 2 * len(FIXED) + 1)


def _face(result: CombatResult) -> list[tuple[str, int, str, dict[int, str]]]:
    values = {figure: getattr(result, figure) for figure in SCALES}
    return [(figure, value, SCALES[figure][value], SCALES[figure]) for figure, value in values.items()]


@member_page
def show(request: HttpRequest, me: Player, character_id: int) -> HttpResponse:
    character = character_of(me, character_id)
    check_finished(character)
    deck = decks.combat_deck_of(character)
    results = [(card.title, _face(card.result)) for card in cards_of(deck) if card.result]
    return page(
        request,
        me,
        "play/combat_deck.html",
        character=character,
        mine=character.may_be_edited_by(me) and not character.departure,
        in_use=play_of(me.campaign).mechanic.ABOUT.has_deck,
        deck=deck,
        fixed=results[: len(FIXED)],
        chosen=results[len(FIXED) :],
        skill=sum(each.attack + each.defence for each in deck.chosen),
        force=sum(each.damage for each in deck.chosen),
        most_skill=MOST_SKILL,
        most_force=MOST_FORCE,
    )


def _stored(request: HttpRequest, me: Player, character_id: int) -> dict[str, object]:
    deck = decks.combat_deck_of(character_of(me, character_id))
    cards = zip(NUMBERS, deck.chosen, strict=True)
    figures = {f"{figure}{number}": getattr(result, figure) for number, result in cards for figure in SCALES}
    return {**fields_of(deck, "strength", "flaw"), **figures}


@member_action
@edit_of(_stored)
def edit(request: HttpRequest, me: Player, character_id: int) -> None:
    fields: dict[str, forms.Field] = {
        f"{figure}{number}": Whole(f"The {figure} of card {number}", min(scale), max(scale))
        for number in NUMBERS
        for figure, scale in SCALES.items()
    }
    sent = posted(
        request,
        **fields,
        strength=Line("The card that succeeds", CARD_LENGTH),
        flaw=Line("The card that fails", CARD_LENGTH),
    )
    chosen = tuple(CombatResult(*(sent[f"{figure}{number}"] for figure in SCALES)) for number in NUMBERS)
    deck = CombatDeck(chosen, sent["strength"], sent["flaw"])
    decks.edit_combat_deck(me, character_of(me, character_id), deck)
