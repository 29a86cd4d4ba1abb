"""What nobody should send, and a way to see whether it changed anything."""

from django.apps import apps
from django.db import connection

TEXTS = [
    *("", " ", "\0", "a\0b", "\r\n", "\u202e", "💥", "²", "٣", "ß" * 60, "W" * 61, "W" * 201, "W" * 5000),
    *("0", "-1", "1.5", "1e9", "NaN", "99999", str(2**31), str(2**63), "9" * 4400),
    *("{}", "{0} {x", "%s", "[", "null", "a:b:c", "../..", "<b>'\"&", "__class__"),
]
VALUES = [None, True, -1, 2**63, 2**70, 1.5, [], [None], [[]], [""] * 300, {}, {"do": "pass"}]


def everything_stored():
    """Less what records only that someone came."""
    models = [each for each in apps.get_models() if each.__name__ not in ("Tally", "Presence")]
    stored = {}
    with connection.cursor() as cursor:
        for table in (each._meta.db_table for each in models):
            cursor.execute(f"SELECT * FROM {table} ORDER BY 1")
            stored[table] = cursor.fetchall()
    return stored
