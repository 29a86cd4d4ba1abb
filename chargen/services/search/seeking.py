from chargen.models.campaign import Player
from chargen.rules.refusal import Refusal
from chargen.rules.search import MOST_WORDS, Found, Sought, best_first
from chargen.services.search.sources import SOURCES


def seek(me: Player, sought: Sought) -> list[Found]:
    if not sought.marks:
        raise Refusal("A search needs a letter or a figure to go by.", "q")
    if len(sought.marks) > MOST_WORDS:
        raise Refusal(f"A search can have {MOST_WORDS} words at most, and has {len(sought.marks)}.", "q")
    return best_first([each for source in SOURCES for each in source(me, sought)], sought)
