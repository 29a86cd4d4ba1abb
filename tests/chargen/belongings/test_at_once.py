"""Real requests to the real server, released at the same instant."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from random import Random
from threading import Barrier
from urllib.parse import urlencode, urlsplit

from django.conf import settings

from chargen.services.belongings.loot import hand_out
from chargen.views.access import COOKIE
from tests.chargen.belongings.conftest import all_money, given, has

CSRF = "a" * 32


def at_once(site, requests):
    start = Barrier(len(requests))

    def send(request):
        person, route, arguments, form = request
        headers = {
            "Cookie": f"{COOKIE}={person.token}; {settings.CSRF_COOKIE_NAME}={CSRF}",
            "X-CSRFToken": CSRF,
            "HX-Request": "true",
            "Content-Type": "application/x-www-form-urlencoded",
        }
        with closing(HTTPConnection(urlsplit(site).netloc, timeout=60)) as connection:
            connection.connect()
            start.wait()
            connection.request("POST", person.url(route, *arguments), urlencode(form), headers)
            return connection.getresponse().status

    with ThreadPoolExecutor(len(requests)) as pool:
        return Counter(pool.map(send, requests))


def test_nothing_is_made_or_lost_by_people_acting_at_once(site, campaign, gm, ada, bo, ash, birch):
    hand_out(gm.player, None, coin=100)
    buying = [(who, "buy-item", (), {"holder": "stores", "key": "sword"}) for who in (gm, ada, bo) * 3]
    assert at_once(site, buying) == {204: 1, 422: 8}
    assert has(campaign, None) == (20, ["Sword"])

    pearl = given(gm, None, "monster-pearl").id
    selling = [(who, "sell-item", (pearl,), {}) for who in (gm, ada, bo) * 3]
    assert at_once(site, selling) == {204: 1, 422: 8}
    assert has(campaign, None) == (500, ["Sword"])

    rng, holders, sacks = (
        Random(1),
        [(ada, ash.id), (bo, birch.id), (gm, "stores")],
        given(gm, None, "sack", 7),
    )
    scramble = [(who, "give-item", (sacks.id,), {"to": id, "count": 2}) for who, id in holders[:2] * 3]
    for _ in range(24):
        (who, holder), (_, to) = rng.sample(holders, 2)
        scramble.append((who, "pay-coin", (), {"holder": holder, "to": to, "sum": rng.randint(1, 300)}))
    scramble += [(ada, "pay-coin", (), {"holder": ash.id, "to": "treasury", "sum": 240})] * 3
    scramble += [(gm, "draw-from-treasury", (), {"to": birch.id, "sum": 240}), (bo, "share-out", (), {})] * 2
    answers = at_once(site, scramble)
    assert set(answers) == {204, 422} and answers[204] > 5
    assert all_money(campaign) == 1010
    assert sum(each.count for each in campaign.belongings.all() if each.item.name == "Stout sack") == 7
