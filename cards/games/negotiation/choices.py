"""What a side does to its own demands: after a critical, or by dropping one."""

from msgspec.structs import replace

from cards.games.game import Line, Outcome, line
from cards.games.negotiation.moves import Drop, Revive, Yield
from cards.games.negotiation.state import PUSHABLE, Side, Standing, Talks
from cards.games.negotiation.turns import check_task, chosen, give_turn, pass_turn
from chargen.rules.refusal import Refusal

CHOSEN_FROM: dict[str, Standing] = {"revive": "rejected", "yield": "firm"}
DROPPABLE: tuple[Standing, ...] = ("firm", *PUSHABLE)
IDLE = {
    "revive": "The critical success of {} finds no rejected demand to bring back.",
    "yield": "The critical failure of {} finds no non-negotiable demand to give up.",
}


def after_criticals(talks: Talks) -> Outcome[Talks]:
    """A critical with nothing to choose from lapses. When none is left, the turn passes."""
    left = tuple(each for each in talks.criticals if talks.of(each.side, CHOSEN_FROM[each.kind]))
    lines = tuple(
        line(IDLE[each.kind], talks.name(each.side), roles="c")
        for each in talks.criticals
        if each not in left
    )
    outcome = Outcome(replace(talks, criticals=left), lines)
    return outcome if left else outcome.then(pass_turn(outcome.state))


def _answered(talks: Talks, side: Side, said: Line) -> Outcome[Talks]:
    talks = replace(talks, criticals=tuple(each for each in talks.criticals if each.side != side))
    return Outcome(talks, (said,)).then(after_criticals(talks))


def revive(talks: Talks, move: Revive) -> Outcome[Talks]:
    check_task(talks, move.side, "revive")
    name = talks.name(move.side)
    if not move.demand:
        return _answered(talks, move.side, line("{} brings nothing back.", name, roles="c"))
    demand = chosen(talks, move.side, move.demand, ("rejected",), "Choose one of your own rejected demands.")
    said = line("After a critical success, {} brings back “{}”.", name, demand.text, kind="play", roles="c-")
    return _answered(talks.placed(demand, "open"), move.side, said)


def yield_(talks: Talks, move: Yield) -> Outcome[Talks]:
    check_task(talks, move.side, "yield")
    demand = chosen(
        talks, move.side, move.demand, ("firm",), "Choose one of your own non-negotiable demands."
    )
    said = line(
        "After a critical failure, {} makes “{}” negotiable.",
        talks.name(move.side),
        demand.text,
        kind="play",
        roles="c-",
    )
    return _answered(talks.placed(demand, "open"), move.side, said)


def drop(talks: Talks, move: Drop) -> Outcome[Talks]:
    if talks.stage == "write":
        raise Refusal("Demands can be dropped once they are on the board.")
    sentence = "Choose one of your own demands that is neither settled nor being argued."
    demand = chosen(talks, move.side, move.demand, DROPPABLE, sentence)
    talks = talks.placed(demand, "dropped")
    said = line("{} drops “{}”.", talks.name(move.side), demand.text, kind="play", roles="c-")
    outcome = Outcome(talks, (said,))
    if talks.stage == "critical":
        return outcome.then(after_criticals(talks))
    if talks.stage == "push" and not talks.of(talks.turn, *PUSHABLE):
        return outcome.then(give_turn(talks, talks.turn))
    return outcome
