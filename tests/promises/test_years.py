"""Five years of weekly play cost a page no more than two do, by which time every list fills its page."""

from contextlib import contextmanager
from random import Random
from typing import NamedTuple

from django.db import connection
from django.db.models.signals import post_init
from django.test.utils import CaptureQueriesContext

from chargen.services.play.nights import play_of
from tests.promises.routes import things_of
from tests.years import MONTHS_A_YEAR, Month, address_of, everyday_pages, play_month

# Ids and page numbers gain a digit.
LEEWAY = 1.03


class Cost(NamedTuple):
    queries: int
    objects: int
    bytes: int


@contextmanager
def objects_loaded():
    loaded = []

    def count(sender, **_):
        loaded.append(sender)

    post_init.connect(count)
    try:
        yield loaded
    finally:
        post_init.disconnect(count)


def costs(people, things):
    found = {}
    for route in everyday_pages():
        for person in people:
            with CaptureQueriesContext(connection) as queries, objects_loaded() as objects:
                answer = person.client.get(address_of(route, things))
            if answer.status_code == 200:
                found[person.player.name, route.name] = Cost(len(queries), len(objects), len(answer.content))
    return found


def test_no_page_grows_with_the_years(campaign, gm, ada):
    rng = Random(0)
    play_month(gm.player, rng)
    month, things = Month(gm.player, rng), things_of(campaign, ada.player.characters.earliest("id"))
    month.repeat(2 * MONTHS_A_YEAR - 2)
    early = costs([gm, ada], things)
    month.repeat(3 * MONTHS_A_YEAR)
    late = costs([gm, ada], things)

    assert play_of(campaign).night > 260 and campaign.dossiers.count() > 800
    assert {page for _, page in late} >= {"home", "cast", "journal", "search", "calendar", "pack", "ledger"}
    grown = {
        page: (early[page], cost)
        for page, cost in late.items()
        if cost.queries > early[page].queries
        or cost.objects > early[page].objects
        or cost.bytes > early[page].bytes * LEEWAY
    }
    assert not grown, "\n".join(f"{page}: {before} to {after}" for page, (before, after) in grown.items())
