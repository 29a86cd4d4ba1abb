"""What docs/hosting.md says is read from the page itself."""

import argparse
import re
import ssl
import subprocess

import httpx
from django.conf import settings
from websockets.sync.client import connect

from chargen.views.access import COOKIE
from tests.hosting.visitors import Visitor
from tests.servers import ROOT, Nginx, Volant, free_port, program
from volant import serve
from volant.site import add_data_dir

MANUAL = (ROOT / "docs/hosting.md").read_text()
DEFAULTS = dict(re.findall(r"^\| `([A-Z_]+|--[a-z-]+)` \|(.*?)\|", MANUAL, re.MULTILINE))


def test_every_setting_and_option_is_documented_and_no_other():
    source = "".join(
        path.read_text() for it in ("volant", "cards", "chargen") for path in (ROOT / it).rglob("*.py")
    )
    names = set(re.findall(r'(?:environment\.\w+\(|environ\[|environ\.get\(|getenv\()\s*"(\w+)"', source))
    parser = argparse.ArgumentParser(add_help=False)
    serve.add_options(parser)
    add_data_dir(parser)
    options = set(re.findall(r"--[a-z-]+", parser.format_usage()))
    assert DEFAULTS.keys() == names - {"DJANGO_SETTINGS_MODULE", "PYTHONPATH"} | options


def test_each_limit_has_the_default_that_is_stated():
    limits = {name: int(default) for name, default in DEFAULTS.items() if default.strip().isdigit()}
    assert limits and limits == {name: getattr(settings, name.removeprefix("VOLANT_")) for name in limits}


def on_loopback(recipe, replacements):
    for old, new in replacements.items():
        assert old in recipe
        recipe = recipe.replace(old, new)
    assert all(each.startswith("127.0.0.1:") for each in re.findall(r"listen (\S+)", recipe))
    return recipe


def test_the_proxy_recipe_carries_https_sockets_and_addresses_and_logs_no_key(running, tmp_path):
    certify = "req -x509 -newkey rsa:2048 -nodes -subj /CN=volant -addext subjectAltName=IP:127.0.0.1"
    files = ["-keyout", tmp_path / "privkey.pem", "-out", tmp_path / "fullchain.pem"]
    subprocess.run([program("openssl"), *certify.split(), *files], check=True, capture_output=True)
    trust = ssl.create_default_context(cafile=tmp_path / "fullchain.pem")
    plain, secure = free_port(), free_port()
    site = f"https://127.0.0.1:{secure}"
    server = running(Volant(env={"VOLANT_PUBLIC_URL": site, "VOLANT_CAMPAIGNS_AN_HOUR": "1"}))
    replacements = {
        "listen 80": f"listen 127.0.0.1:{plain}",
        "listen 443": f"listen 127.0.0.1:{secure}",
        "https://volant.example.org": site,
        "http://127.0.0.1:8000": server.url,
        "/etc/letsencrypt/live/volant.example.org": str(tmp_path),
        "/var/log/nginx": "{folder}",
    }
    recipe = re.search(r"```nginx\n(.*?)```", MANUAL, re.DOTALL)[1]
    nginx = running(Nginx(on_loopback(recipe, replacements), secure))

    greta = running(Visitor(site, trust))
    home = greta.start()
    assert home.status_code == 200 and "max-age" in home.headers["Strict-Transport-Security"]
    assert [cookie.secure for cookie in greta.cookies.jar] == [True, True]
    invite = re.search(rf"{site}/join/(\w+)/", home.text)
    assert greta.get(f"http://127.0.0.1:{plain}/join/{invite[1]}/").url == home.url
    assert greta.get("/", headers={"Host": "elsewhere.test"}).status_code == 400

    address, cookie = f"wss{site[5:]}/ws{home.url.path}", {"Cookie": f"{COOKIE}={greta.cookies[COOKIE]}"}
    with connect(address, ssl=trust, origin=site, additional_headers=cookie, proxy=None) as socket:
        assert '"hello"' in socket.recv(20)

    disguised = running(Visitor(site, trust, headers={"X-Forwarded-For": "192.0.2.1"}))
    assert "Too many campaigns" in disguised.start().text
    neighbour = running(Visitor(site, transport=httpx.HTTPTransport(trust, local_address="127.0.0.2")))
    assert neighbour.start().status_code == 200
    assert greta.post("/import/", content=b"W" * 20_000_000).status_code == 403, "It got as far as Volant"

    server.stop()
    assert greta.get(invite[0]).status_code == 502
    nginx.stop()
    logs = nginx.output + "".join(path.read_text() for path in nginx.folder.glob("*.log"))
    assert "GET 502" in logs and invite[1] not in logs
