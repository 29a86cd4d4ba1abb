"""The least game that uses every seam: sealed picks, dice, spending, and a second game for a tie."""

from msgspec import Struct
from msgspec.structs import replace

from cards.games.game import Game, Outcome, Views, line
from cards.games.throws import Effort, Faces, spent, throw
from cards.models import Outlay
from cards.presenters.frames import Drawing
from cards.services.live.efforts import Wager, vouched
from cards.services.live.host import Host
from cards.services.live.outlays import OPENED
from cards.services.live.showing import state_of
from cards.services.live.sitting import open_match
from chargen.rules.dice import mechanics
from chargen.rules.dice.check import Check
from chargen.rules.refusal import Refusal
from chargen.services.setting import current_setting

CHECK = Check(1, 8)


class Terms(Struct, frozen=True):
    mechanic: str
    faces: Faces = ()


class Step(Struct, frozen=True, kw_only=True, tag_field="do"):
    faces: Faces = ()


class Seal(Step, tag="seal"):
    seat: str
    word: str


class Lunge(Step, tag="lunge"):
    seat: str
    effort: Effort = Effort()


class Decided(Step, tag="decided"):
    reading: str


class Duel(Struct, frozen=True):
    mechanic: str
    words: tuple[tuple[str, str], ...] = ()
    reading: str = ""


def apply(duel, move, room):
    match move:
        case Seal(seat, word):
            duel = replace(duel, words=(*duel.words, (seat, word)))
            tied = len(duel.words) == 2 and duel.words[0][1] == word
            return Outcome(duel, (line("{} has picked.", seat),), ("tie",) * tied)
        case Lunge(seat, effort):
            result = throw(room, duel.mechanic, CHECK, effort)
            return Outcome(
                replace(duel, reading=result.reading), (line("A lunge."),), spent(seat, effort, result)
            )
        case Decided(reading):
            return Outcome(replace(duel, reading=reading), (line("It is decided."),))


def claim(duel, actor, move):
    if not actor.holds(move.seat):
        raise Refusal("That is not your seat.")
    return move


def present(sight):
    seats = {seat: {f"word-{seat}": word} for seat, word in sight.views.seats.items()}
    return Drawing({"board": sight.views.public}, seats, {"steering": sight.views.gm})


def vouch(match, duel, move):
    if isinstance(move, Lunge):
        has_deck = mechanics.mechanic_named(duel.mechanic).ABOUT.has_deck
        return replace(move, effort=vouched(match, move.seat, move.effort, with_deck=has_deck))
    return move


def wager(match, duel, move):
    odds = mechanics.mechanic_named(duel.mechanic).odds(move.effort.on(CHECK))
    return Wager("A lunge", duel.mechanic, float(odds.success_or_better), "To hit", character=move.seat)


def open_duel(campaign, cast, mechanic="starpool"):
    return open_match(campaign, "duel", current_setting().catalogue, cast, Terms(mechanic))


def charge(match, outcome):
    if "tie" in outcome.marks:
        yield Outlay(kind=OPENED, child=open_duel(match.campaign, match.cast))


HOST = Host(
    game=Game(
        setup_type=Terms,
        state_type=Duel,
        move_type=Seal | Lunge | Decided,
        sent_type=Seal | Lunge,
        begin=lambda terms, room: Outcome(Duel(terms.mechanic), (line("On guard."),)),
        claim=claim,
        apply=apply,
        round_of=lambda duel: 0,
        beat_of=lambda duel: 0,
        awaited=lambda duel, room: (),
        is_over=lambda duel: bool(duel.reading),
        views=lambda duel, room: Views(duel.reading, dict(duel.words), f"{len(duel.words)} picked"),
        rolls=True,
        unsealed=lambda duel, moves: [it for it in moves if len(duel.words) == 2 or not isinstance(it, Seal)],
    ),
    present=present,
    address=lambda match: "/",
    vouch=vouch,
    wager=wager,
    charge=charge,
    answer=lambda duel, child, detail: Decided(state_of(child).reading),
)
