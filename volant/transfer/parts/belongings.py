"""Purses, the things that characters and the stores hold, and the record of dealings."""

from django.db.models import Count, QuerySet

from chargen.models.belongings import Belonging, Dealing, Purse
from chargen.models.campaign import Campaign
from chargen.rules.belongings.items import Item
from chargen.rules.homebrew.limits import check_item
from chargen.rules.refusal import Refusal
from chargen.services.belongings.dealings import MOST_DEALINGS
from chargen.services.belongings.holding import MOST_IN_A_PACK, MOST_IN_STORE
from chargen.services.cast.sight import may_read
from chargen.services.characters import MOST_CHARACTERS
from chargen.services.setting import setting_of
from volant.transfer.part import Departure
from volant.transfer.rows import Row, Rows


class PurseRow(Row):
    character: int | None = None
    coin: int = 0
    kit: str = ""
    dealt: bool = False


class Purses(Rows[Purse]):
    key, model, row, most = "purses", Purse, PurseRow, MOST_CHARACTERS + 1
    added = True


class BelongingRow(Row):
    figures: Item
    character: int | None = None
    count: int = 1
    use: str = ""


class Things(Rows[Belonging]):
    key, model, row = "belongings", Belonging, BelongingRow
    most = MOST_IN_A_PACK * MOST_CHARACTERS + MOST_IN_STORE
    added = True

    def check_row(self, instance: Belonging) -> None:
        check_item(instance.item)

    def check(self, campaign: Campaign) -> None:
        for holder, count in campaign.belongings.order_by().values_list("character").annotate(Count("id")):
            if count > (MOST_IN_A_PACK if holder else MOST_IN_STORE):
                raise Refusal(
                    f"A character can have at most {MOST_IN_A_PACK} different things, "
                    f"and the stores {MOST_IN_STORE}."
                )


class DealingRow(Row):
    kind: str
    what: str
    giver: int | None = None
    taker: int | None = None
    coin: int = 0
    reason: str = ""
    by: int | None = None
    night: int = 1
    entry: int | None = None


class Dealings(Rows[Dealing]):
    key, model, row, most = "dealings", Dealing, DealingRow, MOST_DEALINGS
    added = True

    def leaving(self, departure: Departure) -> QuerySet[Dealing]:
        return super().leaving(departure).select_related("giver", "taker")

    def is_secret(self, instance: Dealing) -> bool:
        return not all(may_read(None, each) for each in (instance.giver, instance.taker) if each)

    def check_row(self, instance: Dealing) -> None:
        if entry := instance.entry:
            signs: dict[str, int] = {Dealing.Kind.DEPOSIT: 1, Dealing.Kind.DRAWING: -1}
            rate = setting_of(instance.campaign).outfitter.coinage.rate
            if entry.amount * rate * signs.get(instance.kind, 0) != instance.coin or not instance.coin:
                raise Refusal("Its sum is not that of its entry in the ledger.")


PARTS = [Purses(), Things(), Dealings()]
STAYS: dict[str, str] = {}
