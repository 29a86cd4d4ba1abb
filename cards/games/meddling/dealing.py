"""Seating people and giving out cards."""

from msgspec.structs import replace

from cards.games.game import Outcome, Room, line
from cards.games.meddling.deck import shuffled
from cards.games.meddling.marks import Ended, Seated
from cards.games.meddling.state import FEWEST_SEATS, MOST_SEATS, Character, Entrant, Seat, Setup, Table
from chargen.rules.catalogue import Catalogue
from chargen.rules.life import lived
from chargen.rules.refusal import Refusal
from chargen.rules.words import counted


def begin(setup: Setup, room: Room) -> Outcome[Table]:
    count, size = len(setup.entrants), setup.options.hand_size
    if not FEWEST_SEATS <= count <= MOST_SEATS:
        raise Refusal(f"A table has {FEWEST_SEATS} to {MOST_SEATS} seats, not {count}.")
    table = Table(
        options=setup.options,
        seats=tuple(
            Seat(entrant.seat, entrant.character, hand=setup.deck[place : count * size : count])
            for place, entrant in enumerate(setup.entrants)
        ),
        characters=tuple(_character(entrant, room.catalogue) for entrant in setup.entrants),
        stack=setup.deck[count * size :],
        seed=setup.seed,
    )
    dealt = Outcome(table, (line(f"Everyone is dealt {counted(size, 'card')}."),), (Seated(setup.entrants),))
    if all(character.finished for character in table.characters):
        return dealt.then(ended(table))
    return dealt.then(Outcome(table, (line("Round 1", kind="round"),)))


def ended(table: Table) -> Outcome[Table]:
    return Outcome(replace(table, phase="done"), (line("The cards are done", kind="round"),), (Ended(),))


def _character(entrant: Entrant, catalogue: Catalogue, *, late: bool = False) -> Character:
    life = lived(entrant.age, entrant.attributes, entrant.steps)
    return for_new_round(Character(entrant.character, entrant.seat, life, late=late), catalogue)


def for_new_round(character: Character, catalogue: Catalogue) -> Character:
    finished = character.stopped or not character.has_a_way(catalogue)
    return replace(character, finished=finished, announced=(), picks={})


def draw(table: Table, key: str) -> Table:
    """One card, if the stack or the discards have one."""
    if not table.stack:
        table = replace(table, stack=shuffled(table.discards, table.seed, table.draws), discards=())
    if not table.stack:
        return table
    seat = table.seat(key)
    table = table.with_seat(replace(seat, hand=(*seat.hand, table.stack[0])))
    return replace(table, stack=table.stack[1:], draws=table.draws + 1)


def seat_the_waiting(table: Table, room: Room) -> Outcome[Table]:
    lines = []
    for entrant in table.waiting:
        table = replace(
            table,
            seats=(*table.seats, Seat(entrant.seat, entrant.character)),
            characters=(*table.characters, _character(entrant, room.catalogue, late=True)),
        )
        for _ in range(table.options.hand_size):
            table = draw(table, entrant.seat)
        names = room.name(entrant.seat), room.called(entrant.character)
        lines.append(line("{} takes a seat with {}.", *names, roles="pc"))
    return Outcome(replace(table, waiting=()), tuple(lines))
