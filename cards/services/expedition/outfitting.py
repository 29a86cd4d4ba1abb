"""Taking a job: who could go, the birds and ships to be had, and the country below."""

from random import Random

from django.db.models import QuerySet
from msgspec.structs import replace

from cards.games.expedition import mapping
from cards.games.expedition.figures import MOST_WAYFARERS
from cards.games.expedition.state import (
    HIRED,
    MOST_ON_ROSTER,
    Briefing,
    Folk,
    Steed,
    Trek,
    TrekSetup,
    Wayfarer,
)
from cards.models import Cast, Match
from cards.services.fight.mustering import cast_with, new_key
from cards.services.live.host import hosts
from cards.services.live.sitting import open_match
from chargen.models.campaign import Campaign, Player
from chargen.models.character import Character
from chargen.models.expeditions import Job
from chargen.rules.birds.breeds import Breed
from chargen.rules.expeditions.chart import around
from chargen.rules.expeditions.jobs import SOONEST, secret_for
from chargen.rules.gazetteer.entries import text_of
from chargen.rules.phrases import with_article, with_the
from chargen.rules.refusal import Refusal
from chargen.services.birds.flights import flocks_of
from chargen.services.calendar.clock import story_day
from chargen.services.changes import changing
from chargen.services.expeditions import charting, jobs
from chargen.services.expeditions.tribes import tribe_of
from chargen.services.monsters.species import all_species
from chargen.services.play.blocks import block_of
from chargen.services.play.ingredients import listed_ingredients
from chargen.services.play.nights import mechanic_of, party_in_play
from chargen.services.setting import current_setting, setting_of
from chargen.services.ships.fleet import owned_ships
from chargen.services.topics import Topic

GAME = "expedition"
MOST_STEEDS = 24


def expeditions_of(campaign: Campaign) -> QuerySet[Match]:
    return campaign.matches.filter(game=GAME)


def elsewhere(campaign: Campaign) -> dict[int, str]:
    """By character id, each who is in another game that follows their sheet: “in a fight”."""
    games = [game for game, host in hosts().items() if host.behind and game != GAME]
    going = campaign.matches.filter(game__in=games, over=False).defer("state")
    return {id: f"in {with_article(match.game)}" for match in going for id in match.cast.characters.values()}


def _carries(breed: Breed) -> int:
    return max(2, breed.strength) + 2 * ("carries-two" in breed.gifts)


def _mews(campaign: Campaign) -> tuple[dict[str, Steed], dict[int, str]]:
    """The birds that are fit, the strongest first, and which of them are somebody's own."""
    found = [(flock, each) for flock in flocks_of(campaign) for each in flock.flyers if each.is_fit]
    found.sort(key=lambda pair: (pair[1].bird.rider_id is None, -_carries(pair[1].breed)))
    steeds, own = dict[str, Steed](), dict[int, str]()
    for flock, flyer in found[:MOST_STEEDS]:
        bird, key = flyer.bird, f"{flock.place}-{flyer.bird.place}"
        steeds[key] = Steed(
            bird.name, bird.breed, flyer.breed.name, _carries(flyer.breed), (flock.place, bird.place)
        )
        own |= {bird.rider_id: key} if bird.rider_id else {}
    key, breed = next(iter(setting_of(campaign).aviary.breeds.items()))
    return {**steeds, HIRED: Steed("A hired bird", key, breed.name, _carries(breed))}, own


def _folk(campaign: Campaign, tract: int, rng: Random) -> Folk:
    repute = tribe_of(campaign, tract, rng)
    belief, oddity, taboo = (
        text_of(repute.tribe.contents, f"tribal-{it}") for it in ("belief", "oddity", "taboo")
    )
    known = setting_of(campaign).gazetteer.option("tribal-oddity", oddity)
    oddity = known.note if known else f"You notice this about them: {oddity}." * bool(oddity)
    return Folk(repute.key, str(repute.tribe), belief, oddity, taboo, repute.regard, repute.memory)


def surroundings(campaign: Campaign, tract: int) -> mapping.Surroundings:
    """A creature of the GM's own stays out of it until the players have heard of it."""
    sky = charting.the_chart(campaign).sky
    return mapping.Surroundings(
        setting_of(campaign).wilds,
        {each.key: each.creature for each in all_species(campaign) if each.learned or not each.own},
        listed_ingredients(campaign),
        [sky.tract(each).country for each in around(tract)],
        sky.tract(tract).landmark,
        {place for each in sky.tracts if each for place in each.places},
    )


def _party(
    campaign: Campaign, sheets: dict[str, Character], steeds: list[str], own: dict[int, str]
) -> list[Wayfarer]:
    busy, party = elsewhere(campaign), list[Wayfarer]()
    spare = [key for key in steeds if key not in {own.get(each.id) for each in sheets.values()}]
    for key, each in sheets.items():
        going = each.id not in busy and not each.wounds.out and sum(it.going for it in party) < MOST_WAYFARERS
        steed = own.get(each.id) or (spare.pop(0) if going and spare else HIRED)
        party.append(Wayfarer(key, block_of(each), steed, going))
    return party


def _briefing(job: Job, steeds: dict[str, Steed], rng: Random) -> Briefing:
    campaign, setting, chart = job.campaign, setting_of(job.campaign), charting.the_chart(job.campaign)
    tract, errand = chart.sky.tract(job.tract), setting.wilds.errands[job.contract.purpose]
    country, items = setting.wilds.countries[tract.country], setting.outfitter.items
    wanted = {sequel.item for each in setting.wilds.every_vignette() for sequel in each.sequels}
    return Briefing(
        job=job.key,
        title=f"Down to {with_the(tract.name) if tract.name.startswith('The ') else tract.name}",
        task=errand.task,
        prize=errand.prize,
        prize_load=errand.load,
        country=tract.country,
        landing=country.landing,
        skies=country.skies,
        began=story_day(campaign),
        goals=mapping.goals_for(job.contract.purpose, rng),
        folk=_folk(campaign, job.tract, rng),
        steeds=steeds,
        ships=tuple(
            dict.fromkeys(each.design.name for each in owned_ships(campaign) if not each.days_in_dock)
        ),
        items={key: items[key].name for key in sorted(wanted) if key in items},
        leaderless=chart.leaderless,
    )


def take_job(me: Player, job_id: int, rng: Random) -> Match:
    """With no GM the patron's secret is rolled again, since somebody may have read it."""
    with changing(campaign := me.campaign, Topic.EXPEDITIONS):
        charting.check_leads(me)
        job = jobs.on_the_board(campaign).get(pk=job_id)
        if expeditions_of(campaign).filter(over=False).exists():
            raise Refusal("An expedition is under way. Bring that one home first, or call it off.")
        if job.deadline <= story_day(campaign):
            raise Refusal("That offer has lapsed. The GM can give it more days.")
        if not (sheets := {new_key(rng): each for each in party_in_play(campaign)[:MOST_ON_ROSTER]}):
            raise Refusal("No character is finished yet, so there is nobody to go down.")
        (steeds, own), below = _mews(campaign), surroundings(campaign, job.tract)
        briefing, mechanic = _briefing(job, steeds, rng), mechanic_of(campaign).ABOUT.key
        contract = secret_for(job.contract, below.wilds, rng) if briefing.leaderless else job.contract
        party = _party(campaign, sheets, list(steeds), own)
        trek = Trek(briefing, contract, mechanic, party, mapping.landing_in(briefing.country))
        jobs.set_taken(campaign, job.key, taken=True)
        setup = TrekSetup(mapping.explorable(trek, below, rng))
        return open_match(
            campaign, GAME, current_setting().catalogue, cast_with(Cast({}), sheets), setup, rng=rng
        )


def take_any_job(me: Player, rng: Random) -> Match:
    """For a night with nothing prepared."""
    with changing(me.campaign):
        timely = jobs.on_the_board(me.campaign).filter(deadline__gte=story_day(me.campaign) + SOONEST)
        if not timely.exists():
            jobs.fresh_offers(me, rng)
        if not (offers := list(timely.values_list("pk", flat=True))):
            raise Refusal("The board is full of offers that have lapsed. Take some down first.")
        return take_job(me, rng.choice(offers), rng)


def completed(campaign: Campaign, setup: TrekSetup) -> TrekSetup:
    if setup.trek.spots.keys() >= mapping.LATTICE.keys():
        return setup
    return replace(
        setup,
        trek=mapping.explorable(setup.trek, surroundings(campaign, setup.trek.contract.tract), Random()),
    )
