"""Playing a card, and taking one back."""

from msgspec.structs import replace

from cards.games.game import Line, Outcome, Room, line
from cards.games.meddling.courses import Course, course_of, in_force
from cards.games.meddling.dealing import draw
from cards.games.meddling.deck import CLUB, DIAMOND, HEART, JOKER, SPADE, spoken, suit, value
from cards.games.meddling.marks import Told, Untold
from cards.games.meddling.moves import PlayCard, TakeBack
from cards.games.meddling.scattering import scatter_of
from cards.games.meddling.state import Character, Play, Table
from chargen.rules.life import check_legal
from chargen.rules.refusal import Refusal
from chargen.rules.words import tidy

STORY_LENGTH = 500

# A card as it will lie, and the end of the log's sentence about it.
Aimed = tuple[Play, Line]


def _target(table: Table, move: PlayCard, room: Room) -> tuple[Character, Course]:
    character = table.character(move.character)
    if character.finished:
        raise Refusal(f"{room.called(character.name)} is finished, and cannot be blocked or forced.")
    return character, course_of(table, character, room.catalogue)


def _club(table: Table, move: PlayCard, play: Play, room: Room) -> Aimed:
    character, course = _target(table, move, room)
    if not course.template:
        raise Refusal(f"{room.called(character.name)} has no course to block just now.")
    heading = room.catalogue.name_of(course.template)
    if move.template not in ("", course.template):
        raise Refusal(f"{room.called(character.name)} is now heading for {heading}, so you keep your club.")
    play = replace(play, character=character.name, template=course.template)
    return play, line("blocks {} for {}.", heading, room.called(character.name), roles="-c")


def _heart(table: Table, move: PlayCard, play: Play, room: Room) -> Aimed:
    character, course = _target(table, move, room)
    if character.shielded:
        raise Refusal(f"{room.called(character.name)} is shielded from hearts.")
    template = room.catalogue.template(move.template)
    check_legal(room.catalogue, character.life, template, allowed=template.id in character.allowed)
    if template.id in course.blocked:
        raise Refusal(f"A club blocks {template.name} for {room.called(character.name)} this round.")
    if course.heart and value(play.card) <= value(course.heart):
        name = room.called(character.name)
        raise Refusal(f"The {spoken(course.heart)} sets the course of {name}; only a higher one wins.")
    play = replace(play, character=character.name, template=template.id)
    return play, line("forces {} on {}.", template.name, room.called(character.name), roles="-c")


def _diamond(table: Table, move: PlayCard, play: Play, room: Room) -> Aimed:
    victim = next((each for each in table.plays if each.card == move.on), None)
    if victim is None:
        raise Refusal("A diamond needs a card that was played this round.")
    if suit(victim.card) == JOKER:
        raise Refusal("A joker cannot be cancelled.")
    if victim not in in_force(table):
        raise Refusal(f"The {spoken(victim.card)} is already cancelled, so you keep your diamond.")
    if value(victim.card) > value(play.card):
        raise Refusal(f"The {spoken(play.card)} is too low to cancel the {spoken(victim.card)}.")
    return replace(play, on=victim.card, character=victim.character), line(
        f"cancels the {spoken(victim.card)}."
    )


def _spade(table: Table, move: PlayCard, play: Play, room: Room) -> Aimed:
    return play, line("will pass every sheet to the left.")


def _joker(table: Table, move: PlayCard, play: Play, room: Room) -> Aimed:
    return play, line("scatters the sheets.")


_AIM = {CLUB: _club, HEART: _heart, DIAMOND: _diamond, SPADE: _spade, JOKER: _joker}


def _touched(table: Table, play: Play) -> Table:
    """A card with no one character touches them all."""
    seats = (
        replace(seat, standing=False) if play.character in ("", seat.holds) or seat.key == play.seat else seat
        for seat in table.seats
    )
    return replace(table, seats=tuple(seats)).stirred()


def _scattered(table: Table, room: Room) -> Outcome[Table]:
    keys, scatter = [seat.key for seat in table.seats], scatter_of(table, table.beat)
    start, first = keys.index(scatter.first), room.name(scatter.first)
    lines = [line(f"{{}} rolls highest, with {scatter.roll}, and draws first.", first, roles="p")]
    for key, name in zip(keys[start:] + keys[:start], scatter.drawn, strict=True):
        table = table.with_seat(replace(table.seat(key), holds=name))
        lines.append(line("{} now holds {}.", room.name(key), room.called(name), roles="pc"))
    return Outcome(replace(table, recalled=None), tuple(lines))


def play_card(table: Table, move: PlayCard, room: Room) -> Outcome[Table]:
    seat, card, story = table.seat(move.seat), move.card, tidy(move.story.replace("\0", ""))
    if card not in seat.hand:
        raise Refusal("That card is not in your hand.")
    if table.phase == "announce" and suit(card) != JOKER:
        raise Refusal("Cards wait until every template has been announced.")
    play, said = _AIM[suit(card)](table, move, Play(card, seat.key, table.beat + 1), room)
    if len(story) > STORY_LENGTH:
        raise Refusal(f"A story can have {STORY_LENGTH} characters at most, and has {len(story)}.", "story")
    if not story and table.options.stories == "required":
        raise Refusal("This table asks for a line of backstory with each card.", "story")

    hand = tuple(each for each in seat.hand if each != card)
    table = _touched(replace(table.with_seat(replace(seat, hand=hand)), plays=(*table.plays, play)), play)
    if not hand and table.options.redraw == "last-card":
        table = draw(table, seat.key)
        table = table.with_seat(replace(table.seat(seat.key), awaits_draw=not table.seat(seat.key).hand))
    if suit(card) != JOKER and table.seat(seat.key).hand == hand:
        table = replace(table, loose=card)

    text = f"{{}} plays the {spoken(card)}, which {said.text}"
    positions = {
        each.name: len(each.life.taken) for each in table.characters if play.character in ("", each.name)
    }
    played = Outcome(
        table,
        (Line(text, (room.name(seat.key), *said.names), "play", card, play.beat, "p" + said.roles),),
        (Told(play.beat, card, seat.key, positions, room.catalogue.name_of(play.template), story),),
    )
    return played.then(_scattered(table, room)) if suit(card) == JOKER else played


def take_back(table: Table, move: TakeBack, room: Room) -> Outcome[Table]:
    seat = table.seat(move.seat)
    if not any(play.card == move.card and play.seat == seat.key for play in table.plays):
        raise Refusal("That is not a card that you played this round.")
    if suit(move.card) == JOKER:
        raise Refusal("A joker cannot be taken back.")
    if table.loose != move.card:
        raise Refusal("Something has followed that card, or it drew another. The GM can still rewind.")
    *earlier, play = table.plays
    table = table.with_seat(replace(seat, hand=(*seat.hand, play.card), awaits_draw=False))
    said = line(f"{{}} takes back the {spoken(play.card)}.", room.name(seat.key), roles="p")
    return Outcome(_touched(replace(table, plays=tuple(earlier)), play), (said,), (Untold(play.beat),))
