"""The dogfight, as the live layer and campaign files play it."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import replace

from cards.games.dogfight import bots, course
from cards.games.dogfight.air import Air
from cards.games.dogfight.choosing import check_choice
from cards.games.dogfight.moves import AnyAloft, Choose, FlyOn, FlyRound, SentAloft, Unchoose
from cards.games.dogfight.state import Dogfight, DogfightSetup
from cards.games.dogfight.view import views
from cards.games.fight import chronicle, moves, steering
from cards.games.game import GM, Actor, Game, Line, Outcome, Room
from cards.games.sealing import shown_only, still_standing
from chargen.rules.birds.breeds import Breed
from chargen.rules.refusal import Refusal


def _choose(air: Air, move: Choose) -> None:
    check_choice(air, move)
    air.choices[move.who] = replace(move, faces=())


def _unchoose(air: Air, move: Unchoose) -> None:
    air.choices = {key: each for key, each in air.choices.items() if move.who not in ("", key)}
    air.hurried = False


def _fly_on(air: Air, move: FlyOn) -> None:
    air.hurried = True
    air.say("The GM has bots choose for whoever has not.", kind="gm")


def _fly(air: Air, move: FlyRound) -> None:
    for each in move.choices:
        _choose(air, each)
    if waiting := [each for each in air.fliers if each.key not in air.choices]:
        raise Refusal(f"{air.name(waiting[0])} has not chosen yet.")
    course.next_round(air)


def _end(air: Air, move: moves.EndFight) -> None:
    course.finish(air, move.winner or "neither")


def _declare(air: Air, move: moves.Declare) -> None:
    steering.declare(air, move)
    if wing := air.wings.get(move.who):
        wing.falling, wing.fate = 0, ""


_RULES: dict[type, Callable[[Air, Any], None]] = {
    Choose: _choose,
    Unchoose: _unchoose,
    FlyOn: _fly_on,
    FlyRound: _fly,
    moves.Inflict: steering.inflict,
    moves.MoveDamage: steering.move_damage,
    moves.Declare: _declare,
    moves.Delegate: steering.delegate,
    moves.EndFight: _end,
    moves.Restat: steering.restat,
    moves.SwitchMechanic: steering.switch,
}


def begin(setup: DogfightSetup, room: Room) -> Outcome[Dogfight]:
    if told := setup.ground.chronicle:
        fight = chronicle.reopen(setup.ground, told)
        return Outcome(Dogfight(fight.state, setup.wings), fight.lines)
    return course.take_off(setup, room).landed()


def apply(dogfight: Dogfight, move: AnyAloft, room: Room) -> Outcome[Dogfight]:
    if dogfight.fight.ending and not isinstance(move, Unchoose):
        raise Refusal("This dogfight is over.")
    air = Air(dogfight, room)
    _RULES[type(move)](air, move)
    if not isinstance(move, Choose | Unchoose):
        course.go_on(air)
        air.choices = still_standing(air.choices, lambda each: check_choice(air, each))
    return air.landed()


def claim(dogfight: Dogfight, actor: Actor, move: AnyAloft) -> AnyAloft:
    """Not even the GM chooses for a player's character, since the choice is then no secret."""
    key = move.who if isinstance(move, Choose | Unchoose | moves.MoveDamage) else ""
    if actor.holds(key):
        return replace(move, gm="")
    if not actor.is_gm:
        raise Refusal("That is not your character." if key else "Only the GM can do that.")
    if isinstance(move, Choose) and (who := dogfight.fight.find(key)) and who.character:
        raise Refusal("Only its player chooses for a character. You can have a bot choose.")
    return replace(move, gm=actor.name)


def awaited(dogfight: Dogfight, room: Room) -> tuple[str, ...]:
    fight = dogfight.fight
    if fight.ending or dogfight.hurried:
        return ()
    waiting = (
        it for it in fight.fighters if it.key in dogfight.wings and it.up and it.key not in dogfight.choices
    )
    return tuple(dict.fromkeys(each.key if each.character else GM for each in waiting if not each.auto))


def own_move(dogfight: Dogfight, room: Room) -> FlyRound | None:
    if dogfight.fight.ending or awaited(dogfight, room):
        return None
    air = Air(replace(dogfight, choices={}), room)
    return FlyRound(tuple(bots.choose(air, each) for each in air.fliers if each.key not in dogfight.choices))


def bot_move(dogfight: Dogfight, seats: tuple[str, ...], room: Room) -> Choose | None:
    if not (mine := [key for key in awaited(dogfight, room) if key in seats]):
        return None
    air = Air(replace(dogfight, choices={}), room)
    return bots.choose(air, air.by_key[mine[0]])


def as_seen(dogfight: Dogfight, lines: Sequence[Line]) -> DogfightSetup:
    wings = {
        key: replace(wing, last=None) if wing.bird else replace(wing, last=None, breed=Breed(""), breath=0)
        for key, wing in dogfight.wings.items()
    }
    return DogfightSetup(chronicle.as_seen(dogfight.fight, lines), wings=wings)


DOGFIGHT: Game[DogfightSetup, Dogfight, AnyAloft] = Game(
    setup_type=DogfightSetup,
    state_type=Dogfight,
    move_type=AnyAloft,
    sent_type=SentAloft,
    begin=begin,
    claim=claim,
    apply=apply,
    round_of=lambda dogfight: dogfight.fight.count,
    beat_of=lambda dogfight: dogfight.fight.count,
    awaited=awaited,
    is_over=lambda dogfight: bool(dogfight.fight.ending),
    bot_move=bot_move,
    rewind_warnings=lambda now, then: ("Wounds go back to how they were, and everybody chooses afresh.",),
    after_rewind=lambda now, seed: Unchoose(),
    as_seen=as_seen,
    views=views,
    rolls=True,
    own_move=own_move,
    unsealed=lambda dogfight, moves: shown_only(
        moves,
        lambda move: move.who if isinstance(move, Choose) else "",
        lambda move: isinstance(move, FlyRound),
    ),
    timeless=lambda move: not isinstance(move, Choose | Unchoose | FlyOn),
)
