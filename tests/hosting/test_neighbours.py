"""Nothing slow in one campaign holds up another. The slow work is held at a gate while a neighbour writes."""

import json
import sqlite3
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import timedelta
from types import SimpleNamespace

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.urls import reverse
from django.utils import timezone
from django.utils.module_loading import import_string

from chargen.models.campaign import Campaign, new_key
from chargen.services.campaigns import start_campaign
from chargen.views.access import COOKIE
from tests.cast import Person
from tests.hosting.visitors import Visitor
from tests.promises.routes import everything_stored
from tests.servers import PATIENCE, ROOT, Volant, environment, eventually
from volant.demo import make_demo
from volant.transfer import landing
from volant.transfer.campaigns import export_campaign, import_campaign


@pytest.fixture
def neighbour(transactional_db):
    otto = start_campaign("Elsewhere", "Otto")
    return Person(otto.campaign, otto)


def meanwhile(act):
    def apart():
        with closing(connection):
            return act()

    with ThreadPoolExecutor(1) as thread:
        return thread.submit(apart).result()


def at_the_gate(patch, path, act):
    """The first call of that function waits for `act`, which another connection does."""
    real, done = import_string(path), []

    def gated(*arguments, **named):
        if not done:
            done.append(meanwhile(act))
        return real(*arguments, **named)

    patch.setattr(path, gated)
    return done


def test_a_neighbour_writes_in_the_middle_of_each_slow_thing(neighbour, monkeypatch):
    greta = make_demo()
    gm, campaign = Person(greta.campaign, greta), greta.campaign
    painted = campaign.characters.exclude(portrait_stamp="").first()
    whole, character = gm.get("download-campaign").content, gm.get("download-character", painted.id).content
    table = gm.get("download-table", campaign.batches.get(match__over=True).id).content

    def send(address, file=None, called="file.json", **form):
        form |= {"file": SimpleUploadedFile(called, file)} if file else {}
        return lambda: gm.client.post(
            address, form, headers={"HX-Request": "true", "Volant-Intent": new_key()}
        )

    def apply_a_spreadsheet():
        seen = gm.get("rules-spreadsheet").context["preview"].seen
        return send(gm.url("rules-apply"), seen=seen)()

    sheet = b"name,kind,cost,skills\nLamplighter,profession,4,Bargain\n"
    slow = [
        ("volant.transfer.parts.games.snapshot", send(reverse("import-campaign"), whole)),
        ("volant.transfer.parts.games.filed", lambda: gm.get("download-campaign")),
        ("volant.transfer.campaigns.enrol_all", send(gm.url("copy-campaign"), name="The copy")),
        ("volant.transfer.characters.read_document", send(gm.url("upload-character"), character)),
        ("volant.transfer.parts.portraits.as_portrait", send(gm.url("upload-character"), character)),
        ("cards.services.table.files._outcomes", send(gm.url("upload-table"), table)),
        (
            "chargen.services.likenesses.as_portrait",
            send(gm.url("set-portrait", painted.id), bytes(painted.portrait.image)),
        ),
        ("chargen.services.homebrew.spreadsheets.read_table", send(gm.url("rules-upload"), sheet, "a.csv")),
        ("chargen.services.homebrew.spreadsheets.received", apply_a_spreadsheet),
    ]
    for number, (path, work) in enumerate(slow):
        with monkeypatch.context() as patch:
            done = at_the_gate(patch, path, lambda number=number: neighbour.rolls(number))
            response = work()
        assert done and response.status_code in (200, 204), (path, response.content)

    # The neighbour's rows were numbered while the newcomers' were, and none was taken for another.
    assert neighbour.campaign.characters.count() == len(slow)
    imported = Campaign.objects.exclude(pk=campaign.pk).get(name=campaign.name)
    assert export_campaign(imported, for_gm=True) == whole
    assert Campaign.objects.get(name="The copy").matches.count() == imported.matches.count()
    connection.check_constraints()


def test_an_export_is_of_one_moment_though_its_own_campaign_goes_on(neighbour, monkeypatch):
    before = export_campaign(neighbour.campaign, for_gm=True)
    done = at_the_gate(monkeypatch, "volant.transfer.campaigns.Departure", neighbour.rolls)
    assert export_campaign(neighbour.campaign, for_gm=True) == before and done


def test_an_import_is_unseen_until_it_is_whole_and_leaves_no_gap_in_the_ids(neighbour, monkeypatch):
    data, before = export_campaign(neighbour.campaign, for_gm=True), everything_stored()
    seen = at_the_gate(monkeypatch, "volant.transfer.campaigns.enrol_all", everything_stored)
    assert import_campaign(data).pk == neighbour.player.pk + 1 and seen == [before]
    assert start_campaign("The next", "Nell").pk == neighbour.player.pk + 2


def test_a_large_import_lands_in_parts_that_nobody_can_reach_and_a_failure_takes_them_away(
    neighbour, monkeypatch
):
    neighbour.rolls()
    data, between = export_campaign(neighbour.campaign, for_gm=True), []
    monkeypatch.setattr(landing, "ROWS_AT_ONCE", 3)

    def look():
        neighbour.does("rename-me", name=f"Otto {len(between)}")
        connection.check_constraints()
        return [
            (each.practice, each.code.isalpha())
            for each in Campaign.objects.exclude(pk=neighbour.campaign.pk)
        ]

    monkeypatch.setattr(landing, "time", SimpleNamespace(sleep=lambda _: between.append(meanwhile(look))))
    arrived = Campaign.objects.get(pk=import_campaign(data).campaign_id)
    assert export_campaign(arrived, for_gm=True) == data and not arrived.practice and arrived.code.isalpha()
    assert timezone.now() - arrived.created < timedelta(hours=1)
    # PostgreSQL has no lock to give up, and takes it all in one transaction.
    if connection.vendor == "sqlite":
        assert len(between) > 1 and between[-1] == [(True, False)]
        before = everything_stored()
        monkeypatch.setattr(landing, "time", SimpleNamespace(sleep=lambda _: 1 / 0))
        with pytest.raises(ZeroDivisionError):
            import_campaign(data)
        assert everything_stored() == before


KILLED_AS_IT_LANDS = """
import os, signal, sys
from volant import cli, site
site.load_django()
from volant.transfer import landing
landing.ROWS_AT_ONCE = 1
landing.time.sleep = lambda seconds: os.kill(os.getpid(), signal.SIGKILL)
cli.main(sys.argv[1:])
"""


def test_an_import_that_is_killed_as_it_lands_is_gone_when_the_server_starts(running, tmp_path):
    def campaigns():
        with closing(sqlite3.connect(tmp_path / "volant.sqlite3")) as site:
            return site.execute("SELECT name, practice FROM chargen_campaign").fetchall()

    file = {"format": "volant-campaign", "version": 1, "campaign": {"name": "Lost"}}
    file["players"] = [{"id": 1, "name": "Greta", "is_gm": True}]
    (path := tmp_path / "lost.json").write_text(json.dumps(file))
    command, env = (
        [sys.executable, "-c", KILLED_AS_IT_LANDS, "import", path],
        environment(VOLANT_DATA_DIR=str(tmp_path)),
    )
    assert subprocess.run(command, cwd=ROOT, env=env).returncode == -9 and campaigns() == [("Lost", True)]
    running(Volant(data_dir=tmp_path))
    assert not campaigns()


@pytest.mark.parametrize(
    ("route", "slow"),
    [
        ("download-campaign", "volant.transfer.campaigns.export_campaign"),
        ("home", "chargen.views.home.invitation"),
    ],
)
def test_one_campaign_never_holds_every_thread(site, gm, neighbour, monkeypatch, route, slow):
    real, gate, arrived = import_string(slow), threading.Event(), []
    sorts = import_string("volant.pages._may_take_seconds")

    def held(*arguments, **named):
        if gm.campaign in arguments:
            assert gate.wait(PATIENCE * 2)
        return real(*arguments, **named)

    def fetch(person):
        with Visitor(site, cookies={COOKIE: person.token}) as browser:
            return browser.get(person.url(route)).status_code

    monkeypatch.setattr(slow, held)
    monkeypatch.setattr("volant.pages._may_take_seconds", lambda it: arrived.append(it) or sorts(it))
    with ThreadPoolExecutor(10) as browsers:
        crowd = [browsers.submit(fetch, gm) for _ in range(10)]
        try:
            eventually(lambda: len(arrived) == len(crowd))
            assert fetch(neighbour) == 200 and not any(each.done() for each in crowd)
        finally:
            gate.set()
    assert {each.result() for each in crowd} == {200}
