"""The record of what changed hands, and who may read which line of it."""

from typing import Any

from django.db.models import Q, QuerySet
from django.utils.text import Truncator

from chargen.models.belongings import WHAT_LENGTH, Dealing, Purse
from chargen.models.campaign import Player
from chargen.models.journal import Happening
from chargen.rules.belongings.coin import Coinage
from chargen.services.belongings.holding import Holder, change_purse, name_of
from chargen.services.cast.sight import known_to, may_read, open_to
from chargen.services.changes import FOR_GM, announce
from chargen.services.journal.happenings import note
from chargen.services.play.nights import play_of
from chargen.services.setting import setting_of
from chargen.services.topics import Topic

MOST_DEALINGS = 20_000
Kind = Dealing.Kind

SENTENCES: dict[str, str] = {
    Kind.PURCHASE: "{taker} bought {what} for {coin}",
    Kind.SALE: "{giver} sold {what} for {coin}",
    Kind.PAYMENT: "{giver} spent {what}",
    Kind.LOSS: "{giver} used up or lost {what}",
    Kind.GIFT: "{giver} gave {what} to {to}",
    Kind.LOOT: "{taker} came by {what}",
    Kind.FIND: "{taker} wrote down {what}",
    Kind.DEPOSIT: "{giver} paid {what} into the treasury",
    Kind.DRAWING: "{taker} had {what} from the treasury",
}
WITH_A_GIVER = (Kind.SALE, Kind.PAYMENT, Kind.LOSS, Kind.GIFT, Kind.DEPOSIT)
WITH_A_TAKER = (Kind.PURCHASE, Kind.GIFT, Kind.LOOT, Kind.FIND, Kind.DRAWING)
# These are in the journal whatever their size, and the others from one large coin up.
ALWAYS_NOTED = (Kind.LOOT, Kind.DEPOSIT, Kind.DRAWING)


def sentence_of(dealing: Dealing, coinage: Coinage) -> str:
    told = SENTENCES[dealing.kind].format(
        giver=name_of(dealing.giver),
        taker=name_of(dealing.taker),
        to=dealing.taker or "the stores",
        what=dealing.what,
        coin=coinage.small.of(dealing.coin),
    )
    told += f": {dealing.reason}" if dealing.reason else ""
    return told if told[-1] in ".!?" else f"{told}."


def is_seen(holder: Holder) -> bool:
    return holder is None or may_read(None, holder)


def topic_for(*holders: Holder) -> str:
    """Players' pages do not stir for what only the GM can see."""
    return Topic.BELONGINGS if any(map(is_seen, holders)) else FOR_GM + Topic.BELONGINGS


def announce_for(me: Player, *holders: Holder) -> None:
    announce(me.campaign_id, topic_for(*holders))


def involving(*holders: Holder) -> Q:
    """A side with no character is the association only if its kind has that side at all."""
    found = Q()
    for each in holders:
        found |= Q(giver=each, kind__in=WITH_A_GIVER) | Q(taker=each, kind__in=WITH_A_TAKER)
    return found


def record(me: Player, kind: str, what: str, *, worth: int = 0, **fields: Any) -> Dealing:
    """`fields` has `giver`, `taker` or both. `worth` is that of any things that it moved."""
    campaign, coinage = me.campaign, setting_of(me.campaign).outfitter.coinage
    holders = [fields[side] for side in ("giver", "taker") if side in fields]
    for each in holders:
        if not Purse.objects.filter(campaign=campaign, character=each, dealt=True).exists():
            change_purse(campaign, each, 0)
    dealing = campaign.dealings.create(
        kind=kind, what=Truncator(what).chars(WHAT_LENGTH), by=me, night=play_of(campaign).night, **fields
    )
    for oldest in campaign.dealings.values_list("pk", flat=True)[MOST_DEALINGS : MOST_DEALINGS + 1]:
        campaign.dealings.filter(pk__lte=oldest).delete()
    announce_for(me, *holders)
    of_the_party = any(each is None or not each.npc for each in holders) or dealing.entry
    if of_the_party and (kind in ALWAYS_NOTED or max(worth, dealing.coin) >= coinage.rate):
        note(
            campaign,
            Happening.Kind.LOOT if kind == Kind.LOOT else Happening.Kind.MONEY,
            sentence_of(dealing, coinage),
            about=dealing,
            secret=not all(map(is_seen, holders)),
        )
    return dealing


def dealings_for(me: Player) -> QuerySet[Dealing]:
    """A player also sees what passed between the party and someone whom they know only by sight."""
    found = me.campaign.dealings.select_related("giver", "taker", "by")
    if me.is_gm:
        return found
    with_the_party = Q(kind=Kind.GIFT) & (~Q(giver__npc=True) | ~Q(taker__npc=True))
    return found.filter(
        (open_to(me, "giver") & open_to(me, "taker"))
        | (with_the_party & known_to(me, "giver") & known_to(me, "taker"))
    )


def news_for(me: Player, holder: Holder) -> Dealing | None:
    """The last thing that came tonight from somebody else: to this holder, or as loot to the stores."""
    came = Q(taker=holder, kind__in=(Kind.GIFT, Kind.LOOT, Kind.DRAWING)) | Q(taker=None, kind=Kind.LOOT)
    return dealings_for(me).filter(came, night=play_of(me.campaign).night).first()
