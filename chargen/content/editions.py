"""The numbered editions of the built-in catalogue. One that has been released never changes."""

from functools import cache
from importlib.resources import files

import msgspec

from chargen.content import builtin
from chargen.rules.catalogue import Catalogue
from chargen.rules.refusal import Refusal

FIRST_EDITION, CURRENT_EDITION = 1, 2


@cache
def _released(number: int) -> Catalogue:
    text = (files("chargen.content") / "data" / "editions" / f"{number}.json").read_bytes()
    return msgspec.json.decode(text, type=Catalogue)


def edition(number: int) -> Catalogue:
    if not FIRST_EDITION <= number <= CURRENT_EDITION:
        raise Refusal(
            f"The file names edition {number}, and this Volant has editions {FIRST_EDITION} to "
            f"{CURRENT_EDITION}."
        )
    return builtin.catalogue() if number == CURRENT_EDITION else _released(number)
