"""Ties in every state: agreed, rewritten, half answered, declined and still on offer."""

from random import Random

from chargen.models.campaign import Player
from chargen.services.ties import answering, writing
from chargen.services.ties.reading import Company

OWN_WORDS = "{} taught {} to swim, in a cistern, against the day that there is ever anywhere to do it."


def furnish(gm: Player, rng: Random) -> None:
    offers = Company(gm.campaign).ties
    *agreed, half, declined, _ = offers
    for tie in agreed:
        answering.accept(gm, tie.key)
    answering.accept(half.one.owner or gm, half.key)
    answering.decline(declined.one.owner or gm, declined.key)
    one, other = (
        offers[0].one,
        next(each.one for each in reversed(offers) if each.one.owner != offers[0].one.owner),
    )
    own = writing.write_tie(one.owner or gm, one.id, other.id, "friends", OWN_WORDS.format(one, other))
    answering.accept(other.owner or gm, own.key)
