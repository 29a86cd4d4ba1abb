"""Moving from one phase to the next, which happens by itself as soon as nobody is awaited."""

from msgspec.structs import replace

from cards.games.game import Outcome, Room, line
from cards.games.meddling.courses import awaited, course_of, in_force
from cards.games.meddling.dealing import draw, ended, for_new_round, seat_the_waiting
from cards.games.meddling.deck import SPADE, suit
from cards.games.meddling.marks import Settled
from cards.games.meddling.state import Seat, Table
from chargen.rules.life import Step
from chargen.rules.words import counted


def advance(table: Table, room: Room) -> Outcome[Table]:
    if table.phase == "announce" and not awaited(table, room.catalogue):
        table = replace(table, phase="meddle")
    if table.phase == "meddle" and not awaited(table, room.catalogue):
        return settle(table, room)
    return Outcome(table)


def settle(table: Table, room: Room) -> Outcome[Table]:
    outcome = _take_courses(table, room)
    outcome = outcome.then(_pass_sheets(outcome.state))
    table = _redraw(outcome.state)
    # Latecomers do not keep everyone else at the table: they finish alone.
    if table.last_round or all(each.finished or each.late for each in table.characters):
        return outcome.then(ended(table))
    table = replace(table, round=table.round + 1, phase="announce")
    turned = Outcome(table, (line(f"Round {table.round}", kind="round"),))
    return outcome.then(turned).then(seat_the_waiting(table, room))


def _take_courses(table: Table, room: Room) -> Outcome[Table]:
    characters, lines, steps = [], [], {}
    for character in table.characters:
        course, life = course_of(table, character, room.catalogue), character.life
        name = room.called(character.name)
        if table.phase == "meddle" and course.template and not course.owes:
            template = room.catalogue.by_id[course.template]
            step = Step(template, character.picks.get(template.id, ()), allowed=not life.may_take(template))
            steps[character.name] = (len(life.taken), step)
            life = life.after(step)
            leave = ", by the GM’s leave" * step.allowed
            lines.append(line(f"{{}} takes {{}}{leave}.", name, template.name, kind="taken", roles="c-"))
        elif table.phase == "meddle" and not character.finished:
            lines.append(line("{} sits the round out.", name, roles="c"))
        characters.append(for_new_round(replace(character, life=life), room.catalogue))
    standing = in_force(table)
    cancelled = tuple(play.beat for play in table.plays if play not in standing)
    return Outcome(replace(table, characters=tuple(characters)), tuple(lines), (Settled(steps, cancelled),))


def _pass_sheets(table: Table) -> Outcome[Table]:
    spades = sum(suit(play.card) == SPADE for play in in_force(table))
    seats = tuple(
        Seat(
            seat.key,
            table.seats[(place - spades) % len(table.seats)].holds,
            seat.hand,
            awaits_draw=seat.awaits_draw,
        )
        for place, seat in enumerate(table.seats)
    )
    discards = table.discards + tuple(play.card for play in table.plays)
    lines = (
        (line(f"Every sheet moves {counted(spades, 'seat')} to the left.", kind="taken"),) if spades else ()
    )
    return Outcome(replace(table, seats=seats, discards=discards, plays=(), loose=""), lines)


def _redraw(table: Table) -> Table:
    for seat in table.seats:
        short = table.options.redraw == "each-round" and len(seat.hand) < table.options.hand_size
        if short or seat.awaits_draw:
            table = draw(table.with_seat(replace(seat, awaits_draw=False)), seat.key)
    return table
