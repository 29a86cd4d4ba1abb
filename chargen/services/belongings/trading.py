"""Buying, selling, giving and spending. A holder is a character's id, or None for the association."""

from chargen.models.belongings import Belonging
from chargen.models.campaign import Player
from chargen.rules.belongings.gear import Holding
from chargen.rules.belongings.items import Item
from chargen.rules.refusal import Refusal
from chargen.services.belongings.dealings import Kind, announce_for, record
from chargen.services.belongings.holding import Holder, change_purse, put_in, take_out, things_of
from chargen.services.belongings.rights import acting_for, check_receives, holder_known_to, thing_of
from chargen.services.changes import changing
from chargen.services.setting import setting_of


def buy(me: Player, holder: int | None, key: str, count: int = 1, seen_price: int | None = None) -> None:
    with changing(me.campaign):
        buyer, outfitter = acting_for(me, holder), setting_of(me.campaign).outfitter
        check_receives(buyer, "")
        if (item := outfitter.offered.get(key)) is None or item.rare:
            raise Refusal("That is not for sale.")
        if seen_price not in (None, item.price):
            raise Refusal(f"The price of {item.name} is now {outfitter.coinage.small.of(item.price)}.")
        bought = Holding(item, count)
        change_purse(me.campaign, buyer, -item.price * count, "count")
        put_in(me.campaign, buyer, bought)
        record(me, Kind.PURCHASE, str(bought), taker=buyer, coin=item.price * count)


def sell(me: Player, belonging_id: int, count: int = 1) -> None:
    with changing(me.campaign):
        row = thing_of(me, belonging_id)
        if not row.item.resale:
            raise Refusal(f"Nobody would pay for {row}.")
        sold = take_out(row, count)
        change_purse(me.campaign, row.character, sold.item.resale * count)
        record(me, Kind.SALE, str(sold), giver=row.character, coin=sold.item.resale * count)


def use_up(me: Player, belonging_id: int, count: int = 1) -> None:
    with changing(me.campaign):
        row = thing_of(me, belonging_id)
        record(me, Kind.LOSS, str(take_out(row, count)), giver=row.character)


def _taker(me: Player, giver: Holder, to: int | None) -> Holder:
    if (taker := holder_known_to(me, to)) == giver:
        raise Refusal("Choose somebody else to give it to.", "to")
    check_receives(taker)
    return taker


def give(me: Player, belonging_id: int, to: int | None, count: int = 1) -> None:
    with changing(me.campaign):
        row = thing_of(me, belonging_id)
        taker, given = _taker(me, row.character, to), take_out(row, count)
        put_in(me.campaign, taker, given)
        record(me, Kind.GIFT, str(given), worth=given.item.price * count, giver=row.character, taker=taker)


def _sum(me: Player, coin: int) -> str:
    if coin < 1:
        raise Refusal("The sum must be more than nothing.", "sum")
    return setting_of(me.campaign).outfitter.coinage.small.of(coin)


def pay(me: Player, holder: int | None, to: int | None, coin: int, reason: str = "") -> None:
    with changing(me.campaign):
        giver = acting_for(me, holder)
        taker, what = _taker(me, giver, to), _sum(me, coin)
        change_purse(me.campaign, giver, -coin, "sum")
        change_purse(me.campaign, taker, coin, "sum")
        record(me, Kind.GIFT, what, giver=giver, taker=taker, coin=coin, reason=reason)


def spend(me: Player, holder: int | None, coin: int, reason: str = "") -> None:
    """On what leaves nothing to carry: a bed, a bribe."""
    with changing(me.campaign):
        giver, what = acting_for(me, holder), _sum(me, coin)
        change_purse(me.campaign, giver, -coin, "sum")
        record(me, Kind.PAYMENT, what, giver=giver, coin=coin, reason=reason)


def write_down(me: Player, holder: int | None, name: str, count: int = 1) -> None:
    """A keepsake has no price and no figures, so anyone may give themselves one."""
    with changing(me.campaign):
        taker, found = acting_for(me, holder), Holding(Item(name, standing="homebrew"), count)
        put_in(me.campaign, taker, found)
        record(me, Kind.FIND, str(found), taker=taker)


def set_use(me: Player, belonging_id: int, *, ready: bool) -> None:
    with changing(me.campaign):
        row = thing_of(me, belonging_id)
        item = row.item
        if row.character is None or not item.is_equipment:
            raise Refusal(f"{row} cannot be wielded or worn from there.")
        for other in things_of(me.campaign, row.character):
            if other == row or (other.item.kind == item.kind and not ready):
                other.use = Belonging.Use.READY if ready else Belonging.Use.STOWED
            elif other.item.kind == item.kind or (
                item.shield and other.item.weapon and other.item.weapon.two_handed
            ):
                other.use = Belonging.Use.UNSAID
            other.save(update_fields=["use"])
        announce_for(me, row.character)
