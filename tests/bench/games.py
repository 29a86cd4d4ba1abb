"""Deals tables in the database that the environment names, and prints the moves that will play them out.

Each table is a campaign of six people. Their moves are what bots would do in their seats, worked out here
from the stored deal, so that the driver need know no rules.
"""

import argparse
import json
from random import Random

import msgspec
from msgspec.structs import replace

from volant.site import open_site

open_site()

# Models load only once Django has.
from django.db import transaction  # noqa: E402

from cards.games.game import line  # noqa: E402
from cards.services.live.showing import room_of, state_of, turn_of  # noqa: E402
from cards.services.live.sitting import sitting  # noqa: E402
from cards.services.table.dealing import deal  # noqa: E402
from cards.services.table.host import HOST  # noqa: E402
from chargen.content import builtin, names  # noqa: E402
from chargen.models.homebrew import CampaignRules  # noqa: E402
from chargen.rules.catalogue import Catalogue  # noqa: E402
from chargen.rules.homebrew.own import Homebrew  # noqa: E402
from chargen.services import campaigns  # noqa: E402
from chargen.services.catalogues import rules_of  # noqa: E402
from chargen.views.access import COOKIE  # noqa: E402
from tests.cast import Person  # noqa: E402

SEATS = 6


def copies_of_the_catalogue(count):
    templates = tuple(
        replace(each, id=f"{each.id}-{copy}", name=f"{each.name} {copy}", standing="homebrew")
        for copy in range(count)
        for each in builtin.catalogue().templates
    )
    return msgspec.json.encode(Homebrew(Catalogue(templates))).decode()


def moves_of(match, rng):
    state, room, seats = state_of(match), room_of(match), list(match.cast.seats)
    while move := HOST.game.bot_move(state, tuple(rng.sample(seats, SEATS)), room):
        move = HOST.voice(move, room)
        sent = msgspec.to_builtins(replace(move, seat=""))
        yield {
            "seat": seats.index(move.seat),
            "turn": turn_of(match, state),
            "move": sent,
            "moment": rng.random(),
        }
        state = HOST.game.apply(state, move, room).state
    assert HOST.game.is_over(state)


def dealt(rng, homebrew, logs, *, playing):
    campaign = campaigns.start_campaign("Benchmark", "GM").campaign
    rules_of(campaign)
    CampaignRules.objects.filter(campaign=campaign).update(homebrew=homebrew)
    people = [Person.joining(campaign, f"{names.suggest_name(rng)} {seat}") for seat in range(SEATS)]
    batch = campaign.batches.get()
    for person in people:
        person.rolls(rng.random(), batch=batch)
    match = deal(batch)
    moves = list(moves_of(match, rng)) if playing else []
    with sitting(match.pk) as sat:
        for _ in range(len(moves) * (logs - 1)):
            sat.note(line("{}, as GM, nudges {}.", "GM", rng.choice(people).player.name, kind="gm"))
    return {
        "path": f"/ws/c/{campaign.id}/{match.pk}/",
        "page": HOST.address(match),
        "cookies": [f"{COOKIE}={person.token}" for person in people],
        "moves": moves,
    }


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    for name, default in {"tables": 1, "idle": 0, "log": 1, "catalogue": 1}.items():
        parser.add_argument(f"--{name}", type=int, default=default)
    asked = parser.parse_args()
    rng, homebrew = Random(1), copies_of_the_catalogue(asked.catalogue - 1)
    with transaction.atomic():
        count = asked.tables + asked.idle
        print(json.dumps([dealt(rng, homebrew, asked.log, playing=n < asked.tables) for n in range(count)]))
