"""What comes to the party from outside. The caller checks the right: a GM, a fight or an expedition."""

from collections.abc import Sequence

from chargen.models.belongings import Dealing
from chargen.models.campaign import Player
from chargen.rules.belongings.gear import Holding
from chargen.rules.refusal import Refusal
from chargen.rules.words import listed
from chargen.services.belongings.dealings import Kind, record
from chargen.services.belongings.holding import Holder, change_purse, purse_of, put_in
from chargen.services.belongings.rights import check_receives
from chargen.services.belongings.trading import pay
from chargen.services.changes import changing
from chargen.services.setting import setting_of
from chargen.services.sheets import party


def hand_out(me: Player, to: Holder, things: Sequence[Holding] = (), coin: int = 0, why: str = "") -> Dealing:
    """To a character, or with None to the stores."""
    with changing(me.campaign):
        if coin < 0 or not (things or coin) or any(each.count < 1 for each in things):
            raise Refusal("Name a thing or a sum to hand out.", "name")
        check_receives(to)
        for each in things:
            put_in(me.campaign, to, each)
        change_purse(me.campaign, to, coin, "sum")
        money = [setting_of(me.campaign).outfitter.coinage.small.of(coin)] if coin else []
        return record(me, Kind.LOOT, listed([*map(str, things), *money]), taker=to, coin=coin, reason=why)


def share_out(me: Player) -> None:
    """The cash box, in equal shares among the party. What will not divide stays in it."""
    with changing(me.campaign):
        members = list(party(me.campaign).values_list("pk", flat=True))
        if not members or not (share := purse_of(me.campaign, None).coin // len(members)):
            raise Refusal("There is not enough in the cash box to go round.")
        for each in members:
            pay(me, None, each, share, "an equal share")
