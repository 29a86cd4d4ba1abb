"""Pronouns and looks for a character who is made by chance."""

from collections.abc import Iterable

from chargen.rules.lot import drawn
from chargen.rules.pronouns import USUAL, read_pronouns
from chargen.rules.setting import Setting


def pronouns_for(name: str, lot: int, setting: Setting) -> str:
    """Those that a reader would expect of the name. Of a name that a player made up, nothing is assumed."""
    first = name.partition(" ")[0]
    expected = [each for each in USUAL if first in setting.lives.named.get(read_pronouns(each).they, ())]
    is_ours = any(first in culture.given for culture in setting.cultures)
    return expected[0] if expected else drawn(lot, "pronouns", USUAL) if is_ours else USUAL[-1]


def names_unlike(pronouns: str, setting: Setting) -> Iterable[str]:
    """The given names that would be read against pronouns that have been chosen."""
    they = read_pronouns(pronouns).they
    return (
        name for each, names in setting.lives.named.items() if pronouns and each != they for name in names
    )


def looks_for(lot: int, setting: Setting) -> str:
    figures, marks = (setting.phrasebook.pool("looks", part) for part in ("figure", "mark"))
    return f"{drawn(lot, 'figure', figures)}, with {drawn(lot, 'mark', marks)}" if figures and marks else ""
