"""The association, with its prices, assets, ledger and roster, and the GM's notes for the GM alone."""

import datetime
from typing import Annotated

from django.db.models import QuerySet
from msgspec import Meta

from chargen.models.association import NOTE_LENGTH, Association, Member, Note, Price
from chargen.models.campaign import Campaign
from chargen.models.ledger import Asset, Entry
from chargen.rules.association.audit import audit
from chargen.rules.association.wares import MOST_CROWNS
from chargen.rules.packs.soundness.goods import MOST_WARES
from chargen.services.association.ledger import MOST_ENTRIES, books_of
from chargen.services.association.notes import MOST_NOTES
from chargen.services.association.prices import MOST_OWN_PRICES
from chargen.services.characters import MOST_CHARACTERS
from volant.transfer.part import Departure
from volant.transfer.rows import Row, Rows

Crowns = Annotated[int, Meta(ge=0, le=MOST_CROWNS)]


class AssociationRow(Row):
    name: str = ""
    kind: str = ""
    purpose: str = ""
    home: str = ""
    locked: bool = False
    open_to_all: bool = True
    editors: list[int] = []
    house_prices: bool = True


class Associations(Rows[Association]):
    key, model, row, most = "associations", Association, AssociationRow, 1


class PriceRow(Row):
    key: Annotated[str, Meta(pattern=r"\A[a-z0-9-]+\Z")]
    name: str
    category: str
    price: Crowns
    flavour: str = ""
    ship: str = ""
    hidden: bool = False


class Prices(Rows[Price]):
    key, model, row, most = "prices", Price, PriceRow, MOST_OWN_PRICES + MOST_WARES


class AssetRow(Row):
    name: str
    category: str
    price: Crowns
    key: str = ""
    flavour: str = ""
    ship: str = ""
    title: str = ""
    state: str = "ready"
    keeper: int | None = None
    remark: str = ""


class Assets(Rows[Asset]):
    key, model, row, most = "assets", Asset, AssetRow, MOST_ENTRIES


class LedgerRow(Row):
    date: datetime.date
    kind: str
    text: str
    amount: Annotated[int, Meta(ge=-MOST_CROWNS, le=MOST_CROWNS)]
    story_date: str = ""
    by: int | None = None
    asset: int | None = None
    reverses: int | None = None
    founding: bool = False


class Ledger(Rows[Entry]):
    key, model, row, most = "ledger", Entry, LedgerRow, MOST_ENTRIES

    def check(self, campaign: Campaign) -> None:
        audit(books_of(campaign), dict(campaign.assets.values_list("id", "price")))


class MemberRow(Row):
    character: int
    office: str = ""
    status: str = "active"
    epitaph: str = ""


class Members(Rows[Member]):
    key, model, row, most = "roster", Member, MemberRow, MOST_CHARACTERS
    via = "character__campaign"


class NoteRow(Row):
    date: datetime.date
    text: Annotated[str, Meta(max_length=NOTE_LENGTH)]


class Notes(Rows[Note]):
    key, model, row, most = "gm_notes", Note, NoteRow, MOST_NOTES

    def leaving(self, departure: Departure) -> QuerySet[Note]:
        notes = super().leaving(departure)
        return notes if departure.for_gm else notes.none()


PARTS = [Associations(), Prices(), Assets(), Ledger(), Members(), Notes()]
STAYS: dict[str, str] = {}
