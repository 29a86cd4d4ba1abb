"""Reading settings from the environment. A bad value stops the start, with a sentence that names it."""

import ipaddress
import os
import re
from typing import Any

import dj_database_url
from django.core.exceptions import ImproperlyConfigured
from redis.connection import parse_url

SQLITE, POSTGRESQL = "django.db.backends.sqlite3", "django.db.backends.postgresql"
_HOST = r"([a-z0-9.-]+|\[[0-9a-f:]+\])"


def text(name: str) -> str:
    return os.environ.get(name, "").strip()


def _wrong(name: str, wanted: str) -> ImproperlyConfigured:
    return ImproperlyConfigured(f"{name} must be {wanted}, not {text(name)!r}.")


def _several(name: str) -> list[str]:
    return text(name).lower().replace(",", " ").split()


def flag(name: str) -> bool:
    if text(name).lower() not in ("", "0", "false", "1", "true"):
        raise _wrong(name, "true or false")
    return text(name).lower() in ("1", "true")


def limit(name: str, default: int) -> int:
    if not re.fullmatch(r"([1-9][0-9]{0,8})?", text(name)):
        raise _wrong(name, "a whole number from 1 to 999999999")
    return int(text(name) or default)


def site(name: str) -> str:
    url = text(name).lower().removesuffix("/")
    if url and not re.fullmatch(rf"https?://{_HOST}(:[0-9]{{1,5}})?", url):
        raise _wrong(name, "an address with no path, such as https://volant.example.org")
    return url


def hosts(name: str) -> list[str]:
    if not all(re.fullmatch(rf"\*|{_HOST}", each) for each in _several(name)):
        raise _wrong(name, "host names with no scheme or port, separated by commas")
    return _several(name)


def networks(name: str, default: list[str]) -> list[str]:
    try:
        return [str(ipaddress.ip_network(each)) for each in _several(name) or default]
    except ValueError:
        raise _wrong(name, "IP addresses or networks, separated by commas") from None


# These two may hold a password, so their refusals do not repeat them.


def database(name: str) -> dict[str, Any]:
    if not text(name):
        return {}
    try:
        found = dict(dj_database_url.parse(text(name)))
    except ValueError:
        found = {}
    if found.get("ENGINE") not in (SQLITE, POSTGRESQL) or found["NAME"] in ("", ":memory:"):
        raise ImproperlyConfigured(f"{name} must look like postgres://user:password@host/database.")
    return found


def redis(name: str) -> str:
    try:
        if text(name):
            parse_url(text(name))
    except ValueError:
        raise ImproperlyConfigured(f"{name} must look like redis://host:6379.") from None
    return text(name)
