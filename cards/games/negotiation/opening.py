"""The coin, and the writing of demands. Each side's stay sealed until both have written."""

from msgspec.structs import replace

from cards.games.game import Outcome, Room, line
from cards.games.negotiation import versions
from cards.games.negotiation.moves import Write
from cards.games.negotiation.state import (
    DEMAND_LENGTH,
    MOST_DEMANDS,
    NAME_LENGTH,
    SIDES,
    SUBJECT_LENGTH,
    Demand,
    Setup,
    Standing,
    Talks,
    other,
)
from cards.games.negotiation.wording import worded
from chargen.rules.refusal import Refusal
from chargen.rules.words import counted, fold, spelling


def begin(setup: Setup, room: Room) -> Outcome[Talks]:
    talks = Talks(setup, setup.starts)
    worded(setup.subject, "The matter", SUBJECT_LENGTH, "subject")
    first, second = (worded(talks.name(side), "A side’s name", NAME_LENGTH, f"{side}_name") for side in SIDES)
    seen = fold if room.since(versions.WORDS_AS_SEEN) else spelling
    if seen(first) == seen(second):
        raise Refusal("The two sides need different names.", "second_name")
    if not 1 <= setup.demands <= MOST_DEMANDS:
        raise Refusal(f"A side lists from 1 to {MOST_DEMANDS} demands.", "demands")
    if not 0 <= setup.firm < setup.demands:
        raise Refusal("At least one demand a side must be negotiable.", "firm")
    lines = (
        line("{} and {} meet to negotiate: {}", first, second, setup.subject, kind="taken", roles="cc-"),
        line("The coin falls to {}, who will push first.", talks.name(setup.starts), roles="c"),
    )
    return Outcome(talks, lines)


def write(talks: Talks, move: Write) -> Outcome[Talks]:
    if talks.stage != "write":
        raise Refusal("The demands are on the board, and cannot be rewritten now.")
    theirs = talks.of(other(move.side))
    written = replace(talks, demands=(*theirs, *_listed(talks.setup, move)))
    said = "The demands of {} are changed." if talks.of(move.side) else "The demands of {} are sealed."
    lines = (line(said, talks.name(move.side), roles="c"),)
    if not theirs:
        return Outcome(written, lines)
    opened = (line("The demands are laid on the board.", kind="taken"), line("Turn 1", kind="round"))
    return Outcome(replace(written, round=1), lines + opened)


def _listed(setup: Setup, move: Write) -> list[Demand]:
    if (len(move.firm), len(move.open)) != (setup.firm, setup.demands - setup.firm):
        raise Refusal(
            f"Each side lists {counted(setup.demands, 'demand')}, with {setup.firm} non-negotiable."
        )
    demands: list[Demand] = []
    lists: dict[Standing, tuple[str, ...]] = {"firm": move.firm, "open": move.open}
    for standing, texts in lists.items():
        for number, typed in enumerate(texts, 1):
            text = worded(typed, "A demand", DEMAND_LENGTH, field := f"{standing}.{number}")
            if any(spelling(text) == spelling(each.text) for each in demands):
                raise Refusal("That demand is on the list already.", field)
            demands.append(Demand(f"{move.side}-{len(demands) + 1}", move.side, text, standing))
    return demands
