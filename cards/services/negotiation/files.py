"""A negotiation as its setup and moves, and back."""

from collections.abc import Sequence

from cards.games.game import FIRST_RULES
from cards.games.negotiation.moves import AnyMove
from cards.games.negotiation.state import Setup
from cards.models import Cast, Match
from cards.services.live.rewinding import filed
from cards.services.live.sitting import sitting
from cards.services.negotiation.meetings import start
from chargen.models.campaign import Campaign


def public_history(match: Match) -> tuple[Setup, list[AnyMove]]:
    """Without any list of demands that has not been laid on the board."""
    setup, moves = filed(match)
    return setup, list(moves.values())


def restore(
    campaign: Campaign, cast: Cast, setup: Setup, moves: Sequence[AnyMove], rules_version: int = FIRST_RULES
) -> Match:
    with sitting(start(campaign, cast, setup, rules_version).pk) as sat:
        for move in moves:
            sat.move(move)
    return sat.match
