"""What a potion does that the rules can apply. All of it is house."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from chargen.rules.refusal import Refusal
from chargen.rules.words import counted, listed
from chargen.rules.wounds.boxes import Boxes
from chargen.rules.wounds.bursts import burst
from chargen.rules.wounds.tracks import Wounds

EffectKind = Literal["heal", "treat", "burst", "bonus", "ward", "blind"]
Element = Literal["", "fire", "cold"]
EFFECT_KINDS: tuple[EffectKind, ...] = get_args(EffectKind)
ELEMENTS: tuple[Element, ...] = get_args(Element)

# The greatest amount of each kind. One that is not listed has no amount.
MOST_OF: dict[EffectKind, int] = {"heal": 20, "burst": 20, "bonus": 5, "ward": 3}
EFFECT_LABELS: dict[EffectKind, str] = {
    "heal": "Heals boxes",
    "treat": "Treats wounds and venom",
    "burst": "Bursts",
    "bonus": "Gives Small bonuses",
    "ward": "Wards like armour",
    "blind": "Blinds",
}

# What a recipe may choose, with a burst's element after a hyphen.
RECIPE_EFFECTS: dict[str, str] = {
    key: label
    for kind, plain in EFFECT_LABELS.items()
    for key, label in (
        (kind, plain),
        *((f"{kind}-{each}", f"{plain} with {each}") for each in ELEMENTS if each and kind == "burst"),
    )
}


class PotionEffect(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Only a burst has an `element`."""

    kind: EffectKind
    amount: Annotated[int, Meta(ge=0, le=max(MOST_OF.values()))] = 0
    element: Element = ""

    @property
    def thrown(self) -> bool:
        return self.kind in ("burst", "blind")

    @property
    def chosen(self) -> str:
        """Its key in `RECIPE_EFFECTS`."""
        return f"{self.kind}-{self.element}" if self.element else self.kind

    @property
    def mends(self) -> bool:
        return self.kind in ("heal", "treat")

    @property
    def words(self) -> str:
        spread = listed(map(str, burst(self.amount)))
        return {
            "heal": f"Heals {counted(self.amount, 'box', 'boxes')}.",
            "treat": "Treats every wound, and stops venom.",
            "burst": f"Bursts{f' with {self.element}' if self.element else ''} for {spread} damage"
            f"{', band by band' if len(burst(self.amount)) > 1 else ' in one band'}.",
            "bonus": f"Gives {counted(self.amount, 'Small bonus', 'Small bonuses')} for one fight.",
            "ward": f"Takes {self.amount} off all damage for one fight.",
            "blind": "Blinds whoever it hits until they spend an action.",
        }[self.kind]


class Dose(Struct, frozen=True, omit_defaults=True):
    """A potion at hand. One with no `effect` has only its `words`, for the GM to apply."""

    key: str
    name: str
    effect: PotionEffect | None = None
    count: Annotated[int, Meta(ge=0)] = 1
    words: str = ""


def check_effect(effect: PotionEffect) -> None:
    most = MOST_OF.get(effect.kind, 0)
    if not min(1, most) <= effect.amount <= most:
        allowed = f"an amount from 1 to {most}" if most else "no amount"
        raise Refusal(f"A potion that {EFFECT_LABELS[effect.kind].lower()} takes {allowed}.", "amount")
    if effect.element and effect.kind != "burst":
        raise Refusal("Only a burst can be of fire or of cold.", "element")


def drunk(wounds: Wounds, effect: PotionEffect) -> Wounds:
    """What it does to the wounds of whoever takes it. The other kinds leave them as they are."""
    if effect.kind == "heal":
        return wounds.healed(effect.amount)
    if effect.kind == "treat" and isinstance(wounds, Boxes):
        for attribute in wounds.settled().untreated:
            wounds = wounds.treated(attribute)
    return wounds
