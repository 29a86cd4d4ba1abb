"""What anyone does with things and coin. A dealing can be undone until either side deals again."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

from chargen.models.campaign import Player
from chargen.rules.belongings.coin import MOST_COIN
from chargen.rules.belongings.gear import Holding
from chargen.rules.belongings.items import ITEM_NAME_LENGTH
from chargen.services.belongings import loot, trading, treasury
from chargen.services.belongings.rights import holder_known_to, thing_of
from chargen.services.belongings.undoing import holders_at_stake, last_dealing
from chargen.services.changes import changing
from chargen.services.setting import setting_of
from chargen.views.access import member_action
from chargen.views.belongings.forms import count_in, holder_in, reason_in, sum_in
from chargen.views.fields import Line, Tick, Whole, posted
from chargen.views.forgiving import undoable


def undoably(
    request: HttpRequest,
    me: Player,
    holder: int | None,
    act: Callable[[], object],
    sentence: str,
    *others: int | None,
) -> HttpResponse | None:
    with changing(me.campaign):
        sides = (each or 0 for each in (holder, *others))
        return undoable(
            request, me, act, lambda: sentence, holders_at_stake, last_dealing(me), *sides, always=True
        )


def handed(me: Player, what: object, to: int | None) -> str:
    return f"{what} to {holder_known_to(me, to) or 'the stores'}."


@member_action
def buy(request: HttpRequest, me: Player) -> HttpResponse | None:
    holder, count = holder_in(request, "holder"), count_in(request)
    key, price = posted(
        request,
        key=Line("The item", ITEM_NAME_LENGTH),
        price=Whole("The price", 0, MOST_COIN, required=False),
    ).values()
    item = setting_of(me.campaign).outfitter.offered.get(key)
    sentence = f"Bought {Holding(item, count)}." if item else ""
    return undoably(request, me, holder, lambda: trading.buy(me, holder, key, count, price), sentence)


@member_action
def sell(request: HttpRequest, me: Player, belonging_id: int) -> HttpResponse | None:
    row, count = thing_of(me, belonging_id), count_in(request)
    fetched = setting_of(me.campaign).outfitter.coinage.small.of(row.item.resale * count)
    sentence = f"Sold {Holding(row.item, count)} for {fetched}."
    return undoably(request, me, row.character_id, lambda: trading.sell(me, belonging_id, count), sentence)


@member_action
def use_up(request: HttpRequest, me: Player, belonging_id: int) -> HttpResponse | None:
    row, count = thing_of(me, belonging_id), count_in(request)
    sentence = f"Crossed off {Holding(row.item, count)}."
    return undoably(request, me, row.character_id, lambda: trading.use_up(me, belonging_id, count), sentence)


@member_action
def give(request: HttpRequest, me: Player, belonging_id: int) -> HttpResponse | None:
    row, to, count = thing_of(me, belonging_id), holder_in(request, "to"), count_in(request)
    sentence = handed(me, Holding(row.item, count), to)
    return undoably(
        request, me, row.character_id, lambda: trading.give(me, belonging_id, to, count), sentence, to
    )


@member_action
def set_use(request: HttpRequest, me: Player, belonging_id: int) -> None:
    trading.set_use(me, belonging_id, **posted(request, ready=Tick()))


@member_action
def write_down(request: HttpRequest, me: Player) -> None:
    name = posted(request, name=Line("Its name", ITEM_NAME_LENGTH))["name"]
    trading.write_down(me, holder_in(request, "holder"), name, count_in(request))


@member_action
def pay(request: HttpRequest, me: Player) -> HttpResponse | None:
    holder, coin, reason = holder_in(request, "holder"), sum_in(request, me), reason_in(request)
    what = setting_of(me.campaign).outfitter.coinage.small.of(coin)
    match request.POST.get("to"):
        case "spent":
            return undoably(
                request, me, holder, lambda: trading.spend(me, holder, coin, reason), f"Spent {what}."
            )
        case "treasury":
            treasury.pay_in(me, holder, coin, reason)
            return None
    to = holder_in(request, "to")
    return undoably(
        request, me, holder, lambda: trading.pay(me, holder, to, coin, reason), handed(me, what, to), to
    )


@member_action
def share_out(request: HttpRequest, me: Player) -> None:
    loot.share_out(me)
