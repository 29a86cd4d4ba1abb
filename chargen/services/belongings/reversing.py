"""When the ledger reverses money that came from a purse or went to one, the purse follows."""

from chargen.models.campaign import Player
from chargen.models.ledger import Entry
from chargen.services.belongings.dealings import Kind, record
from chargen.services.belongings.holding import change_purse

REASON = "the ledger’s entry was reversed"


def follow_reversal(me: Player, entry: Entry) -> None:
    """It is refused if the money has been spent since."""
    if (dealing := me.campaign.dealings.filter(entry=entry).first()) is None:
        return
    if dealing.kind == Kind.DEPOSIT:
        change_purse(me.campaign, dealing.giver, dealing.coin)
        record(me, Kind.DRAWING, dealing.what, taker=dealing.giver, coin=dealing.coin, reason=REASON)
    else:
        change_purse(me.campaign, dealing.taker, -dealing.coin)
        record(me, Kind.DEPOSIT, dealing.what, giver=dealing.taker, coin=dealing.coin, reason=REASON)
