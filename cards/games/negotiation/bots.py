"""A side that speaks for itself, such as a tribe. It is too proud to ask twice for the same thing."""

from msgspec import UNSET

from cards.games.game import Room
from cards.games.negotiation.moves import AnyMove, Drop, Push, Rebut, Revive, Rolled, Yield
from cards.games.negotiation.state import PUSHABLE, Side, Talks, Throw, Wiles, other
from chargen.rules.dice.check import Check
from chargen.rules.dice.mechanics import mechanic_named

SKILL = "Bargain"


def _roll(talks: Talks, side: Side, wiles: Wiles, room: Room) -> Rolled | None:
    """It lets a person roll first."""
    assert talks.exchange
    if talks.task(other(side)) and talks.party(other(side)).wiles is UNSET:
        return None
    mechanic, bonus = mechanic_named(wiles.mechanic), talks.exchange.case(side).bonus
    check = Check(wiles.rank, wiles.attribute, int(bonus == "small"), int(bonus == "large"))
    terms = f"Rank {wiles.rank}, attribute {wiles.attribute}"
    return Rolled(side, Throw(mechanic.ABOUT.name, SKILL, terms, mechanic.resolve(check, room.dice)))


def _move_for(talks: Talks, side: Side, wiles: Wiles, room: Room) -> AnyMove | None:
    def saying(sayings: tuple[str, ...]) -> str:
        return sayings[(talks.round + len(talks.setup.subject)) % len(sayings)] if sayings else ""

    match talks.task(side):
        case "push" if fresh := talks.of(side, "open"):
            return Push(side, fresh[0].key, saying(wiles.arguments))
        case "push":
            return Drop(side, talks.of(side, *PUSHABLE)[0].key)
        case "rebut":
            return Rebut(side, saying(wiles.rebuttals))
        case "roll":
            return _roll(talks, side, wiles, room)
        case "revive":
            return Revive(side, talks.of(side, "rejected")[0].key)
        case "yield":
            return Yield(side, talks.of(side, "firm")[0].key)
    return None


def own_move(talks: Talks, room: Room) -> AnyMove | None:
    for side in talks.awaited:
        wiles = talks.party(side).wiles
        if wiles is not UNSET and (move := _move_for(talks, side, wiles, room)):
            return move
    return None
