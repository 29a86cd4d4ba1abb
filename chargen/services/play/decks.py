"""Each character's action deck, and their combat deck."""

from collections.abc import Sequence

from chargen.models.campaign import Player
from chargen.models.character import Character
from chargen.models.play import ActionDeck, FightingDeck
from chargen.rules.dice.combat_deck import CombatDeck, check_combat_deck
from chargen.rules.dice.deck import check_deck
from chargen.rules.dice.outcome import Outcome
from chargen.services.play.rights import playing
from chargen.services.topics import Topic


def deck_of(character: Character) -> ActionDeck:
    return ActionDeck.objects.filter(character=character).first() or ActionDeck(character=character)


def discard(character: Character, outcome: Outcome) -> None:
    """Sets aside the card that was drawn, if one was. The last card brings a reshuffle."""
    if outcome.card:
        deck = deck_of(character)
        deck.drawn = sorted({*deck.drawn, outcome.card.place})
        if not deck.pile:
            deck.drawn = []
        deck.save()


def reshuffle(player: Player, character: Character) -> None:
    with playing(player, character, Topic.PLAY):
        ActionDeck.objects.filter(character=character).update(drawn=[])


def edit_deck(player: Player, character: Character, chosen: Sequence[str], strength: str, flaw: str) -> None:
    check_deck(chosen, strength, flaw)
    with playing(player, character, Topic.PLAY):
        cards = {"chosen": list(chosen), "strength": strength, "flaw": flaw, "drawn": []}
        ActionDeck.objects.update_or_create(character=character, defaults=cards)


def combat_deck_of(character: Character) -> CombatDeck:
    row = FightingDeck.objects.filter(character=character).first()
    return row.deck if row else CombatDeck()


def edit_combat_deck(player: Player, character: Character, deck: CombatDeck) -> None:
    check_combat_deck(deck.chosen, deck.strength, deck.flaw)
    with playing(player, character, Topic.PLAY):
        chosen = [[each.attack, each.defence, each.damage] for each in deck.chosen]
        cards = {"chosen": chosen, "strength": deck.strength, "flaw": deck.flaw}
        FightingDeck.objects.update_or_create(character=character, defaults=cards)
