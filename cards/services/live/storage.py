"""The statements that every move runs. They are SQL, which the ORM is slower to write than to run."""

from collections.abc import Collection, Iterable

from django.db import connection

from cards.models import Event, Match

_MATCH = [field.attname for field in Match._meta.fields]
_EVENT = [field.attname for field in Event._meta.fields if not field.primary_key]

_LOCK = """
    SELECT 1 FROM chargen_campaign WHERE id = (SELECT campaign_id FROM cards_match WHERE id = %s)
    FOR NO KEY UPDATE
"""
_READ = f"SELECT {', '.join(_MATCH)} FROM cards_match WHERE id = %s"
_APPEND = f"INSERT INTO cards_event ({', '.join(_EVENT)}) VALUES ({', '.join(['%s'] * len(_EVENT))})"


def locked_match(match_id: int) -> Match:
    """The lock is its campaign's, which `changing` takes too. With one lock there is no order to keep."""
    with connection.cursor() as cursor:
        if connection.features.has_select_for_update:
            cursor.execute(_LOCK, [match_id])
        cursor.execute(_READ, [match_id])
        if (row := cursor.fetchone()) is None:
            raise Match.DoesNotExist
    return Match.from_db(connection.alias, _MATCH, row)


def save_match(match: Match, fields: Collection[str], events: Iterable[Event]) -> None:
    update = f"UPDATE cards_match SET {', '.join(f'{name} = %s' for name in fields)} WHERE id = %s"
    with connection.cursor() as cursor:
        for event in events:
            cursor.execute(_APPEND, [getattr(event, name) for name in _EVENT])
        cursor.execute(update, [*(getattr(match, name) for name in fields), match.pk])
