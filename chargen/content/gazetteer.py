"""The tables for nations, regions, religions and tribes."""

from functools import cache
from typing import Any

import msgspec

from chargen.content import builtin
from chargen.content.loader import load
from chargen.rules.gazetteer.tables import Naming, Option, Tables

FILES = ("resources", "culture", "oddities", "religions", "tribes")


def _table(rows: list[str] | dict[str, dict[str, Any]]) -> tuple[Option, ...]:
    """A table is a list of house entries, or has a line of details for each."""
    details = rows if isinstance(rows, dict) else {text: {} for text in rows}
    return tuple(msgspec.convert({"text": text, **more}, Option) for text, more in details.items())


@cache
def tables(*, mature: bool) -> Tables:
    options = {
        heading: _table(rows)
        for file in FILES
        for heading, rows in load(f"nation/{file}", dict[str, Any]).items()
    }
    options["trait"] = tuple(
        Option(each.word, each.description, each.standing) for each in builtin.trait_words()
    )
    return Tables(options, load("nation/names", Naming), mature)
