"""What the GM does to a fight from a form."""

import msgspec

from cards.games.fight.moves import Act, AnyMove
from cards.models import Match
from cards.services.live.sitting import sitting
from chargen.rules.refusal import Refusal


def steer(match: Match, move: AnyMove) -> None:
    with sitting(match.pk) as sat:
        sat.catch_up()
        sat.move(move)


def before_last_turn(match: Match) -> int:
    """The version of the line before the latest action that a person chose."""
    events = match.events.filter(undone=False).reverse()
    for event in events.filter(move__contains='"do":"act"').defer("lines").iterator(chunk_size=20):
        act = msgspec.json.decode(event.move, type=Act)
        if act.gm or (act.who in match.cast.seats and not match.cast.seats[act.who].bot):
            return (
                events.filter(version__lt=event.version)
                .exclude(lines="")
                .values_list("version", flat=True)[0]
            )
    raise Refusal("Nobody has had a turn yet. The whole log can rewind what the foes have done.")
