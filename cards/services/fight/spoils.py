"""The spoils of a fight on their way to a satchel, a pack or the stores, and back again in a rewind."""

from collections.abc import Iterator

from cards.games.fight.marks import Taken
from cards.games.fight.prizes import Prize
from cards.games.fight.state import Fight
from cards.games.game import Outcome
from cards.models import Match, Outlay
from cards.services.live.bookings import purser
from cards.services.live.outlays import Refund, outlay
from chargen.models.character import Character
from chargen.rules.belongings.gear import Holding
from chargen.rules.refusal import Refusal
from chargen.rules.words import spelling
from chargen.services.belongings import loot
from chargen.services.changes import announce
from chargen.services.monsters.learning import learn
from chargen.services.play.foraging import stow
from chargen.services.topics import Topic

LOOT, HARVEST = "loot", "harvest"


def _goods(prize: Prize) -> tuple[list[Holding], int]:
    return ([Holding(prize.item, prize.count)], 0) if prize.item else ([], prize.count)


def _taker(match: Match, key: str) -> Character | None:
    taker = match.campaign.characters.filter(pk=match.cast.characters.get(key, 0)).first()
    if key and taker is None:
        raise Refusal("That character is not here any more, and can take nothing.")
    return taker


def hand_over(match: Match, taken: Taken, why: str = "the spoils of a fight") -> Outlay:
    campaign, prize, taker = match.campaign, taken.prize, _taker(match, taken.character)
    if taker and prize.ingredient:
        stow(taker, prize.ingredient, prize.count)
        learn(campaign, taken.source, "harvest")
        announce(campaign.id, Topic.PLAY)
        return outlay(HARVEST, taker, prize)
    by = (taker and taker.owner) or purser(campaign)
    loot.hand_out(by, taker, *_goods(prize), why=why)
    return outlay(LOOT, taker, prize)


def charge(match: Match, outcome: Outcome[Fight]) -> Iterator[Outlay]:
    return (hand_over(match, mark) for mark in outcome.marks if isinstance(mark, Taken))


def _unharvest(laid: Outlay, prize: Prize) -> None:
    """What has been brewed stays brewed."""
    assert laid.character
    for stock in laid.character.satchel.all():
        if prize.ingredient and spelling(stock.name) == spelling(prize.ingredient.name):
            stock.count = max(0, stock.count - prize.count)
            stock.save()
    announce(laid.match.campaign_id, Topic.PLAY)


def _unloot(laid: Outlay, prize: Prize) -> None:
    loot.take_back(laid.match.campaign, laid.character, *_goods(prize))


REFUNDS = {
    HARVEST: Refund(Prize, _unharvest, "What was harvested since then leaves the satchels."),
    LOOT: Refund(Prize, _unloot, "Loot that was taken since then is handed back.", needs=""),
}
