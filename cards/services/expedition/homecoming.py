"""Coming home: everything takes its share in one step, and a rewind gives each share back."""

from collections.abc import Iterator
from random import Random
from typing import Annotated

from msgspec import Meta, Struct

from cards.games.expedition.homeward import Tab, reckon
from cards.games.expedition.state import Settlement, Trek
from cards.games.fight.marks import Taken
from cards.games.fight.prizes import Prize
from cards.games.fight.state import Key
from cards.games.throws import Word
from cards.models import Match, Outlay
from cards.services.fight.sheets import writing
from cards.services.fight.spoils import hand_over
from cards.services.live.bookings import Place, booked, purser
from cards.services.live.efforts import roller
from cards.services.live.outlays import Refund, outlay
from chargen.models.association import Member
from chargen.models.ledger import Entry
from chargen.models.nation import Article
from chargen.rules.expeditions.chart import TractNumber
from chargen.rules.expeditions.vignettes import Prose
from chargen.rules.gazetteer.entries import Entry as Fact
from chargen.rules.words import listed
from chargen.services.association import ledger
from chargen.services.association.roster import update_member
from chargen.services.calendar import passing
from chargen.services.calendar.clock import story_date
from chargen.services.cast.factions import shift_standing
from chargen.services.changes import announce
from chargen.services.expeditions import charting, tribes
from chargen.services.nation.articles import annex
from chargen.services.setting import setting_of
from chargen.services.topics import Topic
from chargen.services.wounds.resting import afield

DAYS, FAVOUR, REPUTE, MAP, REGION, FATE = "days", "favour", "repute", "map", "region", "fate"
EPITAPHS = {"missing": (Member.Status.RETIRED, "Missing"), "dead": (Member.Status.DEAD, "Died")}


class DaysPassed(Struct, frozen=True):
    start: Place
    days: Place


class Swayed(Struct, frozen=True):
    """A tribe by its key, or a faction by its job's. `memory` is what a tribe remembered before."""

    key: Key
    by: Annotated[int, Meta(ge=-6, le=6)]
    memory: Prose = ""


class Charted(Struct, frozen=True):
    tract: TractNumber
    places: list[Word]
    risen: bool


class Titled(Struct, frozen=True):
    name: Word


def _money(match: Match, trek: Trek, tab: Tab, settled: Settlement) -> Iterator[Outlay]:
    """Costs that the treasury cannot meet leave it in debt."""
    campaign, title = match.campaign, trek.briefing.title
    gm, date = purser(campaign), story_date(campaign)
    sums = {"the patron’s fee": settled.fee, "the haul, sold": settled.haul, "fitting out": -tab.spent}
    for words, amount in sums.items():
        if amount:
            paid = Entry.Kind.EXPENSE if ledger.books_of(campaign).balance >= -amount else Entry.Kind.LOSS
            kind = Entry.Kind.INCOME if amount > 0 else paid
            ledger.record_money(gm, kind, f"{title}: {words}", abs(amount), story_date=date)
            yield booked(campaign)


def _keepsakes(match: Match, trek: Trek, tab: Tab) -> Iterator[Outlay]:
    """Each goes to its finder. Failing that an item goes to the stores, and an ingredient to anybody."""
    items = setting_of(match.campaign).outfitter.items
    home = [
        it.key for it in trek.party if it.present and (who := roller(match, it.key)) and not who.departure
    ]
    for bale in tab.kept:
        key = bale.finder if bale.finder in home else next(iter(home), "") if bale.ingredient else ""
        if (bale.ingredient and key) or bale.item in items:
            prize = Prize(item=items.get(bale.item), ingredient=bale.ingredient)
            yield hand_over(match, Taken(key, prize, ""), "found on the surface")


def _standing(match: Match, trek: Trek, tab: Tab) -> Iterator[Outlay]:
    campaign, briefing = match.campaign, trek.briefing
    job = campaign.jobs.filter(key=briefing.job).first()
    if job and job.faction_id and (by := shift_standing(campaign, job.faction_id, 1 if tab.done else -1)):
        yield outlay(FAVOUR, None, Swayed(job.key, by))
    if trek.deeds:
        memory = listed(dict.fromkeys(trek.deeds), "and that")
        yield outlay(
            REPUTE,
            None,
            Swayed(briefing.folk.key, *tribes.impress(campaign, briefing.folk.key, trek.regard, memory)),
        )


def _land(match: Match, trek: Trek, tab: Tab) -> Iterator[Outlay]:
    campaign, tract = match.campaign, trek.contract.tract
    yield outlay(
        MAP, None, Charted(tract, *charting.add_to_map(campaign, tract, tab.places, risen=bool(tab.region)))
    )
    facts = {"name": tab.region, "terrain": "mountainous", "size": "small"}
    given = tuple(Fact(heading, text=text, kept=True) for heading, text in facts.items())
    if tab.region and annex(campaign, Article.Kind.REGION, given, Random()):
        yield outlay(REGION, None, Titled(tab.region))


def _fates(match: Match, trek: Trek, settled: Settlement) -> Iterator[Outlay]:
    for each in trek.party if settled.fate in EPITAPHS else ():
        if each.going and each.lost and (character := roller(match, each.key)) and not character.departure:
            status, word = EPITAPHS[settled.fate]
            update_member(match.campaign, character.id, status=status, epitaph=f"{word}: {each.lost}."[:200])
            yield outlay(FATE, character, Titled(status))


def come_home(match: Match, trek: Trek) -> list[Outlay]:
    """The money comes before the days, so that it is there for any upkeep that falls due in them."""
    tab, settled, campaign = reckon(trek), trek.settlement, match.campaign
    assert settled
    went = [match.cast.characters.get(each.key, 0) for each in trek.party if each.going]
    with writing(), afield(went):
        laid = [
            *_money(match, trek, tab, settled),
            *_keepsakes(match, trek, tab),
            *_standing(match, trek, tab),
        ]
        laid += [*_land(match, trek, tab), *_fates(match, trek, settled)]
        if settled.days:
            interlude = passing.pass_days(purser(campaign), settled.days, trek.briefing.title)
            laid.append(outlay(DAYS, None, DaysPassed(interlude.start, interlude.days)))
    return laid


def _turn_back(laid: Outlay, passed: DaysPassed) -> None:
    campaign = laid.match.campaign
    if interlude := campaign.interludes.filter(start=passed.start, days=passed.days).first():
        with writing():
            passing.turn_back(purser(campaign), interlude)


def _unfavour(laid: Outlay, swayed: Swayed) -> None:
    if (job := laid.match.campaign.jobs.filter(key=swayed.key).first()) and job.faction_id:
        shift_standing(job.campaign, job.faction_id, -swayed.by)


def _forget(laid: Outlay, swayed: Swayed) -> None:
    tribes.impress(laid.match.campaign, swayed.key, -swayed.by, swayed.memory)


def _unmap(laid: Outlay, charted: Charted) -> None:
    charting.take_off_map(laid.match.campaign, charted.tract, charted.places, risen=charted.risen)


def _cede(laid: Outlay, region: Titled) -> None:
    regions = laid.match.campaign.articles.filter(kind=Article.Kind.REGION)
    if found := regions.filter(entries__heading="name", entries__text=region.name).last():
        found.delete()
        announce(laid.match.campaign_id, Topic.NATION, Topic.CHARACTERS)


def _bring_back(laid: Outlay, fate: Titled) -> None:
    with writing():
        update_member(laid.match.campaign, laid.character_id or 0, status=Member.Status.ACTIVE, epitaph="")


REFUNDS = {
    DAYS: Refund(DaysPassed, _turn_back, "Its days are turned back on the calendar.", needs=""),
    FAVOUR: Refund(Swayed, _unfavour, needs=""),
    REPUTE: Refund(Swayed, _forget, "The tribe forgets what it saw.", needs=""),
    MAP: Refund(Charted, _unmap, "What it found comes off the chart.", needs=""),
    REGION: Refund(
        Titled, _cede, "The region that it claimed is removed, with all that was written of it.", needs=""
    ),
    FATE: Refund(Titled, _bring_back, "Whoever was lost is back on the roster."),
}
