"""The expedition, as the live layer and campaign files play it."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from cards.games.expedition import bots, course, fitting, hauling, homeward, keeping, moves, options, steering
from cards.games.expedition.moves import AnyAfield
from cards.games.expedition.state import Trek, TrekSetup
from cards.games.expedition.trail import Trail
from cards.games.expedition.view import views
from cards.games.fight.chronicle import reopened_log
from cards.games.fight.moves import Restat, SwitchMechanic
from cards.games.game import GM, Actor, Game, Outcome, Room
from chargen.rules.dice.mechanics import mechanic_named
from chargen.rules.refusal import Refusal

_RULES: dict[type, Callable[[Trail, Any], None]] = {
    moves.Enlist: fitting.enlist,
    moves.Saddle: fitting.saddle,
    moves.Pack: fitting.pack,
    moves.Arrange: fitting.arrange,
    moves.SetOut: fitting.set_out,
    moves.StandDown: fitting.stand_down,
    moves.Vote: course.vote,
    moves.Venture: course.venture,
    moves.Rejoin: course.rejoin,
    moves.Shift: hauling.shift,
    moves.Physic: hauling.physic,
    moves.ComeHome: homeward.come_home,
    moves.Hurry: steering.hurry,
    moves.Decree: steering.decree,
    moves.Tweak: steering.tweak,
    moves.Contrive: steering.contrive,
    moves.Depart: steering.depart,
    Restat: steering.restat,
    SwitchMechanic: steering.switch,
}


def begin(setup: TrekSetup, room: Room) -> Outcome[Trek]:
    keeping.check_whole(setup.trek)
    mechanic_named(setup.trek.mechanic)
    trail = Trail(setup.trek, room)
    if setup.lines:
        trail.lines += reopened_log(setup.lines)
    else:
        trail.say("A job is taken. {}", trail.briefing.task, kind="taken")
        fitting.pack_as_usual(trail)
    return trail.closed()


def apply(trek: Trek, move: AnyAfield, room: Room) -> Outcome[Trek]:
    if trek.stage == "over":
        raise Refusal("This expedition is over.")
    trail = Trail(trek, room)
    if isinstance(move, moves.Venture) and move.gm:
        trail.say("The GM moves for {}.", trail.wayfarer(move.who), kind="gm")
    _RULES[type(move)](trail, move)
    return trail.closed()


def claim(trek: Trek, actor: Actor, move: AnyAfield) -> AnyAfield:
    """Whoever might go has a say in fitting out, and afterwards only those who went."""
    if isinstance(move, moves.PartyMove):
        went = (each for each in trek.party if each.present or trek.stage in ("fitting", "landed"))
        by = tuple(each.key for each in went if actor.holds(each.key))
        if not actor.is_gm and isinstance(move, moves.Leading) and not trek.briefing.leaderless:
            raise Refusal("Only the GM can do that.")
        if not (by or actor.is_gm):
            raise Refusal("You have no character on this expedition.")
        return replace(move, by=by, gm=actor.name)
    if isinstance(move, moves.Own) and actor.holds(move.who):
        return replace(move, gm="")
    if not actor.is_gm:
        raise Refusal(
            "That is not your character." if isinstance(move, moves.Own) else "Only the GM can do that."
        )
    return replace(move, gm=actor.name)


def awaited(trek: Trek, room: Room) -> tuple[str, ...]:
    if trek.stage == "landed":
        return (GM,)
    return tuple(each.key for each in options.undecided(Trail(trek)))


def rewind_warnings(now: Trek, then: Trek) -> tuple[str, ...]:
    warnings = ["Wounds and supplies go back to how they were, and the dice are rolled afresh."]
    if any(spot.sight > then.spots[key].sight for key, spot in now.spots.items()):
        warnings.append(
            "The players have seen places that will now be hidden again, and they will be the same."
        )
    return tuple(warnings)


EXPEDITION: Game[TrekSetup, Trek, AnyAfield] = Game(
    setup_type=TrekSetup,
    state_type=Trek,
    move_type=AnyAfield,
    sent_type=moves.Sent,
    begin=begin,
    claim=claim,
    apply=apply,
    round_of=lambda trek: trek.count,
    beat_of=lambda trek: trek.count,
    awaited=awaited,
    is_over=lambda trek: trek.stage == "over",
    bot_move=lambda trek, seats, room: bots.choose(Trail(trek, room), seats),
    rewind_warnings=rewind_warnings,
    as_seen=keeping.as_seen,
    views=views,
    rolls=True,
    timeless=lambda move: isinstance(move, moves.Tweak | moves.Shift | moves.Physic),
)
