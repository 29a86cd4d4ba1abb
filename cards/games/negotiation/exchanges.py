"""A push, its rebuttal, the GM's bonus, both checks, and the verdict."""

from msgspec.structs import replace

from cards.games.game import Line, Outcome, line
from cards.games.negotiation.choices import after_criticals
from cards.games.negotiation.moves import Bonus, Push, Rebut, Rolled
from cards.games.negotiation.state import (
    DEMAND_LENGTH,
    PUSHABLE,
    SPEECH_LENGTH,
    Case,
    Critical,
    Demand,
    Exchange,
    Standing,
    Talks,
    other,
)
from cards.games.negotiation.turns import check_task, chosen
from cards.games.negotiation.wording import worded
from chargen.rules.dice.outcome import Grade
from chargen.rules.refusal import Refusal
from chargen.rules.words import spelling

# By whether the pusher succeeded, and whether the other side did.
VERDICTS: dict[tuple[bool, bool], tuple[Standing, str]] = {
    (False, False): ("locked", "Both fail, so “{}” stays locked in discussion."),
    (True, False): ("accepted", "“{}” is accepted."),
    (False, True): ("rejected", "“{}” is rejected."),
    (True, True): ("withdrawn", "Both succeed, so “{}” is withdrawn until it is softened."),
}
REMEMBERED_WORDINGS = 10


def push(talks: Talks, move: Push) -> Outcome[Talks]:
    check_task(talks, move.side, "push")
    name = talks.name(move.side)
    demand = chosen(talks, move.side, move.demand, PUSHABLE, "Choose one of your own negotiable demands.")
    lines: list[Line] = []
    if demand.standing == "withdrawn":
        demand = _softened(demand, move.softened)
        lines.append(line("{} softens “{}”.", name, demand.was[-1], roles="c-"))
    lines.append(line("{} pushes “{}”.", name, demand.text, kind="play", roles="c-"))
    if speech := worded(move.speech, "An argument", SPEECH_LENGTH, "speech", required=False):
        lines.append(line("{} argues: “{}”", name, speech, roles="c-"))
    exchange = Exchange(demand.key, move.side, Case(speech))
    return Outcome(replace(talks.placed(demand, "pushed"), exchange=exchange), tuple(lines))


def _softened(demand: Demand, typed: str) -> Demand:
    wordings = (*demand.was, demand.text)
    if spelling(typed) in ("", *map(spelling, wordings)):
        raise Refusal("A withdrawn demand must be softened: give it new words.", "softened")
    text = worded(typed, "A demand", DEMAND_LENGTH, "softened")
    return replace(demand, text=text, was=wordings[-REMEMBERED_WORDINGS:])


def rebut(talks: Talks, move: Rebut) -> Outcome[Talks]:
    check_task(talks, move.side, "rebut")
    assert talks.exchange
    name = talks.name(move.side)
    speech = worded(move.speech, "A rebuttal", SPEECH_LENGTH, "speech", required=False)
    said = (
        line("{} rebuts: “{}”", name, speech, roles="c-")
        if speech
        else line("{} is ready for the dice.", name, roles="c")
    )
    exchange = replace(talks.exchange, answer=replace(talks.exchange.answer, speech=speech), answered=True)
    return Outcome(replace(talks, exchange=exchange), (said,))


def give_bonus(talks: Talks, move: Bonus) -> Outcome[Talks]:
    if not talks.exchange or talks.exchange.verdict:
        raise Refusal("A bonus is for an argument, and no demand is being argued.")
    case, name = talks.exchange.case(move.to), talks.name(move.to)
    if case.throw:
        raise Refusal(f"{name} has rolled already.")
    if case.bonus == move.size:
        return Outcome(talks)
    act = f"gives {{}} a {move.size.capitalize()} bonus" if move.size else "takes back the bonus of {}"
    exchange = talks.exchange.with_case(move.to, replace(case, bonus=move.size))
    return Outcome(
        replace(talks, exchange=exchange),
        (line(f"{{}}, as GM, {act}.", move.gm, name, kind="gm", roles="pc"),),
    )


def rolled(talks: Talks, move: Rolled) -> Outcome[Talks]:
    check_task(talks, move.side, "roll")
    assert talks.exchange
    thrown = move.throw
    exchange = talks.exchange.with_case(move.side, replace(talks.exchange.case(move.side), throw=thrown))
    said = line(
        "{} rolls {} with {}: {} ({}).",
        talks.name(move.side),
        thrown.skill or "a check",
        thrown.mechanic,
        thrown.result.grade.label.lower(),
        thrown.result.reading,
        roles="c----",
    )
    outcome = Outcome(replace(talks, exchange=exchange), (said,))
    if exchange.push.throw and exchange.answer.throw:
        grades = exchange.push.throw.result.grade, exchange.answer.throw.result.grade
        return outcome.then(_judge(outcome.state, exchange, *grades))
    return outcome


def _judge(talks: Talks, exchange: Exchange, pushed: Grade, answered: Grade) -> Outcome[Talks]:
    demand = talks.demand(exchange.demand)
    verdict, said = VERDICTS[pushed.succeeded, answered.succeeded]
    talks = talks.placed(demand, verdict)
    criticals = []
    for side, grade in ((exchange.pusher, pushed), (other(exchange.pusher), answered)):
        if grade == Grade.CRITICAL_SUCCESS:
            criticals.append(Critical(side, "revive"))
        elif grade == Grade.CRITICAL_FAILURE:
            criticals.append(Critical(side, "yield"))
    talks = replace(talks, exchange=replace(exchange, verdict=verdict), criticals=tuple(criticals))
    return Outcome(talks, (line(said, demand.text, kind="taken", roles="-"),)).then(after_criticals(talks))
