"""The fields that the forms of play share."""

from random import SystemRandom
from typing import Any

from django import forms
from django.http import HttpRequest
from msgspec.structs import replace

from chargen.models.campaign import Player
from chargen.models.character import Character
from chargen.rules.dice.check import MOST_LARGE, MOST_SMALL
from chargen.rules.modules.boons import MOST_BOONS
from chargen.rules.modules.mystic import MOTIVES, Mystic
from chargen.services.play.attempts import Attempt
from chargen.services.play.rolling import Throw
from chargen.views.fields import MOST_ID, Line, OneOf, Tick, Whole, posted

LIMITS = {"most_small": MOST_SMALL, "most_large": MOST_LARGE}


class Several(forms.Field):
    """Every value that is sent under one name."""

    widget = forms.MultipleHiddenInput

    def __init__(self, each: forms.Field) -> None:
        super().__init__(required=False)
        self.each = each

    def clean(self, value: Any) -> list[Any]:
        return [self.each.clean(one) for one in value]


class Modifier(Whole):
    def __init__(self, size: str, most: int) -> None:
        super().__init__(f"The {size} modifier", -most, most, required=False)

    def clean(self, value: Any) -> int:
        return super().clean(value) or 0


def modifiers() -> dict[str, forms.Field]:
    return {"small": Modifier("Small", MOST_SMALL), "large": Modifier("Large", MOST_LARGE)}


def character_of(me: Player, character_id: int) -> Character:
    return (
        me.campaign.characters.select_related("owner", "membership")
        .prefetch_related("stack")
        .get(pk=character_id)
    )


def use_fields(most: int, least: int = 1) -> dict[str, forms.Field]:
    """Of a mystic's power."""
    motives = [motive for each in MOTIVES.values() for motive in each]
    return {
        "power": Whole("The power", least, most, required=bool(least)),
        "motive": OneOf("The way in which it is used", motives, required=bool(least)),
    }


def _boons(request: HttpRequest) -> list[str]:
    sent = posted(request, boons=Several(Line("What helps", 200)), **use_fields(MOST_SMALL, 0))
    ticked = [key for key in sent["boons"][:MOST_BOONS] if not key.startswith(Mystic.key)]
    return ticked + [f"{Mystic.key}:{sent['motive']}:{sent['power']}"] * bool(sent["power"])


def read_attempt(request: HttpRequest) -> Attempt:
    return Attempt(
        boons=_boons(request),
        **posted(
            request,
            skill=Line("The skill", 80, required=False),
            edge=Line("The Edge", 80, required=False),
            belief=Tick(),
            traits=Several(Line("A trait", 200)),
            call=Whole("The check", 1, MOST_ID, required=False),
            **modifiers(),
        ),
    )


def patient_field() -> Whole:
    return Whole("The patient", 1, MOST_ID, required=False)


def read_attempt_with_help(request: HttpRequest) -> Attempt:
    """A check from the sheet may take help, or give it. One in a game does neither."""
    helps = Whole("The character to help", 1, MOST_ID, required=False)
    others = posted(request, helps=helps, patient=patient_field())
    return replace(read_attempt(request), helped="secret" not in request.GET, **others)


def read_throw(request: HttpRequest) -> Throw:
    return Throw(
        SystemRandom(),
        **posted(
            request,
            entered=Line("What you rolled", 400, required=False),
            mechanic=Line("The mechanic", 20, required=False),
            secret=Tick(),
        ),
    )
