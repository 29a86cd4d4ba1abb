"""The fields that the forms about belongings share."""

from django.http import HttpRequest

from chargen.models.belongings import WHY_LENGTH
from chargen.models.campaign import Player
from chargen.rules.belongings.items import MOST_COUNT
from chargen.rules.refusal import Refusal
from chargen.services.setting import setting_of
from chargen.views.fields import Line, Whole, posted

STORES = "stores"


def holder_in(request: HttpRequest, field: str) -> int | None:
    typed = (request.POST if request.method == "POST" else request.GET).get(field, "")
    if typed == STORES:
        return None
    if not (typed.isascii() and typed.isdigit() and len(typed) < 10):
        raise Refusal("Choose a character, or the stores.", field)
    return int(typed)


def count_in(request: HttpRequest) -> int:
    return posted(request, count=Whole("How many", 1, MOST_COUNT, required=False))["count"] or 1


def sum_in(request: HttpRequest, me: Player, field: str = "sum", *, required: bool = True) -> int:
    typed = posted(request, **{field: Line("The sum", 60, required=required)})[field]
    return setting_of(me.campaign).outfitter.coinage.read(typed, field) if typed else 0


def reason_in(request: HttpRequest) -> str:
    return str(posted(request, reason=Line("The reason", WHY_LENGTH, required=False))["reason"])
