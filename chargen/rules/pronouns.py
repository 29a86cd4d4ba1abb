"""How a character is spoken of."""

import re

from msgspec import Struct

from chargen.rules.refusal import Refusal
from chargen.rules.words import fold

PRONOUNS_LENGTH = 60
USUAL = ("she/her", "he/him", "they/them")


class Pronouns(Struct, frozen=True):
    """Each form is named for the word that takes its place in a written phrase."""

    they: str = "they"
    them: str = "them"
    their: str = "their"
    theirs: str = "theirs"
    themself: str = "themself"

    @property
    def takes_plural_verbs(self) -> bool:
        return self.they == "they"


THEY = Pronouns()
SHE = Pronouns("she", "her", "her", "hers", "herself")
HE = Pronouns("he", "him", "his", "his", "himself")
KNOWN = (
    THEY,
    SHE,
    HE,
    Pronouns("it", "it", "its", "its", "itself"),
    Pronouns("xe", "xem", "xyr", "xyrs", "xemself"),
    Pronouns("ze", "hir", "hir", "hirs", "hirself"),
    Pronouns("ze", "zir", "zir", "zirs", "zirself"),
    Pronouns("ey", "em", "eir", "eirs", "emself"),
    Pronouns("fae", "faer", "faer", "faers", "faerself"),
)
_WORDS_OF = {each: {each.they, each.them, each.their, each.theirs, each.themself} for each in KNOWN}
_OPEN = {"any", "all", "pronouns", "or", "and", "themselves"}


def read_pronouns(typed: str) -> Pronouns:
    """From "she/her", from "she/they", whose first set is used, or from three to five forms of one's own."""
    forms = [
        form for form in re.split(r"[\s/\\,;|()]+", fold(typed).strip(".")) if form and form not in _OPEN
    ]
    if not forms:
        return THEY
    sets = [each for each in KNOWN if each.they == forms[0]]
    for each in sets:
        if _WORDS_OF[each].issuperset(forms):
            return each
    if sets and set().union(*_WORDS_OF.values()).issuperset(forms):
        return sets[0]
    if not 3 <= len(forms) <= 5 or not all(re.fullmatch(r"[^\W\d_]+(?:['’-][^\W\d_]+)*", f) for f in forms):
        raise Refusal(
            "Give three to five forms of these pronouns, in the order of they/them/their/theirs/themself.",
            "pronouns",
        )
    they, them, their = forms[:3]
    usual = [they, them, their, their if their.endswith("s") else their + "s", them + "self"]
    return Pronouns(*forms, *usual[len(forms) :])
