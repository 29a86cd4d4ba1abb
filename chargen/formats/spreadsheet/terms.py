"""The grammar of a cell: commas mean "and", "or" binds closer, and a name in double quotes is taken whole."""

import re
import unicodedata

from msgspec import Struct

from chargen.rules.homebrew.limits import HIGHEST_FIGURE, MOST_TERMS
from chargen.rules.refusal import Refusal
from chargen.rules.words import fold, tidy

NOTHING = ("", "-", "–", "—", "none", "n/a")
_QUOTED = r'"(?:[^"]|"")*"'
_JOINT = re.compile(rf"{_QUOTED}|(?P<joint>[,;\n]|(?<!\S)or(?!\S))", re.IGNORECASE)
_SUFFIX = re.compile(r"(?: ?\((?P<kind>[^()]+)\)|(?: ?\+ ?| )(?P<figure>[0-9]{1,9})\+?)$")
_PREFIX = re.compile(r"\+ ?(?P<figure>[0-9]{1,9}) ")


class Term(Struct, frozen=True):
    """`Sneak+1`, `Sneak 3` or `Thief (Apprenticeship)`, and all of it as `text`."""

    text: str
    name: str
    quoted: bool
    figure: int | None
    kind: str

    def figure_or(self, usual: int) -> int:
        if self.figure is not None and not 1 <= self.figure <= HIGHEST_FIGURE:
            raise Refusal(f"the number in '{self.text}' must be from 1 to {HIGHEST_FIGURE}")
        return usual if self.figure is None else self.figure


def is_plain(name: str) -> bool:
    """It reads as a name, and nothing else, without quotes."""
    lettered = all(unicodedata.category(c)[0] in "LM" or c in " -'’&." for c in name)
    return lettered and name[:1].isalpha() and fold(name) not in NOTHING and not _JOINT.search(name)


def _term(text: str) -> Term:
    name, parts = text, {}
    if found := _SUFFIX.search(text) or _PREFIX.match(text):
        name, parts = text[: found.start()] + text[found.end() :], found.groupdict()
    if quoted := bool(re.fullmatch(_QUOTED, name)):
        name = tidy(name[1:-1].replace('""', '"'))
    figure = parts.get("figure")
    return Term(text, name, quoted, int(figure) if figure else None, parts.get("kind") or "")


def clauses(cell: str) -> list[list[Term]]:
    """All of the clauses hold, and any one term of each."""
    found: list[list[str]] = [[]]
    start = 0
    for match in _JOINT.finditer(cell):
        if joint := match["joint"]:
            found[-1].append(tidy(cell[start : match.start()]))
            start = match.end()
            if fold(joint) != "or":
                found.append([])
    found[-1].append(tidy(cell[start:]))
    found = [texts for texts in found if len(texts) > 1 or fold(texts[0]) not in NOTHING]
    if sum(map(len, found)) > MOST_TERMS:
        raise Refusal(f"it can name at most {MOST_TERMS} things")
    if not all(map(all, found)):
        raise Refusal("'or' needs a name on each side, as in 'Ride or Strike or Sneak', with no comma")
    return [[_term(text) for text in texts] for texts in found]
