"""What a holder owes the table: an announcement or a stop, a pick, a pass."""

from msgspec.structs import replace

from cards.games.game import Line, Outcome, Room, line
from cards.games.meddling import versions
from cards.games.meddling.courses import course_of
from cards.games.meddling.moves import Announce, Move, Pass, Pick, Stop
from cards.games.meddling.state import Character, Table
from chargen.rules.life import STOP_BELOW, check_legal
from chargen.rules.refusal import Refusal
from chargen.rules.words import listed


def _said(move: Move, room: Room, text: str, *names: str, kind: str = "") -> Line:
    """The last of `names`, if there are any, is a character's."""
    roles = "p" + ("-" * (len(names) - 1) + "c" if names else "")
    if move.gm:
        return line(
            "{}, as GM for {}, " + text, move.gm, room.name(move.seat), *names, kind="gm", roles="p" + roles
        )
    return line("{} " + text, room.name(move.seat), *names, kind=kind, roles=roles)


def _unfinished(table: Table, move: Announce | Stop, room: Room) -> Character:
    character = table.character(table.seat(move.seat).holds)
    if move.character not in ("", character.name):
        raise Refusal(f"The sheets have moved, and this seat now holds {room.called(character.name)}.")
    if character.finished:
        raise Refusal(f"{room.called(character.name)} is finished.")
    return character


def announce(table: Table, move: Announce, room: Room) -> Outcome[Table]:
    character = _unfinished(table, move, room)
    template = room.catalogue.template(move.template)
    if table.phase == "announce":
        character = replace(character, announced=(), picks={})
    else:
        course = course_of(table, character, room.catalogue)
        if course.template:
            name, heading = room.called(character.name), room.catalogue.name_of(course.template)
            raise Refusal(f"Announcements are closed, and {name} is heading for {heading}.")
        if template.id in course.blocked:
            raise Refusal(f"A club blocks {template.name} for {room.called(character.name)} this round.")
    check_legal(room.catalogue, character.life, template, allowed=template.id in character.allowed)
    picks = {**character.picks, template.id: template.picked(move.picks)}
    character = replace(character, announced=(*character.announced, template.id), picks=picks)
    said = _said(move, room, "announces {} for {}.", template.name, room.called(character.name))
    return Outcome(table.with_character(character).stirred(), (said,))


def stop(table: Table, move: Stop, room: Room) -> Outcome[Table]:
    character = _unfinished(table, move, room)
    if table.phase != "announce":
        raise Refusal("A character can stop only while templates are being announced.")
    if character.life.points >= STOP_BELOW:
        name, points = room.called(character.name), character.life.points
        raise Refusal(f"{name} has {points} points, and can stop only below {STOP_BELOW}.")
    character = replace(character, finished=True, stopped=True, announced=(), picks={})
    return Outcome(
        table.with_character(character),
        (_said(move, room, "stops: {} is finished.", room.called(character.name)),),
    )


def pick(table: Table, move: Pick, room: Room) -> Outcome[Table]:
    character = table.character(table.seat(move.seat).holds)
    course = course_of(table, character, room.catalogue)
    if course.owes != "pick":
        raise Refusal(f"No pick is owed for {room.called(character.name)}.")
    template = room.catalogue.by_id[course.template]
    if move.template not in ("", template.id):
        raise Refusal(f"{room.called(character.name)} is now heading for {template.name}, so pick again.")
    picks = template.picked(move.picks)
    table = table.with_character(replace(character, picks={**character.picks, template.id: picks}))
    if not room.since(versions.TAKE_BACK_AFTER_PICK):
        table = replace(table, loose="")
    return Outcome(
        table, (_said(move, room, "picks {} for {}.", listed(picks), room.called(character.name)),)
    )


def pass_(table: Table, move: Pass, room: Room) -> Outcome[Table]:
    seat = table.seat(move.seat)
    if table.phase != "meddle":
        raise Refusal("Nobody passes until every template has been announced.")
    if seat.standing or not seat.hand or (seat.passed and not move.standing):
        return Outcome(table)
    if move.saw not in (None, table.beat):
        raise Refusal("The table changed just before your pass arrived. Have a look, then pass again.")
    table = table.with_seat(replace(seat, passed=True, standing=move.standing))
    return Outcome(table, (_said(move, room, "passes."),) if move.gm else ())
