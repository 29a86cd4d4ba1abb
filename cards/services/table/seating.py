"""Who is at a table, and what its characters are called there."""

from collections.abc import Collection
from itertools import count

import msgspec
from msgspec.structs import replace

from cards.games.meddling.state import Table
from cards.models import Cast, Match
from chargen.models.character import Character
from chargen.rules.words import fold


def unlike(name: str, taken: Collection[str]) -> str:
    folded = set(map(fold, taken))
    return next(each for n in count(1) if fold(each := name if n == 1 else f"{name} {n}") not in folded)


def table_of(match: Match) -> Table:
    return msgspec.json.decode(match.state, type=Table)


def creators(table: Table) -> dict[str, str]:
    """The seat that brought each character, of all that are at the table or waiting to join it."""
    waiting = {entrant.character: entrant.seat for entrant in table.waiting}
    return {each.name: each.creator for each in table.characters} | waiting


def present_cast(cast: Cast, table: Table) -> Cast:
    """Without anyone whose arrival has been rewound."""
    brought = creators(table)
    return Cast(
        {key: each for key, each in cast.seats.items() if key in brought.values()},
        {key: id for key, id in cast.characters.items() if key in brought},
        {key: name for key, name in cast.called.items() if key in brought},
    )


def character_names(cast: Cast) -> dict[str, str]:
    return {key: cast.called.get(key, key) for key in cast.characters}


def with_name(cast: Cast, key: str, name: str) -> Cast:
    """Namesakes are numbered, so that a card's target is never in doubt."""
    others = [each for its, each in character_names(cast).items() if its != key]
    called = {**cast.called, key: unlike(name, others)}
    return replace(cast, called={key: name for key, name in called.items() if name != key})


def with_present_names(cast: Cast) -> Cast:
    """For a table from a file, whose keys are the names that its characters had at the deal."""
    names = dict(Character.objects.filter(pk__in=cast.characters.values()).values_list("pk", "name"))
    changed = {key: names[id] for key, id in cast.characters.items() if names.get(id, "") not in ("", key)}
    # All at once first, since two characters may have swapped names.
    cast = replace(cast, called=changed)
    for key, name in reversed(changed.items()):
        cast = with_name(cast, key, name)
    return cast


def rename_character(match: Match, key: str, had: str, name: str) -> None:
    match.cast = with_name(match.cast, key, name)
    match.save(update_fields=["cast_json"])
