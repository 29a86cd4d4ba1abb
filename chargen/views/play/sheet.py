"""The playable sheet."""

from typing import Any

from django.http import HttpRequest, HttpResponse

from chargen.models.campaign import Player
from chargen.models.character import Character
from chargen.models.play import CARD_LENGTH, Play
from chargen.rules.alchemy import PRICES
from chargen.rules.dice.deck import MOST_WORTH, RESULTS
from chargen.rules.wounds.effects import RECIPE_EFFECTS
from chargen.services.play import decks, foraging, ingredients, potions
from chargen.services.play.checks import foraging_skill, skills_of, traits_of
from chargen.services.play.helping import help_for
from chargen.services.play.nights import play_of
from chargen.services.play.rights import check_finished
from chargen.services.play.rolling import rolls_seen_by
from chargen.services.tonight import under_way
from chargen.services.wounds.marking import patients
from chargen.views.access import member_action, member_page, page
from chargen.views.edits import edit_of, fields_of
from chargen.views.fields import Line, OneOf, posted
from chargen.views.play.forms import Several, character_of

ROLLS_SHOWN = 6


def _alchemy(character: Character, play: Play) -> dict[str, Any]:
    forage, satchel = foraging.forage_of(character), list(character.satchel.all())
    held = {stock.name for stock in satchel if stock.count}
    known = ingredients.known_to(character).values()
    return {
        "forage": forage,
        "foraged_today": forage is not None and forage.day == play.day,
        "finds": foraging.within_reach(character, forage) if forage else [],
        "prices": PRICES,
        "recipe_effects": RECIPE_EFFECTS,
        "foraging_skill": foraging_skill(character).name,
        "satchel": [stock for stock in satchel if stock.count],
        "not_held": [each for each in known if each.name not in held],
        "potions": [(potion, potions.lacking(potion, satchel)) for potion in character.potions.all()],
    }


@member_page
def play(request: HttpRequest, me: Player, character_id: int) -> HttpResponse:
    character = character_of(me, character_id)
    check_finished(character)
    is_own = character.owner_id == me.id and not me.is_gm and under_way(me.campaign)
    return page(
        request, me, "tonight/own.html" if is_own else "play/sheet.html", **sheet_context(me, character)
    )


def sheet_context(me: Player, character: Character) -> dict[str, Any]:
    play, deck = play_of(me.campaign), decks.deck_of(character)
    mechanic, pile = play.mechanic, deck.pile
    mine = character.may_be_edited_by(me) and not character.departure
    skills = [(skill, mechanic.odds(skill.check(pile))) for skill in skills_of(character)]
    rolls = list(rolls_seen_by(me)[:ROLLS_SHOWN])
    buying = list(character.rolls.filter(buying=True)) if mine else []
    # Last week's roll is no news, and on a phone would lie over the skills.
    latest = [roll for roll in rolls[:1] if roll.night == play.night]
    foremost = list(dict.fromkeys([*latest, *buying]))
    return {
        "character": character,
        "mine": mine,
        "play": play,
        "about": mechanic.ABOUT,
        "skilled": [(skill, odds) for skill, odds in skills if skill.skilled],
        "unskilled": [(skill, odds) for skill, odds in skills if not skill.skilled],
        "traits": traits_of(character),
        "calls": character.calls.all() if mine else [],
        "buying": buying,
        "help": help_for(character) if mine else [],
        "foremost": foremost,
        "rolls": [roll for roll in rolls if roll not in foremost],
        "patients": patients(me.campaign) if mine else [],
        "deck": deck,
        "results": RESULTS,
        "most_worth": MOST_WORTH,
        **_alchemy(character, play),
    }


def _deck(request: HttpRequest, me: Player, character_id: int) -> dict[str, object]:
    deck = decks.deck_of(character_of(me, character_id))
    return {**fields_of(deck, "strength", "flaw"), "chosen": list(deck.chosen)}


@member_action
@edit_of(_deck)
def edit_deck(request: HttpRequest, me: Player, character_id: int) -> None:
    cards = posted(
        request,
        chosen=Several(OneOf("A result", RESULTS)),
        strength=Line("The strength card", CARD_LENGTH),
        flaw=Line("The flaw card", CARD_LENGTH),
    )
    decks.edit_deck(me, character_of(me, character_id), **cards)


@member_action
def reshuffle(request: HttpRequest, me: Player, character_id: int) -> None:
    decks.reshuffle(me, character_of(me, character_id))
