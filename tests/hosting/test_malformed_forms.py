import re
from collections import Counter
from contextlib import contextmanager
from random import Random
from urllib.parse import urlencode

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection, transaction
from django.http import QueryDict

from cards.services.live.host import HOSTS
from chargen.models.batch import Batch
from tests.brawling import Brawl
from tests.cast import Person
from tests.hosting.forms import samples
from tests.hosting.junk import TEXTS
from tests.promises.routes import all_routes, everything_stored, things_of
from tests.tables import Dealt
from volant.demo import make_demo

FORM = "application/x-www-form-urlencoded"


@pytest.fixture
def greta(db):
    """The GM of the demo, with a table in play, a fight under way and a character just begun."""
    player = make_demo()
    gm = Person(player.campaign, player)
    gm.table = Dealt({gm: "9C 9H", Person.joining(gm.campaign, "Newcomer"): "KD 7S"})
    gm.table.announce_all()
    gm.begun = gm.rolls(batch=Batch.objects.create(campaign=gm.campaign, name="Sailors"))
    gm.finished = gm.rolls()
    Brawl(gm, [gm.finished])
    return gm


def known_things(gm):
    campaign = gm.campaign
    things = things_of(campaign, gm.finished) | {"invite": campaign.invite, "screen_key": campaign.screen_key}
    things |= {"edition": "0", "code": "toad-face-moss---maw-8-marsh-huge", "name": "css/base.css"}
    things["plumage_code"] = "hook-rust-snow-plain-333333-000000-party"
    begun = {"character_id": gm.begun.pk, "batch_id": gm.begun.batch_id}
    return [
        things,
        things | begun,
        *(things | {"match_id": things[f"{game}_id"]} for game in list(HOSTS)[1:]),
    ]


@contextmanager
def undone(before):
    """Yields a function that tells whether anything has changed, and afterwards puts it all back."""
    statements = []

    def note(execute, sql, *rest):
        statements.append(sql.split()[0])
        return execute(sql, *rest)

    with transaction.atomic(), connection.execute_wrapper(note):
        yield lambda: bool({"INSERT", "UPDATE", "DELETE"} & set(statements)) and everything_stored() != before
        transaction.set_rollback(True)


@pytest.fixture
def names_read(monkeypatch):
    """Every field that a view looks for, whether or not a page offers it."""
    names = set()

    def watch(read):
        return lambda self, name, *rest, **more: names.add(name) or read(self, name, *rest, **more)

    for method in ("__getitem__", "__contains__", "getlist"):
        monkeypatch.setattr(QueryDict, method, watch(getattr(QueryDict, method)))
    return names


def spoiled(sample, names, rng, depth):
    """Paths and fields, each with one thing wrong."""
    path, fields = sample.path, sample.fields
    yield path, {}
    for name in rng.sample(names, min(len(names), 4 * depth)):
        for junk in rng.sample(TEXTS, min(len(TEXTS), depth)):
            yield path, {**fields, name: junk}
        if rng.random() < depth / 4:
            yield path, {**fields, name: rng.choice([[], rng.sample(TEXTS, 3)])}
    for number in re.finditer(r"(?<=/)\d{1,9}(?=/)", path):
        for junk in rng.sample(["0", "99999", str(2**31), str(2**62), "9" * 30], min(depth, 5)):
            yield path[: number.start()] + junk + path[number.end() :], fields
    if "file" in names and sample.method == "post":
        yield path, {**fields, "file": SimpleUploadedFile("a.json", rng.randbytes(200))}


def test_junk_on_any_route_is_never_a_server_error_and_what_is_refused_changes_nothing(
    greta, names_read, pytestconfig
):
    client, rng, depth = greta.client, Random(1), pytestconfig.getoption("fuzz")
    found = samples(client, known_things(greta))
    assert found.keys() == {route.name for route in all_routes() if route.name}
    before, faults, statuses = everything_stored(), {}, Counter()

    def send(route, method, path, fields):
        with undone(before) as has_changed:
            try:
                status = getattr(client, method)(path, fields, headers={"HX-Request": "true"}).status_code
                assert status < 500, status
                assert (method == "post" and status < 400) or not has_changed(), "changed"
                statuses[status] += 1
            except Exception as error:
                faults[route, repr(error)[:120]] = method, path, repr(fields)[:300]

    for route, alike in found.items():
        for sample in alike if depth > 1 else [max(alike, key=lambda each: len(each.fields))]:
            names_read.clear()
            send(route, sample.method, sample.path, sample.fields)
            names = sorted((names_read | sample.fields.keys()) - {"csrfmiddlewaretoken"})
            for path, fields in spoiled(sample, names, rng, depth):
                send(route, sample.method, path, fields)
    assert not faults, "\n".join(f"{fault}: {request}" for fault, request in faults.items())
    assert min(statuses[204], statuses[422]) > 50, "The forms got as far as their services"


@pytest.mark.parametrize(
    ("body", "kind"),
    [
        (b"\xff\xfe=%ff%", FORM),
        (urlencode({f"f{number}": 1 for number in range(20_000)}), FORM),
        (b"name=" + b"W" * 3_000_000, FORM),
        (b"--x\r\nContent-Disposition: form-data; name", "multipart/form-data; boundary=x"),
        (b"name=Crown", "multipart/form-data"),
        (b'{"name": "Crown"}', "application/json"),
    ],
    ids=["not-text", "too-many-fields", "too-long", "cut-short", "no-boundary", "json"],
)
def test_a_body_that_is_no_form_gets_a_sentence(gm, body, kind):
    before = everything_stored()
    response = gm.client.generic(
        "POST", gm.url("rename-campaign"), body, kind, headers={"HX-Request": "true"}
    )
    assert response.status_code in (400, 422) and response.json()["sentence"].endswith(".")
    assert everything_stored() == before
