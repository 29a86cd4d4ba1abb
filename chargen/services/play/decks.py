"""Each character's action deck."""

from collections.abc import Sequence

from chargen.models.campaign import Player
from chargen.models.character import Character
from chargen.models.play import ActionDeck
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
