"""A treaty that was argued to its end, and a quarrel that has just begun."""

from random import Random

from cards.games.negotiation.moves import AnyMove, Bonus, Push, Rebut, Write
from cards.games.negotiation.state import Side, other
from cards.models import Match
from cards.services.live.showing import state_of, turn_of
from cards.services.live.sitting import sitting
from cards.services.negotiation import checks
from cards.services.negotiation.meetings import Envoy, open_negotiation
from chargen.models.campaign import Player
from chargen.rules.dice import mechanics
from chargen.rules.dice.outcome import Grade
from chargen.services.play import nights
from chargen.services.play.attempts import Attempt
from chargen.services.play.rolling import Throw

TREATY = (
    Write(
        "first",
        firm=("Our ships may moor at the High Quay",),
        open=("No toll on lift-stone", "A pilot for the night passage"),
    ),
    Write(
        "second",
        firm=("Every cargo is declared at the gate",),
        open=("A tenth of all salvage", "Free passage for the harbour’s post"),
    ),
)
QUARREL = (
    Write("first", firm=("The egg is not sold",), open=("I choose who rears the chick",)),
    Write("second", firm=("I keep the shell",), open=("The finder’s share is mine",)),
)
# For each demand: the argument, the rebuttal, and whether it carries.
ARGUED = {
    "first-2": ("Your rivals offered us as much last spring.", "Then moor with my rivals.", True),
    "first-3": ("We lost a keel on your rocks.", "My pilots sleep at night.", False),
    "second-2": ("Every other company pays it.", "Every other company is richer than ours.", False),
    "second-3": ("A mailbag weighs nothing.", "It weighs a day, when it is late.", True),
}


def _play(match: Match, *moves: AnyMove) -> None:
    with sitting(match.pk) as sat:
        for move in moves:
            sat.move(move)
    match.refresh_from_db()


def _roll(match: Match, speaker: Player, side: Side, grade: Grade, rng: Random) -> None:
    """The dice are tried beforehand, so that the treaty reads the same whatever the seed."""
    talks, attempt = state_of(match), Attempt("Bargain")
    roller = checks.sheet_of(speaker, match, side) or checks.Figures(2, 9)
    mechanic, check = nights.mechanic_of(match.campaign), checks.check_of(talks, side, roller, attempt)
    seeds = (rng.random() for _ in range(1000))
    seed = next(each for each in seeds if mechanics.roll(mechanic, check, Random(each)).grade == grade)
    checks.roll(speaker, match, side, turn_of(match, talks), roller, attempt, Throw(Random(seed)))
    match.refresh_from_db()


def _argue(match: Match, speakers: dict[Side, Player], rng: Random) -> None:
    while not match.over:
        pusher = (talks := state_of(match)).turn
        demand = talks.of(pusher, "open")[0].key
        argument, rebuttal, carries = ARGUED[demand]
        _play(match, Push(pusher, demand, argument), Rebut(other(pusher), rebuttal))
        for side, speaker in speakers.items():
            _roll(match, speaker, side, Grade.of(int(carries == (side == pusher))), rng)


def furnish(gm: Player, rng: Random) -> None:
    party = {each.owner.name: each for each in nights.finished_characters(gm.campaign) if each.owner}
    ada, harbour = party["Ada"], Envoy(name="The Harbour Mistress")
    treaty = open_negotiation(gm, "Mooring rights", Envoy(ada.id), harbour, demands=3, firm=1, rng=rng)
    _play(treaty, *TREATY)
    _argue(treaty, {"first": ada.owner or gm, "second": gm}, rng)

    bo, dagny = Envoy(party["Bo"].id), Envoy(party["Dagny"].id)
    quarrel = open_negotiation(gm, "The great owl’s egg", bo, dagny, demands=2, firm=1, rng=rng)
    _play(quarrel, *QUARREL)
    side = (talks := state_of(quarrel)).turn
    pushed = Push(side, talks.of(side, "open")[0].key, "I was the one on the end of the rope.")
    _play(quarrel, pushed, Bonus(side, "small", gm=gm.name))
