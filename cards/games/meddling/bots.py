"""A bot sees what a player in its seat would, and always does the same with the same view."""

from collections.abc import Iterator
from random import Random

from cards.games.game import chance
from cards.games.meddling.deck import CLUB, DIAMOND, HEART, JOKER, SPADE, suit, value
from cards.games.meddling.moves import Announce, Pass, Pick, PlayCard, Sent, Stop
from cards.games.meddling.view import SeatView
from chargen.rules import career, surprise
from chargen.rules.catalogue import Catalogue
from chargen.rules.life import STOP_BELOW

MEDDLES, COUNTERS = 0.45, 0.75
# By then a life is full, and a few stray points are not worth keeping the table for.
LONG_GAME = 8


def decide(view: SeatView, catalogue: Catalogue, meddles: float = MEDDLES) -> Sent | None:
    board, place = view.board, view.place
    if not place.awaited:
        return None
    rng = Random(chance(place.seat, board.round, board.beat, view.hand))
    if not place.passed and (counter := _counter(view, rng)):
        return counter
    if place.course.owes == "pick":
        return Pick(surprise.picks(catalogue.by_id[place.course.template], rng), seat=place.seat)
    if place.course.owes:
        life, offered = place.character.life, list(place.character.legal(catalogue, place.course.blocked))
        may_stop = board.phase == "announce" and life.points < STOP_BELOW
        if may_stop and (board.round > LONG_GAME or career.has_only_odd_jobs(catalogue, life, offered)):
            return Stop(seat=place.seat)
        step = surprise.step_among(career.prospects(catalogue, life, offered, rng), rng)
        return Announce(step.template.id, step.picks, seat=place.seat)
    # Its mood holds for the round, or every card that clears the passes would tempt it again.
    in_the_mood = Random(chance(place.seat, board.round, place.character.name)).random() < meddles
    has_played = any(each.play.seat == place.seat for each in board.lying)
    if in_the_mood and not has_played and (mischief := list(_mischief(view, catalogue, rng))):
        return rng.choice(mischief)
    return Pass(seat=place.seat)


def _counter(view: SeatView, rng: Random) -> PlayCard | None:
    diamonds = sorted((card for card in view.hand if suit(card) == DIAMOND), key=value)
    for each in view.board.lying:
        play = each.play
        unwelcome = suit(play.card) in (CLUB, HEART) and play.character == view.place.character.name
        if unwelcome and each.diamond and play.seat != view.place.seat:
            enough = next((card for card in diamonds if value(card) >= each.diamond), None)
            if enough and rng.random() < COUNTERS:
                return PlayCard(enough, on=play.card, seat=view.place.seat)
    return None


def _mischief(view: SeatView, catalogue: Catalogue, rng: Random) -> Iterator[PlayCard]:
    seat = view.place.seat
    touched = {each.play.character for each in view.board.lying}
    others = [
        place for place in view.board.places if place.seat != seat and place.character.name not in touched
    ]
    for card in view.hand:
        if suit(card) in (SPADE, JOKER) and "" not in touched:
            yield PlayCard(card, seat=seat)
        for place in others:
            name, course = place.character.name, place.course
            instead = list(place.character.legal(catalogue, course.blocked | {course.template}))
            if instead and suit(card) == CLUB and place.club:
                yield PlayCard(card, name, course.template, seat=seat)
            if instead and suit(card) == HEART and place.heart and value(card) >= place.heart:
                yield PlayCard(card, name, surprise.step_among(instead, rng).template.id, seat=seat)
