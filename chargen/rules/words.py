"""Names as people type them, and lists as people say them.

Three forms of a name, each blind to more: `spelling` for what is stored already, `fold` to compare, and
`bare` to search and sort. `static/js/words.js` searches in the same way.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable

QUOTES = "'\"`´‘’‚‛“”„‟′″‴‵‶ʹʺʻʼʽʾʿˈˊˋˮ՚׳״«»‹›❛❜❝❞〝〞〟「」『』Ꞌꞌ＇＂｀"
DASHES = "-‐‑‒–—―−⁃˗֊־⸺⸻﹘﹣－➖"
# Unicode calls these letters, symbols or marks, but they are drawn as a gap or as nothing.
_GAPS = "\u115f\u1160\u2800\u3164\uffa0\U0001d159"
_UNSEEN = re.compile(
    "[\x01-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\u034f\u17b4\u17b5\u180b-\u180f\u2065"
    "\ufe00-\ufe0f\ufff0-\ufffc\U000e0000-\U000e0fff]"
)
_ALIKE = str.maketrans(dict.fromkeys(QUOTES, "'") | dict.fromkeys(DASHES, "-") | dict.fromkeys(_GAPS, " "))
# Unicode does not take these apart into a letter and its accent.
_LETTERS = {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"}
_BARE = str.maketrans({**_LETTERS, "'": "", "-": " "})


def tidy(text: str) -> str:
    return " ".join(text.split())


def spelling(name: str) -> str:
    """Blind to case, spacing and hidden marks alone.

    A campaign may hold both `Ship's` and `Ship’s`, so checks of what is stored already go by this.
    """
    if not name.isascii():
        name = "".join(c for c in unicodedata.normalize("NFKC", name) if unicodedata.category(c) != "Cf")
    return tidy(name).casefold()


def fold(name: str) -> str:
    """The form in which two ways to type one name are equal. It is empty if nothing of the name shows.

    Accents count, since Má and Ma are two people.
    """
    # Twice, because normalizing takes some shapes apart and makes others.
    folded = spelling(_UNSEEN.sub("", name).translate(_ALIKE)).translate(_ALIKE)
    # A phone turns two hyphens into a dash.
    return re.sub("--+", "-", folded) if "--" in folded else folded


def bare(name: str) -> str:
    """Blind to accents, quotes and dashes as well."""
    if not (letters := fold(name)).isascii():
        letters = "".join(c for c in unicodedata.normalize("NFD", letters) if not unicodedata.combining(c))
    return tidy(letters.translate(_BARE))


def alphabetical(name: object) -> tuple[str, str]:
    """The key to sort names by: Équitation among the Es, and Guard 2 before Guard 10.

    Databases each have an order of their own, so names are never sorted in a query.
    """
    # Й is a letter of its own, after И.
    letters = bare(fold(str(name)).replace("й", "и\uffff"))
    return re.sub(r"\d+", lambda digits: digits[0].zfill(20), re.sub(r"^\W+", "", letters)), str(name)


def spelled(typed: str, names: Iterable[str]) -> str | None:
    """Whichever of `names` is the same name as `typed`."""
    meant = fold(typed)
    same = [name for name in names if fold(name) == meant]
    return max(same, key=lambda name: spelling(name) == spelling(typed), default=None)


def recognised(typed: str, names: Iterable[str]) -> str | None:
    """As `spelled`, or else the only one whose `bare` form it has. For lists that take no new name."""
    names = list(dict.fromkeys(names))
    if (same := spelled(typed, names)) is not None:
        return same
    meant = bare(typed)
    near = [name for name in names if bare(name) == meant]
    return near[0] if meant and len(near) == 1 else None


def telling_apart(names: Iterable[str]) -> Callable[[str], str]:
    """`fold`, except that it keeps apart those of `names` that differ in their `spelling` alone."""
    spellings = defaultdict[str, dict[str, None]](dict)
    for name in names:
        spellings[fold(name)][spelling(name)] = None
    twins = {folded: list(each) for folded, each in spellings.items() if len(each) > 1 or not folded}

    def key(name: str) -> str:
        if (folded := fold(name)) not in twins:
            return folded
        return spelling(name) if spelling(name) in twins[folded] or not folded else twins[folded][0]

    return key if twins else fold


def listed(words: Iterable[str], joint: str = "and") -> str:
    *most, last = list(words) or [""]
    return f"{', '.join(most)} {joint} {last}" if most else last


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def shortened(text: str, most: int) -> str:
    """In `most` letters, of which the last is an ellipsis if any were cut."""
    return text if len(text) <= most else text[: most - 1] + "…"
