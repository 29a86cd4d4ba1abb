"""What comes to the party from outside. The caller checks the right: a GM, a fight or an expedition."""

from collections.abc import Sequence

from chargen.models.belongings import Dealing
from chargen.models.campaign import Campaign, Player
from chargen.rules.belongings.gear import Holding
from chargen.rules.refusal import Refusal
from chargen.rules.words import listed
from chargen.services.belongings.dealings import Kind, record
from chargen.services.belongings.holding import (
    Holder,
    change_purse,
    name_of,
    purse_of,
    put_in,
    take_out,
    things_of,
)
from chargen.services.belongings.rights import check_receives
from chargen.services.belongings.trading import pay
from chargen.services.changes import changing
from chargen.services.journal import happenings
from chargen.services.setting import setting_of
from chargen.services.sheets import party
from chargen.services.topics import Topic


def in_words(campaign: Campaign, things: Sequence[Holding], coin: int) -> str:
    money = [setting_of(campaign).outfitter.coinage.small.of(coin)] if coin else []
    return listed([*map(str, things), *money])


def hand_out(me: Player, to: Holder, things: Sequence[Holding] = (), coin: int = 0, why: str = "") -> Dealing:
    """To a character, or with None to the stores."""
    with changing(me.campaign):
        if coin < 0 or not (things or coin) or any(each.count < 1 for each in things):
            raise Refusal("Name a thing or a sum to hand out.", "name")
        check_receives(to)
        for each in things:
            put_in(me.campaign, to, each)
        change_purse(me.campaign, to, coin, "sum")
        return record(me, Kind.LOOT, in_words(me.campaign, things, coin), taker=to, coin=coin, reason=why)


def take_back(campaign: Campaign, holder: Holder, things: Sequence[Holding] = (), coin: int = 0) -> None:
    """What `hand_out` gave, with its line in the record and the journal. Refused if it has moved on."""
    with changing(campaign, Topic.BELONGINGS):
        what = in_words(campaign, things, coin)
        gone = Refusal(f"{name_of(holder)} no longer has {what}, which would have to be handed back first.")
        for each in things:
            row = next((it for it in things_of(campaign, holder) if it.item == each.item), None)
            if row is None or row.count < each.count:
                raise gone
            take_out(row, each.count)
        if purse_of(campaign, holder).coin < coin:
            raise gone
        change_purse(campaign, holder, -coin)
        if dealing := campaign.dealings.filter(kind=Kind.LOOT, taker=holder, what=what).first():
            happenings.take_back(campaign, dealing)
            dealing.delete()


def share_out(me: Player) -> None:
    """The cash box, in equal shares among the party. What will not divide stays in it."""
    with changing(me.campaign):
        members = list(party(me.campaign).values_list("pk", flat=True))
        if not members or not (share := purse_of(me.campaign, None).coin // len(members)):
            raise Refusal("There is not enough in the cash box to go round.")
        for each in members:
            pay(me, None, each, share, "an equal share")
