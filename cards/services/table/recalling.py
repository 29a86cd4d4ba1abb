"""What the tables remember of their characters, beyond the stories."""

from cards.games.meddling.state import Table
from cards.models import Match
from cards.services.live.showing import state_of
from chargen.rules.ties.party import Seating


def seatings(campaign_id: str, **signal: object) -> list[Seating]:
    found = []
    for match in Match.objects.filter(campaign=campaign_id, game="meddling", over=True):
        table: Table = state_of(match)
        ids = match.cast.characters
        begun = {each.creator: each.name for each in table.characters}
        for seat in table.seats:
            own, held = begun[seat.key], seat.holds
            if table.options.keep == "holder":
                own, held = held, own
            player, shielded = match.cast.seats[seat.key].player, table.character(own).shielded
            if own in ids:
                found.append(Seating(ids[own], player, shielded, (ids[held],) if held in ids else ()))
    return found
