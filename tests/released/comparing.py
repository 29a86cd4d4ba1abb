"""Holding today's results against the release's."""

import json
import sqlite3
from contextlib import closing

from tests.released.seeing import released

RESULTS = json.loads(released("results.json"))


def differences(then, now, place=""):
    """Where `now` no longer says what `then` did. It may have more keys."""
    if isinstance(then, dict) and isinstance(now, dict):
        pairs = [(f"{place}.{key}", value, now.get(key, "nothing")) for key, value in then.items()]
    elif isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        pairs = [(f"{place}[{index}]", *each) for index, each in enumerate(zip(then, now, strict=True))]
    else:
        return [] if then == now else [f"{place} was {then!r:.300} and is {now!r:.300}"]
    return [each for place, then, now in pairs for each in differences(then, now, place)]


def released_site(folder):
    """Makes the folder a data folder as the release left it, and gives its database."""
    (database := folder / "volant.sqlite3").write_bytes(released("site.sqlite3"))
    return database


def rows(database):
    """Everything in a SQLite file, by table, but for the record of its migrations."""
    with closing(sqlite3.connect(database)) as site:
        site.row_factory = lambda cursor, row: {
            column[0]: value for column, value in zip(cursor.description, row, strict=True)
        }
        tables = site.execute("SELECT name FROM sqlite_master WHERE type = 'table' AND name LIKE 'c%'")
        return {
            name: site.execute(f"SELECT * FROM {name} ORDER BY 1").fetchall()
            for name in [each["name"] for each in tables]
        }
