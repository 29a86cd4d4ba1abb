"""Carrying a game under way to another table, with none of its secrets.

Its settled rounds were played in the open, so they can be played again from any deck: each card is first
recalled to the hand that played it, in exchange for one that nobody has seen.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from cards.games.game import Outcome, Room
from cards.games.meddling import moves
from cards.games.meddling.deck import JOKER, full_deck, shuffled, suit
from cards.games.meddling.marks import Settled
from cards.games.meddling.moves import AnyMove, PlayCard, Recall, Reshuffle
from cards.games.meddling.scattering import scatter_of
from cards.games.meddling.state import Setup, Table
from chargen.rules.refusal import Refusal

# These outlast the round in which they were made.
_LASTING = moves.Shield | moves.Allow | moves.Join | moves.Reorder | moves.StopRedraws | moves.LastRound


def recall(table: Table, move: Recall, room: Room) -> Outcome[Table]:
    hand = table.seat(move.seat).hand
    if not hand or move.card not in (*table.stack, *(card for seat in table.seats for card in seat.hand)):
        raise Refusal("That card cannot have been in that hand.")
    if scatter := move.scatter:
        table.seat(scatter.first)
        if suit(move.card) != JOKER or sorted(scatter.drawn) != sorted(it.name for it in table.characters):
            raise Refusal("Only a joker scatters the sheets, and each is drawn once.")
    exchange = {} if move.card in hand else {move.card: hand[0], hand[0]: move.card}

    def exchanged(cards: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(exchange.get(card, card) for card in cards)

    seats = tuple(replace(seat, hand=exchanged(seat.hand)) for seat in table.seats)
    return Outcome(replace(table, seats=seats, stack=exchanged(table.stack), recalled=scatter))


def open_moves(played: Sequence[AnyMove], outcomes: Sequence[Outcome[Table]]) -> tuple[AnyMove, ...]:
    """What leads to the last settling, and what has lasted since. `outcomes` begins with the deal's."""
    settlings = (at for at, each in enumerate(outcomes) if any(isinstance(it, Settled) for it in each.marks))
    settled, kept = max(settlings, default=0), list[AnyMove]()
    for move, before in zip(played[:settled], outcomes, strict=False):
        if isinstance(move, PlayCard):
            scatter = scatter_of(before.state, before.state.beat + 1) if suit(move.card) == JOKER else None
            kept.append(Recall(move.card, scatter, seat=move.seat))
        if not isinstance(move, Recall):
            kept.append(Reshuffle() if isinstance(move, Reshuffle) else move)
    return (*kept, *(move for move in played[settled:] if isinstance(move, _LASTING)))


def dealt_afresh(
    setup: Setup, played: Sequence[AnyMove], deck_size: int, seed: str
) -> tuple[Setup, tuple[AnyMove, ...]]:
    """A deck that came short from a file is as short again, so that it runs out when it did."""
    seen = {move.card for move in played if isinstance(move, Recall)}
    cards = sorted(shuffled(full_deck(jokers=setup.options.jokers), seed, "kept"), key=seen.__contains__)
    return replace(setup, deck=shuffled(cards[-deck_size:], seed, "deck"), seed=seed), tuple(
        Reshuffle(f"{seed}-{at}") if isinstance(move, Reshuffle) else move for at, move in enumerate(played)
    )
