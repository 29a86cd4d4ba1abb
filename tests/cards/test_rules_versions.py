"""A later change of a game's rules never alters a game that began before it."""

import json

import pytest
from websockets.exceptions import ConnectionClosed

from cards.formats.table import judge
from cards.games.game import Outcome, line
from cards.games.meddling import game as meddling
from cards.games.meddling.moves import Shield
from cards.games.negotiation import game as negotiation
from cards.models import Match
from cards.services.live.rewinding import replay, rewind
from cards.services.live.showing import state_of
from cards.services.table.files import table_document
from cards.sockets.consumer import SHUT_OUT
from chargen.rules.refusal import Refusal
from tests.cast import case
from tests.negotiating import Meeting
from tests.tables import Dealt
from tests.transfer.files import upload
from volant.transfer.campaigns import copy_campaign, export_campaign, import_campaign

TABLE, TALKS = meddling.MEDDLING, negotiation.NEGOTIATION


@pytest.fixture
def change_the_rules(monkeypatch):
    """In the next versions there are no shields, and every move of a negotiation rings a gong."""

    def change():
        no_shields, gong = TABLE.rules_version + 1, TALKS.rules_version + 1
        old_shield, old_apply = meddling._RULES[Shield], TALKS.apply

        def shield(table, move, room):
            if room.since(no_shields):
                raise Refusal("There are no shields any more.")
            return old_shield(table, move, room)

        def apply(talks, move, room):
            outcome = old_apply(talks, move, room)
            return outcome.then(Outcome(outcome.state, (line("A gong."),) * room.since(gong)))

        monkeypatch.setitem(meddling._RULES, Shield, shield)
        monkeypatch.setitem(vars(TABLE), "rules_version", no_shields)
        monkeypatch.setitem(vars(TALKS), "apply", apply)
        monkeypatch.setitem(vars(TALKS), "rules_version", gong)

    return change


def shielded(match):
    match.refresh_from_db()
    return [each.name for each in state_of(match).characters if each.shielded]


def gongs(campaign):
    return [match.events.filter(lines__contains="gong").count() for match in campaign.matches.all()]


def test_a_table_is_played_rewound_checked_and_copied_by_the_rules_that_it_was_dealt_under(
    gm, ada, bo, change_the_rules
):
    old = Dealt({ada: "9H", bo: "2C"})
    old.move(ada, "shield")
    change_the_rules()
    old.move(bo, "shield")
    assert shielded(old.match) == ["Ash", "Birch"]
    rewind(old.match, gm.player, version=2, previewed=old.match.version)
    assert shielded(old.match) == ["Ash"]
    old.move(gm, "finish")
    old.match.refresh_from_db()

    file = table_document(old.match)
    assert judge(file)["refused"] == []
    assert judge(file | {"rules_version": TABLE.rules_version})["refused"] == [0]
    gm.does("upload-table", file=upload(file))
    for match in copy_campaign(gm.player, "Again").campaign.matches.all():
        assert (match.rules_version, shielded(match)) == (old.match.rules_version, ["Ash"])

    new = Dealt({ada: "9H", bo: "2C"})
    with pytest.raises(Refusal, match="no shields"):
        new.move(ada, "shield")
    new.move(gm, "finish")
    new.match.refresh_from_db()
    assert table_document(new.match)["rules_version"] == TABLE.rules_version


def test_a_negotiation_is_played_replayed_and_copied_by_the_rules_that_it_was_opened_under(
    gm, ada, change_the_rules
):
    hero = ada.rolls()
    old = Meeting(gm, hero)
    change_the_rules()
    old.argue("first")
    Meeting(gm, hero)
    assert gongs(gm.campaign) == gongs(copy_campaign(gm.player, "Again").campaign) == [0, 2]
    assert not any("gong" in said.text for outcome in replay(old.match) for said in outcome.lines)


def test_a_file_that_names_no_version_is_of_the_first(gm, ada, change_the_rules):
    Meeting(gm, ada.rolls())
    file = json.loads(export_campaign(gm.campaign, for_gm=True))
    del file["negotiations"][0]["rules_version"]
    change_the_rules()
    assert import_campaign(json.dumps(file).encode()).campaign.matches.get().rules_version == 1
    table = case("two-rounds")
    assert judge(table | {"moves": [{"do": "shield", "seat": table["seats"][0]}]})["refused"] == []


def test_a_file_of_later_rules_is_refused_as_that_whatever_moves_it_holds(gm, ada, bo):
    Meeting(gm, ada.rolls())
    Dealt({ada: "9H", bo: "2C"}).move(gm, "finish")
    later = {"rules_version": 99, "moves": [{"do": "juggle"}]}
    assert "version 99 of its rules" in gm.is_refused("upload-table", file=upload(case("two-rounds") | later))
    for game in (lambda file: file["negotiations"][0], lambda file: file["tables"][0]["table"]):
        file = json.loads(export_campaign(gm.campaign, for_gm=True))
        game(file).update(later)
        with pytest.raises(Refusal, match=r"version 99 of its rules.*Upgrade Volant"):
            import_campaign(json.dumps(file).encode())
    assert Match.objects.count() == 2


@pytest.mark.parametrize("version", [0, -1, "first", None, 1.5])
def test_a_version_that_is_none_is_named(version):
    with pytest.raises(Refusal, match="rules_version"):
        judge(case("two-rounds") | {"rules_version": version})


def test_a_match_of_later_rules_is_neither_shown_nor_played(gm, ada, bo, listen):
    dealt = Dealt({ada: "9H", bo: "2C"})
    socket = listen(ada, dealt.match)
    Match.objects.update(rules_version=99)
    assert "version 99 of its rules" in socket.move("shield")
    assert "version 99" in gm.is_refused("rewind", dealt.match.pk, version=1, previewed=1)
    for page in (ada.get("table", dealt.batch.id), ada.client.get(f"/screen/{gm.campaign.screen_key}/")):
        assert "Upgrade Volant" in page.text
    with pytest.raises(ConnectionClosed) as closed:
        listen(bo, dealt.match)
    assert closed.value.rcvd.code == SHUT_OUT
    assert ada.get("home").status_code == 200
