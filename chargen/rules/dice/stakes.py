"""What a roll's successes may buy, under a mechanic that has stakes."""

from collections.abc import Collection, Sequence
from typing import Literal

from msgspec import Struct

from chargen.rules.refusal import Refusal
from chargen.rules.words import counted

MOST_STAKES, STAKE_LENGTH = 12, 120


class Stake(Struct, frozen=True):
    kind: Literal["danger", "opportunity"]
    text: str
    bought: bool = False

    @property
    def happens(self) -> bool:
        return self.bought == (self.kind == "opportunity")


def named_stakes(dangers: Sequence[str], opportunities: Sequence[str]) -> tuple[Stake, ...]:
    for field, texts in (("dangers", dangers), ("opportunities", opportunities)):
        if len(texts) > MOST_STAKES:
            raise Refusal(f"A check has at most {MOST_STAKES} {field}.", field)
        if any(len(text) > STAKE_LENGTH for text in texts):
            raise Refusal(f"Each of the {field} can have {STAKE_LENGTH} characters at most.", field)
    return (
        *(Stake("danger", text) for text in dangers),
        *(Stake("opportunity", text) for text in opportunities),
    )


def buy(stakes: Sequence[Stake], places: Collection[int], successes: int) -> tuple[Stake, ...]:
    if not set(places) <= set(range(len(stakes))):
        raise Refusal("That is not one of this roll's stakes.")
    if (wanted := len(set(places))) > successes:
        held = counted(successes, "success", "successes")
        raise Refusal(f"Each stake costs a success: you chose {wanted}, and have {held}.")
    return tuple(Stake(stake.kind, stake.text, place in places) for place, stake in enumerate(stakes))
