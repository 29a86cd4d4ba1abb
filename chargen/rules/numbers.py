"""Whole numbers as people type them, in a form, a cell or a command."""

import re
import unicodedata
from decimal import Decimal

from chargen.rules.refusal import Refusal
from chargen.rules.words import fold

LONGEST = 60
_UNIT = re.compile(r" ?(?:crowns?|cr|c|years?(?: old)?|yrs?|points?|pts?|ranks?)\.?$")
# A spreadsheet keeps a number as text by an apostrophe before it, and a shop writes 80 as "80,-".
_DRESS = re.compile(r"'?(?P<sign>[+-]?) ?(?P<figure>[0-9].*?)(?:[.,]-?)?")
_FIGURE = re.compile(
    r"""
    (?P<whole>
        [0-9]+
      | [1-9][0-9]{0,2} (?P<mark>[,.'_\ ]) (?:[0-9]{3}(?P=mark))* [0-9]{3}
      | [1-9][0-9]? (?:,[0-9]{2})+ ,[0-9]{3}  # lakhs and crores
    )
    (?P<zeros> \.0+ | ,0{1,2} )?
    """,
    re.VERBOSE,
)
_DOUBTFUL = re.compile(r"[1-9][0-9]{0,2}\.[0-9]{3}")
_SCIENTIFIC = re.compile(r"[0-9]+(?:[.,][0-9]+)?e\+?[0-9]{1,2}")
_ARABIC_MARKS = str.maketrans("٬٫", ",.")


class Doubt(Refusal):
    """It could be either of two numbers."""


def plain_digits(typed: str) -> str:
    """Folded, with the digits of any script as 0 to 9. A raised ² is no digit, or 5² would be 52."""
    kept = ("?" if unicodedata.category(c) == "No" else c for c in typed.translate(_ARABIC_MARKS))
    return "".join(str(unicodedata.decimal(c, c)) for c in fold("".join(kept)))


def whole_number(typed: str) -> int | None:
    """None if it is not one. `1,000` is a thousand, since we print it so, but `1.000` raises a `Doubt`."""
    typed = typed.strip()
    if len(typed) > LONGEST or not (dressed := _DRESS.fullmatch(_UNIT.sub("", plain_digits(typed)))):
        return None
    sign, figure = dressed["sign"], dressed["figure"]
    if _DOUBTFUL.fullmatch(figure):
        large, small = sign + figure.replace(".", ""), f"{Decimal(sign + figure).normalize():f}"
        raise Doubt(f"“{typed}” could mean {int(large):,} or {small}. Write it with no point, as in {large}.")
    if _SCIENTIFIC.fullmatch(figure):
        number = Decimal(sign + figure.replace(",", "."))
        return int(number) if number == int(number) else None
    found = _FIGURE.fullmatch(figure)
    if not found or (found["zeros"] and found["zeros"][0] == found["mark"]):
        return None
    return int(sign + re.sub("[^0-9]", "", found["whole"]))
