import json
from datetime import UTC, date, datetime, timedelta
from random import Random
from urllib.parse import parse_qsl

import pytest
from bs4 import BeautifulSoup
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from chargen.models.agreement import Clause, Signatory
from chargen.models.journal import Happening, Night, Passage
from chargen.models.play import Play
from chargen.rules.dice.check import Check
from chargen.rules.refusal import Refusal
from chargen.rules.search import searchable
from chargen.services.agreements import file_agreement, unfile_agreement
from chargen.services.journal import happenings, nights, passages
from chargen.services.monsters.learning import set_learned
from chargen.services.monsters.species import all_species
from chargen.services.play.rolling import Throw, roll_bare
from tests.cast import Person
from tests.negotiating import BOTCH, TRIUMPH, WIN
from volant.demo import make_demo
from volant.transfer.campaigns import copy_campaign, export_campaign, import_campaign


def words(person, route, *arguments, within="main", **query):
    found = BeautifulSoup(person.get(route, *arguments, **query).text, "html.parser").select_one(within)
    return " ".join(found.get_text(" ").split()) if found else ""


def noted():
    return [each.text for each in Happening.objects.all()]


@pytest.fixture
def clock(monkeypatch, campaign):
    campaign.zone = "America/New_York"
    campaign.save()
    return lambda *moment: monkeypatch.setattr(timezone, "now", lambda: datetime(*moment, tzinfo=UTC))


def test_a_page_starts_itself_from_notable_rolls_money_and_agreements(gm, ada):
    gm.does("choose-capital", capital=100)
    for dice, secret in ((WIN, False), (TRIUMPH, False), (BOTCH, False), (TRIUMPH, True)):
        roll_bare(gm.player, "Ash", "Sneak", Check(1, 9), Throw(Random(1), dice, secret=secret), "The vault")
    gm.does("record-money", kind="income", text="Salvage", amount=12)
    file_agreement(
        gm.campaign.id, 1, "Mooring", [Signatory("Ash", (Clause("A berth", True),)), Signatory("Una", ())]
    )
    told = [
        "Ash triumphed at Sneak: The vault.",
        "Ash failed badly at Sneak: The vault.",
        "Took in 12 crowns: Salvage.",
        "Ash and Una came to terms: Mooring. For Ash: A berth.",
    ]
    assert noted() == told and all(each in words(ada, "journal") for each in told)
    gm.does("reverse-entry", gm.campaign.entries.last().id)
    unfile_agreement(gm.campaign.id, 1)
    assert noted() == told[:2]


def test_a_creature_is_noted_when_it_is_first_seen_and_not_by_its_signs(gm):
    campaign, species = gm.campaign, all_species(gm.campaign)[0]
    lines = Happening.objects.filter(text__contains=species.creature.name)
    for facts, count in [(["sign"], 0), (["seen"], 1), (["seen", "habit"], 1), (["habit"], 0)]:
        set_learned(campaign, species.key, facts)
        assert lines.count() == count


def test_noting_a_thing_again_rewrites_it_and_a_full_page_refuses_nothing(gm, ada, monkeypatch):
    campaign, thing = gm.campaign, ada.player
    monkeypatch.setattr(happenings, "MOST_IN_A_NIGHT", 2)
    for part, text in (("a", "One."), ("b", "Two."), ("a", "Three."), ("c", "Four.")):
        happenings.note(campaign, "other", text, about=thing, part=part)
    assert noted() == ["Three.", "Two."]
    happenings.take_back(campaign, thing, "a")
    assert noted() == ["Two."]


def test_a_night_that_runs_past_midnight_is_one_night_and_the_gm_is_reminded_a_week_later(gm, ada, clock):
    for hour in (5, 7):
        clock(2026, 3, 14, hour)
        happenings.note(gm.campaign, "other", f"Hour {hour}.")
    assert list(Night.objects.values_list("number", "date")) == [(1, date(2026, 3, 13))]
    assert nights.last_time(gm.campaign) is None and not words(gm, "journal", within="#next-night")
    clock(2026, 3, 20, 23)
    ada.does("write-passage", 1, text="Written up late.")
    assert nights.last_time(gm.campaign).number == 1
    assert "Begin game night 2" in words(gm, "journal", within="#next-night")
    assert not words(ada, "journal", within="#next-night")
    gm.does("start-night", after=1)
    assert "Hour 5." not in words(ada, "journal") and "Hour 5." in words(ada, "night", 1)
    assert "Written up late." in words(gm, "home", within="#last-time")


def test_the_gm_titles_and_dates_nights_but_not_backwards(gm, ada):
    gm.does("start-night", after=1)
    gm.does("head-night", 1, title="The Hush", date="2026-03-13")
    assert "before game night 1" in gm.is_refused("head-night", 2, title="Lost", date="2026-03-12")
    assert "real day" in gm.is_refused("head-night", 2, date="2026-02-30")
    assert "has not begun" in gm.is_refused("head-night", 3, title="Soon")
    assert [str(each) for each in Night.objects.all()] == ["The Hush"]
    assert "The Hush 13 March 2026" in words(ada, "nights") and ada.get("night", 3).status_code == 404


def test_a_passage_is_its_authors_and_the_gms_and_its_removal_can_be_undone(gm, ada, bo):
    ada.does("write-passage", 1, text="Mine.")
    id = Passage.objects.get().id
    for route in ("rewrite-passage", "remove-passage"):
        assert "Only Ada or the GM" in bo.is_refused(route, id, text="Ours.")
    gm.does("rewrite-passage", id, text="Hers.")
    clash = ada.post("rewrite-passage", id, text="Mine still.", as_seen=json.dumps([{"text": ["Mine."]}]))
    assert clash.status_code == 409
    removal = ada.client.post(
        ada.url("remove-passage", id), headers={"HX-Request": "true", "Volant-Intent": "a"}
    )
    assert "Hers." not in words(bo, "journal")
    ada.does("undo", key=dict(parse_qsl(removal["Volant-Undo"]))["key"])
    assert "Hers. Ada" in words(bo, "journal") and "Hers." in words(bo, "search", q="hers")


@pytest.mark.parametrize(
    ("limit", "text", "sentence"),
    [
        (None, " \u200b", "cannot be empty"),
        (None, "a" * 4001, "4000 characters at most"),
        ("MOST_ON_A_PAGE", "More.", "page holds at most"),
        ("MOST_PASSAGES", "More.", "1 passages"),
        ("MOST_LETTERS", "More.", "letters"),
    ],
    ids=range(5),
)
def test_bad_writing_gets_a_sentence_and_changes_nothing(ada, monkeypatch, limit, text, sentence):
    ada.does("write-passage", 1, text="A")
    if limit:
        monkeypatch.setattr(passages, limit, 1)
    assert sentence in ada.is_refused("write-passage", 1, text=text)
    assert Passage.objects.count() == 1


def test_a_secret_leaves_no_trace_for_a_player_until_it_is_shown(gm, ada, listen):
    def all_she_sees():
        pages = [words(ada, route) for route in ("journal", "nights", "print-book", "print-journal")]
        return [*pages, words(ada, "search", q="heron"), ada.get("download-campaign").content]

    before, socket = all_she_sees(), listen(ada)
    gm.does("write-passage", 1, text="The heron did it.", secret="on")
    happenings.note(gm.campaign, "other", "The heron left.", secret=True)
    assert all_she_sees() == before
    assert words(gm, "search", q="heron").count("Journal, secret") == 2
    assert "heron" not in words(gm, "print-book")
    id = Passage.objects.get().id
    assert ada.is_refused("remove-passage", id) == ada.is_refused("remove-passage", id + 1)
    assert "Only the GM" in ada.is_refused("write-passage", 1, text="Psst.", secret="on")
    gm.does("start-night", after=1)
    while (heard := socket.until("changed")["topics"]) != ["play", "journal"]:
        assert "journal" not in heard
    gm.does("reveal-passage", id)
    assert "The heron did it." in words(ada, "print-book")


def test_a_copy_has_the_same_journal_and_can_still_take_a_happening_back(db):
    gm = make_demo()
    had = noted()
    assert any("Seized: A glint of bronze" in each for each in had)
    copy = copy_campaign(gm, "Again").campaign
    theirs = happenings.all_noted(copy)
    assert [each.text for each in theirs] == had
    unfile_agreement(copy.id, copy.agreements.first().negotiation)
    assert theirs.all().count() == len(had) - 1 and happenings.all_noted(gm.campaign).count() == len(had)
    assert "leave the birds saddled" in words(Person(copy, copy.players.last()), "print-book")


@pytest.mark.parametrize(
    ("part", "change", "sentence"),
    [
        ("nights", {"number": 2}, "has not begun"),
        ("happenings", {"about_model": "nothing"}, "nothing that a campaign keeps"),
        ("happenings", {"about_id": 99}, "has the id 99"),
        ("happenings", {"about_id": None}, "has the id"),
        ("happenings", {"kind": "gossip"}, "kind"),
        ("passages", {"text": ""}, "text"),
    ],
)
def test_a_strangers_journal_is_checked(gm, ada, part, change, sentence):
    ada.does("write-passage", 1, text="Mine.")
    happenings.note(gm.campaign, "other", "Ada came.", about=ada.player)
    file = json.loads(export_campaign(gm.campaign, for_gm=True))
    file[part][0] |= change
    with pytest.raises(Refusal, match=sentence):
        import_campaign(json.dumps(file).encode())


def test_five_years_of_nights_cost_a_page_no_more_queries_or_room_than_a_season(gm, ada):
    def cost(first, last):
        Play.objects.update_or_create(campaign=gm.campaign, defaults={"night": last})
        stored = Night.objects.bulk_create(
            Night(campaign=gm.campaign, number=each, date=date(2020, 1, 1) + timedelta(weeks=each))
            for each in range(first, last + 1)
        )
        text = {"text": "The heron again.", "searchable": searchable("The heron again.")}
        Passage.objects.bulk_create(Passage(night=each, author=ada.player, **text) for each in stored * 4)
        Happening.objects.bulk_create(Happening(night=each, kind="other", **text) for each in stored * 4)
        costs = []
        for route in ("journal", "nights", "search", "home"):
            with CaptureQueriesContext(connection) as queries:
                size = len(gm.get(route, q="heron").text)
            costs.append((route, len(queries), size))
        return costs

    for (route, queries, size), (_, later, grown) in zip(cost(1, 21), cost(22, 260), strict=True):
        assert later <= queries and grown < 1.1 * size, route
