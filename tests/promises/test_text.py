"""Whatever people call things stays whole, and stays text."""

import json
from email.message import Message

import pytest
from bs4 import BeautifulSoup
from django.apps import apps
from django.db.models import CharField, TextField

from chargen.models.nation import ArticleEntry
from chargen.services.building.touches import rename
from chargen.services.campaigns import start_campaign
from tests.cast import AWKWARD_NAMES, Person
from tests.promises.routes import pages, things_of
from tests.tables import Dealt

MARKUP = "\"'><sons {0}>&amp;"
WRITTEN = (
    "name text good notes gear occupation plea purpose remark office epitaph effect flavour reason played_by"
    " proposal absent sort known goals personality resources plan"
)


def reading(html):
    soup = BeautifulSoup(html, "html.parser")
    assert not soup.select("sons, [sons]")
    return soup.get_text()


def test_markup_in_anything_that_people_write_is_text_on_every_page(gm, ada):
    for model in apps.get_app_config("chargen").get_models():
        fields = [each for each in model._meta.fields if isinstance(each, CharField | TextField)]
        if written := [each.name for each in fields if each.name in WRITTEN.split() and not each.choices]:
            chosen = {"heading__in": ("terrain", "size", "city")} if model is ArticleEntry else {}
            for row in model.objects.exclude(**chosen):
                model.objects.filter(pk=row.pk).update(**dict.fromkeys(written, f"{MARKUP}{row.pk}"))
    things = things_of(gm.campaign, ada.player.characters.first())
    shown = [
        page for who in (gm, ada) for page in pages(who, things).values() if "html" in page["Content-Type"]
    ]
    shown.append(gm.client.get(f"/screen/{gm.campaign.screen_key}/"))
    assert sum(MARKUP in reading(page.text) for page in shown) > 50


@pytest.fixture
def table(campaign):
    hands = ["9H", "KD", "7S", "2C", "3C", "4C"]
    people = [Person.joining(campaign, name) for name in AWKWARD_NAMES]
    return Dealt(dict(zip(people, hands, strict=True)), names=AWKWARD_NAMES[::-1])


def test_names_in_any_script_are_whole_at_the_table_in_the_log_and_on_sheets(table, listen, gm):
    socket = listen(gm, table.match)
    table.announce_all()
    table.move(
        table.people[0], "play", card="9H", character=AWKWARD_NAMES[4], template="warrior", story=MARKUP
    )
    table.match.refresh_from_db()
    socket.reach(table.match.version)
    seen = pages(gm, things_of(gm.campaign))
    texts = [
        seen[name].text
        for name in ("evening", "people", "table", "steer-dialog", "log", "characters", "print-party")
    ]
    for html in (*texts, socket.log, "".join(socket.panels.values())):
        text = reading(html)
        assert all(name in text for name in AWKWARD_NAMES)
    assert MARKUP in reading(socket.log)


@pytest.mark.parametrize("name", AWKWARD_NAMES)
def test_a_files_name_and_its_contents_keep_the_name(db, name):
    player = start_campaign(name, "Greta")
    gm = Person(player.campaign, player)
    character = gm.rolls()
    rename(player, character.id, name)
    for kind, download in {
        "campaign": gm.get("download-campaign"),
        "character": gm.get("download-character", character.id),
    }.items():
        header = Message()
        header["Content-Disposition"] = download["Content-Disposition"]
        assert header.get_filename() == f"{name}.{kind}.json"
        assert json.dumps(name) in json.dumps(download.json())
