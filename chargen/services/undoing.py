"""Taking back an act that destroyed work, by putting back the rows that it changed."""

import json
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from django.core import serializers
from django.db.models import QuerySet
from django.utils.module_loading import import_string

from chargen.models.campaign import Player
from chargen.models.intent import Undo
from chargen.rules.refusal import Refusal
from chargen.services.changes import changing

MOST_UNDOS = 20


class Scope(NamedTuple):
    """All the rows that an act may change or that its rules rest on, and the topics that they belong to."""

    rows: Sequence[QuerySet[Any]]
    topics: Sequence[str]
    afterwards: Callable[[], None] = lambda: None


# Called as `find(me, *arguments)`, again at the undoing, so it refuses whoever has since lost the right.
Finder = Callable[..., Scope]
Picture = dict[tuple[str, Any], dict[str, Any]]


def _snapshot(scope: Scope) -> str:
    return str(serializers.serialize("json", (row for rows in scope.rows for row in rows.all())))


def _picture(snapshot: str) -> Picture:
    return {(row["model"], row["pk"]): row["fields"] for row in json.loads(snapshot)}


def _changed(before: Picture, after: Picture) -> list[tuple[tuple[str, Any], str]]:
    return [
        (row, name)
        for row in before.keys() & after.keys()
        for name, value in before[row].items()
        if value != after[row][name]
    ]


def undoably(
    me: Player, act: Callable[[], object], find: Finder, *arguments: int | str, always: bool = False
) -> Undo | None:
    """None if the act only added, or filled in blanks, unless `always`."""
    with changing(me.campaign):
        earlier = _snapshot(find(me, *arguments))
        act()
        later = _snapshot(find(me, *arguments))
        before, after = _picture(earlier), _picture(later)
        lost = before.keys() - after.keys() or any(before[row][it] for row, it in _changed(before, after))
        if not (lost or always):
            return None
        stale = (
            Undo.objects.filter(player=me).order_by("-created").values_list("pk", flat=True)[MOST_UNDOS - 1 :]
        )
        Undo.objects.filter(pk__in=list(stale)).delete()
        scope = f"{find.__module__}.{find.__name__}"
        return Undo.objects.create(player=me, scope=scope, arguments=arguments, before=earlier, after=later)


def undo(me: Player, key: str) -> None:
    """Only the fields that the act changed go back, and only if nobody has built on them since."""
    with changing(me.campaign):
        if (record := Undo.objects.filter(player=me, key=key).first()) is None:
            raise Refusal("That can no longer be undone.")
        scope: Scope = import_string(record.scope)(me, *record.arguments)
        before, after, now = map(_picture, (record.before, record.after, _snapshot(scope)))
        changed = _changed(before, after)
        if now.keys() != after.keys() or any(now[row][it] != after[row][it] for row, it in changed):
            raise Refusal("That has been changed again since, so undoing it would lose the newer work.")
        with changing(me.campaign, *scope.topics):
            for rows in scope.rows:
                label = rows.model._meta.label_lower
                rows.exclude(pk__in=[pk for model, pk in before if model == label]).delete()
            for old in serializers.deserialize("json", record.before):
                row = (old.object._meta.label_lower, old.object.pk)
                names = [name for each, name in changed if each == row] if row in now else None
                old.object.save(update_fields=names)
            record.delete()
            scope.afterwards()
