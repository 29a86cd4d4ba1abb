import asyncio
import json
from datetime import timedelta
from http.client import HTTPConnection

import pytest
from django.test import Client
from django.utils import timezone
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from cards.models import Match
from cards.services.table.dealing import start_practice
from cards.sockets.consumer import SHUT_OUT, TOO_MANY
from cards.sockets.worker import sweep
from chargen.models.batch import Batch
from chargen.models.campaign import Campaign, Player
from chargen.models.character import Character
from chargen.models.rulebook import Rulebook
from chargen.models.tally import Tally
from chargen.rules.refusal import Refusal
from chargen.services.changes import announce
from chargen.views.access import COOKIE
from tests.cast import Person
from tests.hosting.visitors import Visitor
from tests.servers import eventually
from tests.tables import Dealt

START = {"campaign": "The Drifting Crown", "name": "Greta"}


def closing_of(socket):
    with pytest.raises(ConnectionClosed) as closed:
        socket.until("never")
    return closed.value.rcvd.code, closed.value.rcvd.reason


def test_a_network_starts_only_so_many_campaigns_an_hour_by_any_road(gm, settings):
    settings.CAMPAIGNS_AN_HOUR = 2
    assert [gm.client.post("/start/", START).status_code for _ in range(2)] == [302, 302]
    refused = gm.client.post("/start/", START)
    assert "Try again in 60 minutes" in refused.text and START["campaign"] in refused.text
    assert "Too many campaigns" in gm.client.post("/practice/").text
    assert "Too many campaigns" in gm.is_refused("copy-campaign", name="A copy")
    assert Campaign.objects.count() == 3
    assert Client(REMOTE_ADDR="192.0.2.1").post("/start/", START).status_code == 302
    Tally.objects.update(expires=timezone.now())
    assert gm.client.post("/start/", START).status_code == 302


def test_past_the_wrong_codes_even_the_right_one_is_refused_but_the_invite_works(campaign, settings):
    settings.WRONG_CODES_AN_HOUR = 2

    def enter(code, address="2001:db8::1"):
        return Client(REMOTE_ADDR=address).post("/code/", {"code": code})

    assert {enter(campaign.code).status_code for _ in range(5)} == {302}
    assert all("No campaign has that code" in enter("AAAAAA").text for _ in range(2))
    assert "Too many wrong codes" in enter(campaign.code, "2001:db8::2").text
    assert enter(campaign.code, "2001:db8:1::1").status_code == 302
    joined = Client(REMOTE_ADDR="2001:db8::1").post(f"/join/{campaign.invite}/", {"name": "Ada"})
    assert joined.status_code == 302


def test_a_socket_that_moves_too_fast_is_refused_and_the_others_play_on(listen, ada, bo, settings):
    settings.MOVES_IN_TEN_SECONDS = 2
    table = Dealt({ada: "9C", bo: "KD"})
    adas, bos = listen(ada, table.match), listen(bo, table.match)
    answers = [adas.move("shield", up=up) for up in (True, False, True)]
    assert answers == [None, None, "That is too many moves at once. Wait ten seconds."]
    assert not table.state.character("Ash").shielded and not bos.move("shield")


@pytest.mark.parametrize(
    ("setting", "said"), [("SOCKETS_A_SEAT", "You have 2 pages"), ("SOCKETS_AN_ADDRESS", "from your network")]
)
def test_one_socket_too_many_is_told_so_and_gets_in_once_another_closes(listen, ada, settings, setting, said):
    setattr(settings, setting, 2)
    first, _ = listen(ada), listen(ada)
    code, reason = closing_of(listen(ada, greeted=False))
    assert code == TOO_MANY and said in reason
    first.close()
    eventually(lambda: ada.player.admissions.get().presences.count() == 1)
    listen(ada)


def test_a_campaign_holds_only_so_many_players_characters_and_batches(gm, campaign):
    Player.objects.bulk_create(Player(campaign=campaign, name=str(number)) for number in range(99))
    assert "at most 100 players" in Client().post(f"/join/{campaign.invite}/", {"name": "Ada"}).text
    Character.objects.bulk_create(Character(campaign=campaign, age=30) for _ in range(2000))
    assert "at most 2000 characters" in gm.is_refused("new-character")
    Batch.objects.bulk_create(Batch(campaign=campaign, name=str(number)) for number in range(99))
    assert "at most 100 batches" in gm.is_refused("add-batch", name="One more", age=30)


def test_a_game_at_its_most_moves_can_still_be_ended_by_the_gm(gm, ada, bo):
    table = Dealt({ada: "9C", bo: "KD"})
    Match.objects.update(version=20_000)
    with pytest.raises(Refusal, match="at most 20,000 moves"):
        table.move(ada, "shield")
    table.move(gm, "finish")
    assert table.state.phase == "done"


@pytest.mark.parametrize(
    ("header", "status"), [(("Content-Length", "32000001"), 413), (("Transfer-Encoding", "chunked"), 411)]
)
def test_a_request_that_may_be_too_large_is_refused_before_its_body_is_sent(site, header, status):
    server = HTTPConnection(site.removeprefix("http://"), timeout=20)
    server.putrequest("POST", "/import/")
    server.putheader(*header)
    server.endheaders()
    response = server.getresponse()
    assert response.status == status and json.load(response)["sentence"]
    server.close()


def test_a_practice_table_lasts_a_day_and_leaves_nothing_behind(site, listen, campaign):
    (old, _), (young, _) = start_practice(), start_practice()
    for pk, hours in (old.campaign_id, 25), (young.campaign_id, 23), (campaign.pk, 9000):
        Campaign.objects.filter(pk=pk).update(created=timezone.now() - timedelta(hours=hours))
    socket = listen(Person(old.campaign, old))
    asyncio.run(sweep())
    assert set(Campaign.objects.all()) == {young.campaign, campaign}
    assert closing_of(socket)[0] == SHUT_OUT and Rulebook.objects.exists()

    Campaign.objects.update(created=timezone.now() - timedelta(hours=25))
    with Visitor(site) as visitor:
        visitor.start()
    Tally.objects.update(expires=timezone.now())
    Campaign.objects.filter(practice=False).delete()
    asyncio.run(sweep())
    assert not Match.objects.exists() and not Rulebook.objects.exists() and not Tally.objects.exists()


def test_what_a_slow_reader_misses_is_not_kept_and_it_is_told_to_start_afresh(site, listen, ada, bo):
    address, cookie = f"ws{site[4:]}/ws/c/{ada.campaign.id}/", {"Cookie": f"{COOKIE}={ada.token}"}
    sent, large = 600, "W" * 100_000
    with connect(address, origin=site, additional_headers=cookie, proxy=None, max_queue=1) as slow:
        while json.loads(slow.recv(20))["type"] != "hello":
            pass
        quick = listen(bo)
        for _ in range(sent):
            announce(ada.campaign.id, large)
            quick.until("changed")
            quick.heard.clear()
        announce(ada.campaign.id, "last")
        heard = []
        while (message := json.loads(slow.recv(20))).get("topics") != ["last"]:
            heard.append(message["type"])
    # Some were in the system's buffers, which are bounded too.
    assert "hello" in heard and heard.count("changed") < sent / 2
