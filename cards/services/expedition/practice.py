"""An expedition to try, with no GM: the visitor leads, and bots play two friends."""

from random import Random

from msgspec.structs import replace

from cards.models import Match
from cards.services.expedition.outfitting import take_any_job
from cards.services.fight.practice import armed_party
from chargen.models.campaign import Player
from chargen.services import campaigns
from chargen.services.changes import changing
from chargen.services.expeditions.charting import set_leaderless


def start_practice(rng: Random | None = None) -> tuple[Player, Match]:
    visitor, rng = campaigns.start_campaign("Practice expedition", "Visitor", practice=True), rng or Random()
    with changing(visitor.campaign):
        armed_party(visitor)
        set_leaderless(visitor.campaign, rng, leaderless=True)
        match = take_any_job(visitor, rng)
        seats = {key: replace(it, bot=bool(at)) for at, (key, it) in enumerate(match.cast.seats.items())}
        match.cast = replace(match.cast, seats=seats)
        match.save(update_fields=["cast_json"])
        return visitor, match
