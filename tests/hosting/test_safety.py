import gzip
import logging
import re
from collections import defaultdict

import pytest
from django.conf import settings
from django.templatetags.static import static
from django.test import Client
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from chargen.views.access import COOKIE
from chargen.views.links import private_path
from tests.hosting.visitors import Visitor
from tests.promises.routes import all_routes, everything_stored


def test_every_answer_forbids_foreign_and_inline_code_framing_and_a_referers_path(gm, campaign):
    for path in ("/", gm.url("home"), f"/join/{campaign.invite}/", "/nowhere/", static("art/mark.svg")):
        headers = gm.client.get(path).headers
        policy = dict(each.strip().split(" ", 1) for each in headers["Content-Security-Policy"].split(";"))
        assert policy["default-src"] in ("'self'", "'none'") and policy["frame-ancestors"] == "'none'"
        assert not re.search(r"unsafe|\*|https?:", headers["Content-Security-Policy"])
        assert (headers["Referrer-Policy"], headers["X-Content-Type-Options"]) == ("strict-origin", "nosniff")
    assert gm.get("home")["Cache-Control"] == "no-store"


def test_no_route_takes_a_post_without_the_token_or_from_another_site(gm, campaign):
    client, before = Client(enforce_csrf_checks=True), everything_stored()
    client.cookies[COOKIE] = gm.token
    token = client.get("/start/").cookies["csrftoken"].value
    things = defaultdict(lambda: 1, campaign_id=campaign.id)
    for path in (route.address(things) for route in all_routes() if route.name):
        for headers in {}, {"X-CSRFToken": token, "Origin": "http://elsewhere.test"}:
            response = client.post(path, headers={"HX-Request": "true", **headers})
            assert response.status_code == 403 and "out of date" in response.json()["sentence"], path
    assert everything_stored() == before
    ours = {"X-CSRFToken": token, "Origin": "http://testserver"}
    assert client.post(gm.url("rename-campaign"), {"name": "Ours"}, headers=ours).status_code == 204


@pytest.mark.parametrize("secure", [True, False])
def test_cookies_are_secure_just_when_the_site_is_and_scripts_never_see_the_seats(db, secure):
    cookies = Client().get("/start/", secure=secure).cookies
    assert {name: bool(cookie["secure"]) for name, cookie in cookies.items()} == dict.fromkeys(
        (COOKIE, "csrftoken"), secure
    )
    assert cookies[COOKIE]["httponly"] and cookies[COOKIE]["samesite"] == "Lax"


@pytest.mark.parametrize("origin", [None, "null", "http://127.0.0.1", "{}.elsewhere.test", "{}0"])
def test_a_socket_needs_the_sites_own_origin(site, ada, origin):
    address, cookie = f"ws{site[4:]}/ws/c/{ada.campaign.id}/", {"Cookie": f"{COOKIE}={ada.token}"}
    with (
        pytest.raises(InvalidStatus, match="403"),
        connect(address, origin=origin and origin.format(site), additional_headers=cookie, proxy=None),
    ):
        pass


def test_no_key_reaches_the_servers_log(start_volant, gm, campaign):
    server = start_volant()
    with Visitor(server.url) as visitor:
        assert visitor.get(f"/screen/{campaign.screen_key}/").status_code == 200
        assert visitor.get(f"/join/{campaign.invite}0/").status_code == 404
        assert visitor.post(f"/join/{campaign.invite}/").status_code == 403
        path, key = private_path(gm.player).split("#")
        assert visitor.submit(path, key=key).url.path == gm.url("home")
    server.stop()
    assert not any(each in server.output for each in (campaign.invite, campaign.screen_key, key))


def test_an_errors_report_leaves_out_the_key_in_its_path(campaign, monkeypatch, caplog):
    monkeypatch.setattr("chargen.services.seats.people", lambda campaign: 1 / 0)
    assert Client(raise_request_exception=False).get(f"/join/{campaign.invite}/").status_code == 500
    (stderr,) = (each for each in logging.getLogger().handlers if each.name == "stderr")
    report = stderr.format(caplog.records[0])
    assert "/join/<key>/" in report and "ZeroDivisionError" in report and campaign.invite not in report


def test_static_files_come_compressed_and_are_kept_only_under_their_own_edition(client):
    response = client.get(static("css/base.css"), headers={"Accept-Encoding": "gzip"})
    assert gzip.decompress(response.content) == (settings.STATICFILES_DIRS[0] / "css/base.css").read_bytes()
    assert response["Content-Type"] == "text/css" and "immutable" in response["Cache-Control"]
    assert client.get("/static/older/css/base.css")["Cache-Control"] == "no-store"


@pytest.mark.parametrize("name", ["../pyproject.toml", "%2e%2e/manage.py", "css", "css/%00", "W" * 300])
def test_nothing_but_static_files_is_served_as_one(client, name):
    assert client.get(settings.STATIC_URL + name).status_code in (400, 404)
