"""What may be seen of a table. Pages and bots are given this, and never the table itself."""

from msgspec import Struct

from cards.games.meddling.courses import Course, course_of, in_force
from cards.games.meddling.deck import JOKER, LOWEST, suit, value
from cards.games.meddling.state import Character, Options, Phase, Play, Table
from chargen.rules.catalogue import Catalogue


class Place(Struct, frozen=True):
    """A seat and the sheet in front of it. `club` and `heart` are the lowest that may be played there."""

    seat: str
    cards: int
    passed: bool
    awaited: bool
    character: Character
    course: Course
    club: int | None
    heart: int | None


class Lying(Struct, frozen=True):
    play: Play
    in_force: bool
    diamond: int | None


class Board(Struct, frozen=True):
    """The same for everyone."""

    options: Options
    round: int
    phase: Phase
    beat: int
    last_round: bool
    stack: int
    places: tuple[Place, ...]
    lying: tuple[Lying, ...]
    joining: tuple[str, ...]
    loose: str


class SeatView(Struct, frozen=True):
    board: Board
    place: Place
    hand: tuple[str, ...]
    standing: bool


def board_of(table: Table, catalogue: Catalogue) -> Board:
    meddling, places = table.phase == "meddle", []
    for seat in table.seats:
        character = table.character(seat.holds)
        course = course_of(table, character, catalogue)
        open_to_hearts = meddling and not character.shielded and (course.template or course.owes)
        places.append(
            Place(
                seat=seat.key,
                cards=len(seat.hand),
                passed=meddling and seat.has_passed,
                awaited=bool(course.owes) or (meddling and not seat.has_passed),
                character=character,
                course=course,
                club=LOWEST if meddling and course.template else None,
                heart=(value(course.heart) + 1 if course.heart else LOWEST) if open_to_hearts else None,
            )
        )
    standing = {play.card for play in in_force(table)}
    return Board(
        options=table.options,
        round=table.round,
        phase=table.phase,
        beat=table.beat,
        last_round=table.last_round,
        stack=len(table.stack),
        places=tuple(places),
        lying=tuple(_lying(play, play.card in standing) for play in table.plays),
        joining=tuple(entrant.seat for entrant in table.waiting),
        loose=table.loose,
    )


def _lying(play: Play, standing: bool) -> Lying:
    return Lying(play, standing, value(play.card) if standing and suit(play.card) != JOKER else None)


def seat_views(table: Table, board: Board) -> dict[str, SeatView]:
    pairs = zip(table.seats, board.places, strict=True)
    return {seat.key: SeatView(board, place, seat.hand, seat.standing) for seat, place in pairs}


def keepers(table: Table) -> dict[str, str]:
    """The seat that each character goes home with."""
    waiting = {entrant.character: entrant.seat for entrant in table.waiting}
    if table.options.keep == "creator":
        return {each.name: each.creator for each in table.characters} | waiting
    return {seat.holds: seat.key for seat in table.seats} | waiting
