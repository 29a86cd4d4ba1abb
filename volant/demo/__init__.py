"""A complete sample campaign. Each module furnishes its own topic, through the services that pages use."""

from importlib import import_module
from random import Random

from django.db import transaction

from cards.services.live.host import hosts
from chargen.models.campaign import Player
from chargen.services.campaigns import start_campaign
from volant.demo import (
    association,
    belongings,
    calendar,
    cast,
    journal,
    monsters,
    nation,
    negotiations,
    party,
    play,
    rules,
    sky,
    tables,
    ties,
    wounds,
)


@transaction.atomic
def make_demo(seed: int = 0) -> Player:
    gm = start_campaign("The Drifting Crown", "Greta")
    rng = Random(seed)
    for topic in (party, rules):
        topic.furnish(gm, rng)
    tables.gather(gm, rng)
    for topic in (nation, tables, association, negotiations, play, belongings, ties, cast, calendar, wounds):
        topic.furnish(gm, rng)
    for topic in (monsters, sky):
        topic.furnish(gm, Random(seed))
    for host in hosts().values():
        if host.venue.sample:
            import_module(host.venue.sample).furnish(gm, rng)
    journal.furnish(gm, rng)
    return gm
