"""When life interrupts: the GM's moves, latecomers and shields."""

from msgspec.structs import replace

from cards.games.game import Outcome, Room, line
from cards.games.meddling.dealing import seat_the_waiting
from cards.games.meddling.deck import shuffled
from cards.games.meddling.marks import Seated
from cards.games.meddling.moves import Allow, Finish, Join, LastRound, Reorder, Reshuffle, Shield, StopRedraws
from cards.games.meddling.settling import settle
from cards.games.meddling.state import MOST_SEATS, Table
from chargen.rules.life import check_legal
from chargen.rules.refusal import Refusal


def join(table: Table, move: Join, room: Room) -> Outcome[Table]:
    entrant = move.entrant
    seats = [seat.key for seat in table.seats] + [each.seat for each in table.waiting]
    names = [each.name for each in table.characters] + [each.character for each in table.waiting]
    if entrant.seat in seats or entrant.character in names:
        raise Refusal("That seat or character is already at the table.")
    if len(seats) >= MOST_SEATS:
        raise Refusal(f"All {MOST_SEATS} seats are taken. You can build alone once the cards are done.")
    table = replace(table, waiting=(*table.waiting, entrant))
    if table.phase == "announce":
        return Outcome(table, marks=(Seated((entrant,)),)).then(seat_the_waiting(table, room))
    return Outcome(
        table,
        (line("{} will join at the next round.", room.name(entrant.seat), roles="p"),),
        (Seated((entrant,)),),
    )


def shield(table: Table, move: Shield, room: Room) -> Outcome[Table]:
    seat = table.seat(move.seat)
    character = next(each for each in table.characters if each.creator == seat.key)
    if character.shielded == move.up:
        return Outcome(table)
    text = "{} shields {} from hearts." if move.up else "{} opens {} to hearts again."
    said = line(text, room.name(seat.key), room.called(character.name), roles="pc")
    return Outcome(table.with_character(replace(character, shielded=move.up)), (said,))


def allow(table: Table, move: Allow, room: Room) -> Outcome[Table]:
    character, template = table.character(move.character), room.catalogue.template(move.template)
    check_legal(room.catalogue, character.life, template, allowed=True)
    if character.life.may_take(template) or template.id in character.allowed:
        raise Refusal(f"{room.called(character.name)} can already take {template.name}.")
    if character.stopped:
        raise Refusal(f"{room.called(character.name)} has stopped.")
    # A character with nothing left to take comes back in when announcements are next open.
    finished = character.finished and table.phase != "announce"
    character = replace(character, allowed=(*character.allowed, template.id), finished=finished)
    names = move.gm, template.name, room.called(character.name)
    said = line("{}, as GM, allows {} for {}.", *names, kind="gm", roles="p-c")
    return Outcome(table.with_character(character), (said,))


def reorder(table: Table, move: Reorder, room: Room) -> Outcome[Table]:
    if table.phase != "announce":
        raise Refusal("Seats change places only between rounds, while templates are being announced.")
    if sorted(move.seats) != sorted(seat.key for seat in table.seats):
        raise Refusal("The new order must name every seat once.")
    text = "{}, as GM, reorders the seats: " + ", ".join("{}" for _ in move.seats) + "."
    said = line(text, move.gm, *map(room.name, move.seats), kind="gm", roles="p" + "p" * len(move.seats))
    return Outcome(replace(table, seats=tuple(map(table.seat, move.seats))), (said,))


def stop_redraws(table: Table, move: StopRedraws, room: Room) -> Outcome[Table]:
    if table.options.redraw == "none":
        raise Refusal("This table has no redraws to stop.")
    seats = tuple(replace(seat, awaits_draw=False) for seat in table.seats)
    table = replace(table, seats=seats, options=replace(table.options, redraw="none"))
    return Outcome(table, (line("{}, as GM, stops the redraws.", move.gm, kind="gm", roles="p"),))


def last_round(table: Table, move: LastRound, room: Room) -> Outcome[Table]:
    if table.last_round:
        raise Refusal("This is already the last round of cards.")
    said = line("{}, as GM, makes this the last round of cards.", move.gm, kind="gm", roles="p")
    return Outcome(replace(table, last_round=True), (said,))


def finish(table: Table, move: Finish, room: Room) -> Outcome[Table]:
    """Once meddling has begun the round settles as it stands, so that the stories told in it stay true."""
    said = line(
        "{}, as GM, ends the cards. Points that are left are spent alone.", move.gm, kind="gm", roles="p"
    )
    return Outcome(table, (said,)).then(settle(replace(table, last_round=True), room))


def reshuffle(table: Table, move: Reshuffle, room: Room) -> Outcome[Table]:
    unplayed = shuffled([*table.stack, *(card for seat in table.seats for card in seat.hand)], move.seed)
    for seat in table.seats:
        table = table.with_seat(replace(seat, hand=unplayed[: len(seat.hand)]))
        unplayed = unplayed[len(seat.hand) :]
    table = replace(table, stack=unplayed, seed=move.seed)
    return Outcome(table, (line("The unplayed cards are shuffled and dealt afresh."),))
