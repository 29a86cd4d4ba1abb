"""How things stand in a round: which cards count, and where each life is heading."""

from typing import Literal

from msgspec import Struct

from cards.games.meddling.deck import CLUB, HEART, suit, value
from cards.games.meddling.state import Character, Play, Table
from chargen.rules.catalogue import Catalogue


class Course(Struct, frozen=True):
    """`template` is empty when there is no course, and `heart` when an announcement sets it."""

    template: str = ""
    heart: str = ""
    blocked: frozenset[str] = frozenset()
    owes: Literal["", "announcement", "pick"] = ""


def in_force(table: Table) -> list[Play]:
    # A diamond always comes after its victim, so one pass backwards settles any chain of them.
    cancelled, standing = set(), []
    for play in reversed(table.plays):
        if play.card not in cancelled:
            standing.append(play)
            cancelled.add(play.on)
    return standing[::-1]


def course_of(table: Table, character: Character, catalogue: Catalogue) -> Course:
    if character.finished or table.phase == "done":
        return Course()
    plays = [play for play in in_force(table) if play.character == character.name]
    blocked = frozenset(play.template for play in plays if suit(play.card) == CLUB)
    hearts = [play for play in plays if suit(play.card) == HEART and play.template not in blocked]
    if hearts:
        highest = max(hearts, key=lambda play: value(play.card))
        template, heart = highest.template, highest.card
    else:
        template, heart = next((each for each in character.announced if each not in blocked), ""), ""
    if not template:
        # One with nothing legal at all was finished when the round began.
        has_a_way = not blocked or character.has_a_way(catalogue, but=blocked)
        return Course(blocked=blocked, owes="announcement" if has_a_way else "")
    unpicked = catalogue.by_id[template].choices and template not in character.picks
    return Course(template, heart, blocked, "pick" if unpicked else "")


def awaited(table: Table, catalogue: Catalogue) -> tuple[str, ...]:
    return tuple(
        seat.key
        for seat in table.seats
        if (table.phase == "meddle" and not seat.has_passed)
        or course_of(table, table.character(seat.holds), catalogue).owes
    )
