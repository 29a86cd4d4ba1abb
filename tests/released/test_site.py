"""The release's site, stopped in mid-evening, is upgraded by starting today's Volant on it."""

import json
import subprocess
import sys
from random import Random

import psycopg
import pytest
from django.core.management import call_command

from cards.games.meddling.game import MEDDLING
from cards.models import Match
from cards.services.live.showing import logged, room_of, state_of
from cards.services.live.sitting import sitting
from chargen.models.campaign import Campaign
from chargen.views.access import COOKIE
from tests.cast import Person
from tests.hosting.visitors import Visitor
from tests.released.comparing import RESULTS, differences, released_site, rows
from tests.released.seeing import act, go_back, position, released, seen
from tests.servers import ROOT, Volant, environment, volant
from tests.sockets import Socket
from tests.transfer.pages import pages_of

CAMPAIGN, MATCHES = RESULTS["campaign"], RESULTS["matches"]


def manage(*arguments, **settings):
    command = [sys.executable, "manage.py", *map(str, arguments)]
    subprocess.run(command, cwd=ROOT, env=environment(**settings), check=True, capture_output=True)


@pytest.fixture(scope="module")
def upgraded(tmp_path_factory):
    """Its data folder, where `site.json` holds it for the tests' own database, of whichever kind."""
    released_site(folder := tmp_path_factory.mktemp("upgraded"))
    started = volant("gm-link", "--data-dir", folder)
    assert CAMPAIGN in started.stdout, started.stderr
    manage("dumpdata", "--all", "--output", folder / "site.json", VOLANT_DATA_DIR=str(folder))
    return folder


@pytest.fixture
def campaign(upgraded, db):
    call_command("loaddata", upgraded / "site.json", verbosity=0)
    return Campaign.objects.get(pk=CAMPAIGN)


def test_the_upgrade_keeps_every_value_of_every_row(upgraded, tmp_path):
    then, now = rows(released_site(tmp_path)), rows(upgraded / "volant.sqlite3")
    assert len(then) > 30
    for table, old in then.items():
        key = next(iter(old[0])) if old else None
        assert not differences({it[key]: it for it in old}, {it[key]: it for it in now[table] if key}, table)
    assert {match["rules_version"] for match in now["cards_match"]} == {1}


def test_every_page_opens(campaign):
    for name in ("Greta", "Ada"):
        person = Person(campaign, campaign.players.get(name=name))
        answers = {page: person.client.get(page).status_code for page in pages_of(campaign, Random(1))}
        assert max(answers.values()) < 500 and list(answers.values()).count(200) > 40, answers


def test_both_games_play_on_to_their_end_and_rewind_as_they_did_in_the_release(campaign):
    assert not differences(RESULTS["opened"], seen(campaign))
    for game, moves in RESULTS["moves"].items():
        match = Match.objects.get(pk=MATCHES[game])
        for name, move in moves:
            act(match, name, move)
        assert match.over
    assert not differences(RESULTS["ended"], seen(campaign))

    for game, version in RESULTS["rewound_to"].items():
        go_back(Match.objects.get(pk=MATCHES[game]), version)
    assert not differences(without_the_new_hands(RESULTS["rewound"]), without_the_new_hands(seen(campaign)))


def without_the_new_hands(shown):
    """A finished table that is rewound is dealt afresh, from a new seed."""
    table = shown["games"][1]
    round, phase, seats, *rest = table["now"]
    sizes = [[seat, holds, len(hand.split())] for seat, holds, hand in seats]
    table = table | {"now": [round, phase, sizes, *rest], "replayed": table["replayed"][:-1]}
    return shown | {"games": [shown["games"][0], table, *shown["games"][2:]]}


@pytest.mark.parametrize(("game", "index"), [("table", 1), ("talks", 3)])
def test_a_game_under_way_rewinds_to_each_earlier_line_as_it_then_stood(campaign, game, index):
    match, stood = Match.objects.get(pk=MATCHES[game]), RESULTS["opened"]["games"][index]["replayed"]
    moves = list(match.events.filter(undone=False).exclude(move="").values_list("version", flat=True))
    lines = {event.version for event in logged(match)}
    for version, expected in list(zip(moves, stood, strict=True))[-2::-1]:
        if version in lines:
            go_back(match, version)
            assert position(match, state_of(match)) == expected
    assert match.events.filter(undone=False).exclude(move="").count() == 1


def test_the_bots_of_a_practice_table_play_on_to_its_end(campaign):
    match = Match.objects.get(pk=MATCHES["practice"])
    while not match.over:
        move = MEDDLING.bot_move(state_of(match), ("Visitor",), room_of(match))
        with sitting(match.pk) as sat:
            sat.move(move)
        match.refresh_from_db()
    assert match.batch.characters.filter(stack_closed=True).count() >= 3


def pour_into(postgres, database):
    """The release's tables, made by its own migrations, and its rows."""
    for app, migration in (("chargen", "0010"), ("cards", "0002")):
        manage("migrate", app, migration, DATABASE_URL=postgres.url, VOLANT_DATA_DIR=str(database.parent))
    with psycopg.connect(postgres.url, options="-c timezone=UTC") as site:
        for table, old in rows(database).items():
            if old:
                names = ", ".join(f'"{each}"' for each in old[0])
                with site.cursor().copy(f"COPY {table} ({names}) FROM STDIN") as copy:
                    for row in old:
                        copy.write_row(list(row.values()))
                if isinstance(last := old[-1].get("id"), int):
                    site.execute("SELECT setval(pg_get_serial_sequence(%s, 'id'), %s)", [table, last])


@pytest.mark.parametrize("kind", ["sqlite", "postgres"])
def test_browsers_come_back_to_their_seats_and_hands_on_a_real_server(kind, request, running, tmp_path):
    database, settings = released_site(tmp_path), {}
    if kind == "postgres":
        pour_into(postgres := request.getfixturevalue("postgres"), database)
        database.unlink()
        settings["DATABASE_URL"] = postgres.url
    server = running(Volant(data_dir=tmp_path, env=settings))

    greta = running(Visitor(server.url, cookies={COOKIE: RESULTS["cookies"]["Greta"]}))
    exported = greta.get(f"/c/{CAMPAIGN}/files/campaign/").json()
    then = json.loads(released("campaign-in-mid-game.json"))
    # The release left a table under way behind.
    for part in ("batches", "stories", "tables"):
        assert len(exported[part]) >= len(then.pop(part))
    assert not differences(then, exported)

    for game, [(name, move), *_] in RESULTS["moves"].items():
        socket = Socket(server.url, f"/ws/c/{CAMPAIGN}/{MATCHES[game]}/", RESULTS["cookies"][name])
        socket.until("hello")
        version = socket.frame["version"]
        assert socket.move(**move) is None and socket.frame["version"] > version
        socket.close()
    assert greta.start("After the upgrade").status_code == 200
