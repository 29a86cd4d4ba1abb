"""The grammar of a cell: commas mean "and", "or" binds closer, and a name in double quotes is taken whole."""

import re
import unicodedata
from collections.abc import Callable

from msgspec import Struct

from chargen.rules.homebrew.limits import HIGHEST_FIGURE, MOST_TERMS
from chargen.rules.refusal import Refusal
from chargen.rules.words import DASHES, fold, tidy

NOTHING = ("", "-", "–", "—", "none", "n/a")
# Phones and word processors curl the quotes that are typed.
_QUOTED = r'"(?:[^"]|"")*"|[“„”«][^"“„”«»]*["“”»]'
_JOINT = re.compile(rf"{_QUOTED}|(?P<joint>[,;\n，；、•]|(?<!\S)or(?!\S))", re.IGNORECASE)
_AND = re.compile(rf"{_QUOTED}|(?P<joint>(?<!\S)(?:and|&)(?!\S))", re.IGNORECASE)
_FIGURE = r"(?P<figure>\d{1,9})(?:\.0)?"
_SUFFIX = re.compile(
    rf"(?: ?\((?P<kind>[^()]+)\)|(?:(?: ?[:：])? ?[+＋] ?| ?(?:[:：≥×]|>=) ?| ){_FIGURE}[+＋]?\.?)$"
)
_PREFIX = re.compile(rf"[+＋] ?{_FIGURE} ")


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
    signs = {c for c in name if unicodedata.category(c)[0] not in "LM" and unicodedata.category(c) != "Cf"}
    lettered = signs <= {*" '’‘´`&.", *DASHES}
    return lettered and name[:1].isalpha() and fold(name) not in NOTHING and not _JOINT.search(name)


def has_and(name: str) -> bool:
    return any(match["joint"] for match in _AND.finditer(name))


def _term(text: str) -> Term:
    name, parts = text, {}
    if found := _SUFFIX.search(text) or _PREFIX.match(text):
        name, parts = text[: found.start()] + text[found.end() :], found.groupdict()
    if quoted := bool(re.fullmatch(_QUOTED, name)):
        name = tidy(name[1:-1].replace('""', '"'))
    figure = parts.get("figure")
    return Term(text, name, quoted, int(figure) if figure else None, parts.get("kind") or "")


def _anded(whole: Term, is_known: Callable[[Term], bool]) -> list[Term]:
    """`Rooftops and Shadows` is two things if we know both, and `Hide and Seek` is one if we do not."""
    joints = [match.span() for match in _AND.finditer(whole.text) if match["joint"]]
    if not joints or is_known(whole):
        return [whole]
    ends = [0, *(end for span in joints for end in span), len(whole.text)]
    texts = [whole.text[start:end].strip() for start, end in zip(ends[::2], ends[1::2], strict=True)]
    # What comes before the "and" of "A, B, and C" is empty.
    *others, last = parts = [_term(text) for text in texts if text] or [whole]
    if not others:
        return parts if not texts[0] else [whole]
    if any(each.figure is not None or each.quoted for each in others):
        return parts
    if not all(map(is_known, parts)):
        return [whole]
    if last.figure not in (None, 1):
        raise Refusal(f"the number in '{whole.text}' could be meant for one or for each; give each its own")
    return parts


def clauses(cell: str, is_known: Callable[[Term], bool] = lambda _: False) -> list[list[Term]]:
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
    read: list[list[Term]] = []
    for texts in found:
        options = [_anded(_term(text), is_known) for text in texts]
        if len(options) == 1:
            read += [[term] for term in options[0]]
        elif any(len(terms) > 1 for terms in options):
            raise Refusal(
                "'and' beside 'or' can be read two ways; write a comma for 'and', as in 'A, B or C'"
            )
        else:
            read.append([term for [term] in options])
    if sum(map(len, read)) > MOST_TERMS:
        raise Refusal(f"it can name at most {MOST_TERMS} things")
    return read
