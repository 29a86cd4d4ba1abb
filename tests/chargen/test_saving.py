"""What the server does with intents, edits and undos. tests/promises sweeps every action for the same."""

import json
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from random import Random
from urllib.parse import parse_qsl

import httpx
import pytest
from bs4 import BeautifulSoup
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone

from chargen.models.campaign import new_key
from chargen.models.intent import Receipt
from chargen.rules.gazetteer.entries import at, texts
from chargen.services import expiry
from chargen.services.association import ledger, shopping
from chargen.services.association.charter import association_of
from chargen.services.catalogues import catalogue_of
from chargen.services.nation import articles
from chargen.services.nation.reading import places
from chargen.views.access import COOKIE
from tests.cast import CASES
from tests.hosting.forms import shown_in

INCOME = {"kind": "income", "text": "Salt", "amount": 40}


def intends(person, route, /, *arguments, intent=None, **form):
    headers = {"HX-Request": "true", "Volant-Intent": intent or new_key()}
    return person.client.post(person.url(route, *arguments), form, headers=headers)


def undo(person, response):
    return intends(person, "undo", key=dict(parse_qsl(response["Volant-Undo"]))["key"])


def seen(**values):
    return json.dumps([{name: [value] for name, value in values.items()}])


def contents(article):
    return sorted(type(article).objects.get(pk=article.pk).contents, key=lambda it: (it.heading, it.slot))


@pytest.fixture
def region(campaign):
    return articles.add_article(campaign, "region", Random(3))


def test_twins_that_arrive_together_are_done_once_and_answered_alike(site, gm):
    token = new_key()
    cookies = {COOKIE: gm.token, "csrftoken": token}
    headers = {"HX-Request": "true", "Volant-Intent": "one", "X-CSRFToken": token}
    with httpx.Client(base_url=site, cookies=cookies, headers=headers, trust_env=False, timeout=60) as client:
        send = lambda _: client.post(gm.url("record-money"), data=INCOME).status_code  # noqa: E731
        with ThreadPoolExecutor(6) as pool:
            assert set(pool.map(send, range(6))) == {204}
    assert ledger.books_of(gm.campaign).balance == 40


def test_a_request_with_no_id_is_done_each_time_and_an_id_belongs_to_one_browser(gm, ada, bo):
    for _ in range(2):
        gm.does("record-money", **INCOME)
    assert ledger.books_of(gm.campaign).balance == 80
    assert len({intends(each, "new-character", intent="same")["HX-Redirect"] for each in (ada, bo, ada)}) == 2


def test_a_refused_intent_stays_refused_though_it_would_now_succeed(gm):
    expense = INCOME | {"kind": "expense"}
    first = intends(gm, "record-money", intent="one", **expense)
    gm.does("record-money", **INCOME)
    assert intends(gm, "record-money", intent="one", **expense).json() == first.json()


def test_a_fault_leaves_neither_the_act_nor_its_receipt(gm, monkeypatch):
    with monkeypatch.context() as patched, pytest.raises(ZeroDivisionError):
        patched.setattr("chargen.views.access.done", lambda *_: 1 / 0)
        intends(gm, "record-money", intent="one", **INCOME)
    assert intends(gm, "record-money", intent="one", **INCOME).status_code == 204
    assert ledger.books_of(gm.campaign).balance == 40


def test_a_file_is_imported_once_even_if_the_server_stopped_before_answering(gm):
    def upload():
        file = SimpleUploadedFile("gisten.json", (CASES / "gisten.json").read_bytes())
        return intends(gm, "upload-character", intent="one", file=file)

    assert upload()["HX-Redirect"] == upload()["HX-Redirect"]
    Receipt.objects.update(status=0)
    assert upload().status_code == 503
    Receipt.objects.update(created=timezone.now() - timedelta(hours=1))
    assert "Look whether it arrived" in upload().json()["sentence"]
    assert gm.campaign.characters.count() == 1


def test_receipts_run_out_and_their_words_go_with_the_campaign(gm):
    intends(gm, "record-money", **INCOME)
    Receipt.objects.update(created=timezone.now() - expiry.RECEIPT_LASTS)
    expiry.delete_leftovers()
    assert intends(gm, "record-money").status_code == 422
    for _ in range(2):
        assert intends(gm, "delete-campaign", intent="one", name=gm.campaign.name)["HX-Redirect"] == "/"
    assert [bytes(each.body) for each in Receipt.objects.all()] == [b""]


def test_edits_of_different_fields_of_one_template_both_stay(gm):
    thief = next(each for each in catalogue_of(gm.campaign).of_kind("profession") if each.name == "Thief")
    page = BeautifulSoup(gm.get("rules-form", shelf="templates", key=thief.id).text, "html.parser")
    shown = shown_in(page.form)
    form = shown | {"shelf": "templates", "key": thief.id, "as_seen": json.dumps([shown])}
    gm.does("rules-save-template", **form | {"cost": "2"})
    gm.does("rules-save-template", **form | {"description": "Light of finger."})
    saved = catalogue_of(gm.campaign).template(thief.id)
    assert (saved.cost, saved.description) == (2, "Light of finger.")
    assert "changed this to “2”" in gm.is_refused("rules-save-template", **form | {"cost": "3"})


def test_an_edit_may_follow_its_authors_own_unanswered_one_and_tidying_is_no_change(ada):
    ada.does("write-charter", name="The  Owls ", as_seen=seen(name=""))
    ada.does(
        "write-charter", name="The Owls of", as_seen=json.dumps([{"name": [""]}, {"name": ["The  Owls "]}])
    )
    assert association_of(ada.campaign).name == "The Owls of"
    assert "garbled" in ada.is_refused("write-charter", name="X", as_seen="[1]")


def test_the_second_to_roll_the_capital_is_told(ada, bo):
    ada.does("roll-capital", seen_entry=0)
    first = ledger.books_of(ada.campaign).capital
    assert "Ada has just set the capital" in bo.is_refused("roll-capital", seen_entry=0)
    assert "Ada has just set the capital" in bo.is_refused("choose-capital", capital=9, seen_entry=0)
    bo.does("choose-capital", capital=9, seen_entry=first.id)
    shopping.roll_capital(ada.player, Random(1))


def test_a_written_good_that_is_rolled_over_is_named_and_can_be_brought_back_by_its_roller(ada, bo, region):
    ada.does("write-good", region.id, 0, text="Owl bells")
    rolled = intends(bo, "roll-good", region.id, 0)
    assert "“Owl bells”" in dict(parse_qsl(rolled["Volant-Undo"]))["sentence"]
    ada.does("write-entry", region.id, "taboo", 0, text="Whistling")
    assert undo(ada, rolled).status_code == 422
    assert undo(bo, rolled).status_code == 204
    assert (at(contents(region), "city", 0).good, texts(contents(region), "taboo")) == (
        "Owl bells",
        ["Whistling"],
    )
    assert undo(bo, rolled).status_code == 422


def test_an_undo_loses_no_newer_work_and_respects_the_lock(gm, ada, bo, region):
    rolled = intends(ada, "roll-article", region.id)
    gm.does("lock-nation", locked="on")
    assert "locked" in undo(ada, rolled).json()["sentence"]
    gm.does("lock-nation")
    bo.does("write-entry", region.id, "taboo", 0, text="Whistling")
    assert "newer work" in undo(ada, rolled).json()["sentence"]


def test_a_surprise_over_finished_traits_can_be_undone_and_one_that_fills_blanks_needs_no_undo(ada):
    character = ada.rolls()
    traits = json.loads(json.dumps(character.traits))
    rolled = intends(ada, "surprise-me", character.id, step="traits", seed=5)
    ada.does("describe-character", character.id, notes="Since")
    assert undo(ada, rolled).status_code == 204
    character.refresh_from_db()
    assert (character.traits, character.notes) == (traits, "Since")
    assert "Volant-Undo" not in intends(ada, "roll-charter", field="name")


def test_a_locked_nation_refuses_every_change(gm, ada, region):
    gm.does("lock-nation", locked="on")
    before = contents(region)
    for route, *arguments in (
        ("roll-nation",),
        ("keep-nation",),
        ("add-article",),
        *((each, region.id) for each in ("roll-article", "keep-article", "remove-article")),
        *((each, region.id, 0) for each in ("write-good", "roll-good")),
        *((f"{each}-entry", region.id, "city", 0) for each in ("write", "roll", "keep", "remove")),
    ):
        assert "locked" in ada.is_refused(route, *arguments, kind="tribe", text="Mine"), route
    assert contents(region) == before


def test_the_associations_home_outlasts_a_reroll_and_follows_its_city(ada, region):
    home = places(ada.campaign)[1]
    ada.does("write-charter", home=home)
    ada.does("roll-nation")
    assert home in places(ada.campaign)
    ada.does("write-entry", region.id, "city", 0, text="Gupta")
    assert association_of(ada.campaign).home == f"Gupta, {region}"
    removed = intends(ada, "remove-entry", region.id, "city", 0)
    assert association_of(ada.campaign).home == str(region)
    undo(ada, removed)
    assert association_of(ada.campaign).home == f"Gupta, {region}"
    ada.does("remove-article", region.id)
    assert association_of(ada.campaign).home == ""
