"""The visitor's own characters, for a practice game."""

from collections.abc import Iterable
from random import Random

from chargen.models.campaign import Player
from chargen.models.character import Character
from chargen.services.characters import roll_character

AGE = 34


def practice_party(visitor: Player, lives: Iterable[tuple[str, int]]) -> list[Character]:
    """Each life is a calling and a seed."""
    batch = visitor.campaign.batches.get()
    batch.age, batch.cards = AGE, False
    batch.save()
    return [
        roll_character(visitor.campaign, Random(seed), owner=visitor, batch=batch, age=AGE, calling=calling)
        for calling, seed in lives
    ]
