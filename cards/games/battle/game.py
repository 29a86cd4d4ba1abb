"""The battle of ships, as the live layer and campaign files play it."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from cards.games.battle import bots, course, moves, steering
from cards.games.battle.engagement import Engagement
from cards.games.battle.moves import AnyAboard, Belay, GiveOrder, SailRound, TakeStation
from cards.games.battle.orders import check_order
from cards.games.battle.rounds import sail_round
from cards.games.battle.state import Battle, BattleSetup
from cards.games.battle.view import is_by_hand, views
from cards.games.fight.moves import Restat, SwitchMechanic
from cards.games.game import GM, Actor, Game, Outcome, Room
from cards.games.sealing import shown_only, still_standing
from chargen.rules.refusal import Refusal


def _order(field: Engagement, move: GiveOrder) -> None:
    check_order(field, move)
    field.orders[move.post] = replace(move, faces=())


def _sail(field: Engagement, move: SailRound) -> None:
    for each in move.orders:
        _order(field, each)
    if field.sortie or any(each.key not in field.orders for each in field.all_posts):
        raise Refusal("Some station has not given its order yet.")
    sail_round(field)
    course.go_on(field, next_round=True)


_RULES: dict[type, Callable[[Engagement, Any], None]] = {
    GiveOrder: _order,
    Belay: steering.belay,
    TakeStation: steering.take_station,
    SailRound: _sail,
    moves.SailOn: steering.sail_on,
    moves.Report: steering.report,
    moves.Command: steering.command,
    moves.Hole: steering.hole,
    moves.EndBattle: steering.end,
    moves.Dispose: steering.dispose,
    Restat: steering.restat,
    SwitchMechanic: steering.switch,
}


def apply(battle: Battle, move: AnyAboard, room: Room) -> Outcome[Battle]:
    if battle.ending and not isinstance(move, moves.Dispose | Belay):
        raise Refusal("This battle is over.")
    field = Engagement(battle, room)
    _RULES[type(move)](field, move)
    if not isinstance(move, GiveOrder | Belay):
        course.go_on(field)
        field.orders = still_standing(field.orders, lambda each: check_order(field, each))
    return field.closed()


def claim(battle: Battle, actor: Actor, move: AnyAboard) -> AnyAboard:
    key = move.post if isinstance(move, GiveOrder | Belay | TakeStation) else ""
    if actor.holds(key):
        return replace(move, gm="")
    if not actor.is_gm:
        raise Refusal("That is not your station." if key else "Only the GM can do that.")
    return replace(move, gm=actor.name)


def awaited(battle: Battle, room: Room) -> tuple[str, ...]:
    if battle.ending or battle.hurried or battle.sortie:
        return ()
    waiting = (each for each in Engagement(battle, room).all_posts if each.key not in battle.orders)
    return tuple(dict.fromkeys(it.key if it.sailor else GM for it in waiting if it.sailor or is_by_hand(it)))


def own_move(battle: Battle, room: Room) -> SailRound | None:
    if battle.ending or battle.sortie or awaited(battle, room):
        return None
    field = Engagement(replace(battle, orders={}), room)
    return SailRound(tuple(bots.choose(field, it) for it in field.all_posts if it.key not in battle.orders))


def bot_move(battle: Battle, seats: tuple[str, ...], room: Room) -> GiveOrder | None:
    if not (mine := [key for key in awaited(battle, room) if key in seats]):
        return None
    field = Engagement(replace(battle, orders={}), room)
    return bots.choose(field, field.post(mine[0]))


BATTLE: Game[BattleSetup, Battle, AnyAboard] = Game(
    setup_type=BattleSetup,
    state_type=Battle,
    move_type=AnyAboard,
    sent_type=moves.SentAboard,
    begin=lambda setup, room: course.open_battle(setup, room).closed(),
    claim=claim,
    apply=apply,
    round_of=lambda battle: battle.count,
    beat_of=lambda battle: battle.count,
    awaited=awaited,
    is_over=lambda battle: bool(battle.ending),
    bot_move=bot_move,
    rewind_warnings=lambda now, then: (
        "The ships go back to how they were, and every order is given afresh.",
    ),
    after_rewind=lambda now, seed: Belay(),
    views=views,
    rolls=True,
    own_move=own_move,
    unsealed=lambda battle, moves: shown_only(
        moves,
        lambda move: move.post if isinstance(move, GiveOrder) else "",
        lambda move: isinstance(move, SailRound),
    ),
    timeless=lambda move: not isinstance(move, GiveOrder | Belay | moves.SailOn),
)
