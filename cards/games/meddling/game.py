"""The card round, as the live layer and table files play it."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from cards.games.game import Actor, Game, Outcome, Room, Views
from cards.games.meddling import answers, bots, moves, plays, resuming, steering, versions
from cards.games.meddling.courses import awaited
from cards.games.meddling.dealing import begin
from cards.games.meddling.moves import AnyMove
from cards.games.meddling.settling import advance
from cards.games.meddling.state import Setup, Table
from cards.games.meddling.view import board_of, seat_views
from chargen.rules.refusal import Refusal

_RULES: dict[type, Callable[[Table, Any, Room], Outcome[Table]]] = {
    moves.Announce: answers.announce,
    moves.Stop: answers.stop,
    moves.Pick: answers.pick,
    moves.Pass: answers.pass_,
    moves.PlayCard: plays.play_card,
    moves.TakeBack: plays.take_back,
    moves.Shield: steering.shield,
    moves.Allow: steering.allow,
    moves.Reorder: steering.reorder,
    moves.StopRedraws: steering.stop_redraws,
    moves.LastRound: steering.last_round,
    moves.Finish: steering.finish,
    moves.Join: steering.join,
    moves.Reshuffle: steering.reshuffle,
    moves.Recall: resuming.recall,
}


def apply(table: Table, move: AnyMove, room: Room) -> Outcome[Table]:
    if table.phase == "done":
        raise Refusal("The cards are done.")
    outcome = _RULES[type(move)](table, move, room)
    return outcome.then(advance(outcome.state, room))


def claim(table: Table, actor: Actor, move: AnyMove) -> AnyMove:
    steers = isinstance(move, moves.Steering)
    if not steers and move.seat in ("", actor.seat):
        if not actor.seat:
            raise Refusal("You have no seat at this table.")
        return replace(move, seat=actor.seat, gm="")
    if not actor.is_gm:
        raise Refusal("Only the GM can do that.")
    if not steers and not isinstance(move, moves.Answer):
        raise Refusal("Only the player in a seat can play its cards or set its shield.")
    return replace(move, gm=actor.name)


def bot_move(table: Table, seats: tuple[str, ...], room: Room) -> AnyMove | None:
    views = seat_views(table, board_of(table, room.catalogue))
    for key in seats:
        if key in views and (move := bots.decide(views[key], room.catalogue)):
            return move
    return None


def views(table: Table, room: Room) -> Views:
    board = board_of(table, room.catalogue)
    return Views(board, {} if board.phase == "done" else seat_views(table, board))


def rewind_warnings(now: Table, then: Table) -> tuple[str, ...]:
    if now.phase == "done":
        return (
            "The cards were done, so the unplayed ones will be shuffled and dealt afresh.",
            "Professions that anyone has taken alone since then will be undone too.",
            "So will any change of age, with the age loss that it brought, and any update to newer rules.",
        )
    if now.draws != then.draws:
        return ("This undoes a draw. The same cards will come again, and whoever drew them has seen them.",)
    return ()


MEDDLING: Game[Setup, Table, AnyMove] = Game(
    setup_type=Setup,
    state_type=Table,
    move_type=AnyMove,
    sent_type=moves.Sent,
    begin=begin,
    claim=claim,
    apply=apply,
    round_of=lambda table: table.round,
    beat_of=lambda table: table.beat,
    awaited=lambda table, room: awaited(table, room.catalogue),
    is_over=lambda table: table.phase == "done",
    bot_move=bot_move,
    rewind_warnings=rewind_warnings,
    after_rewind=lambda now, seed: moves.Reshuffle(seed) if now.phase == "done" else None,
    rules_version=versions.NEWEST,
    views=views,
)
