"""Who flies, and on what."""

from collections.abc import Mapping, Sequence
from random import Random

from django.db.models import QuerySet
from msgspec import Struct
from msgspec.structs import replace

from cards.games.dogfight.state import MOST_A_SIDE, DogfightSetup, Mount
from cards.games.fight.state import FIGURES, Camp, FightSetup, Recruit
from cards.models import Cast, Match
from cards.services.fight.mustering import Muster, Troop, cast_with, new_key, numbered, recruits_of, title_of
from cards.services.live.sitting import open_match
from chargen.models.campaign import Campaign
from chargen.models.character import Character
from chargen.rules.birds.breeds import Breed
from chargen.rules.birds.riders import rider
from chargen.rules.refusal import Refusal
from chargen.rules.words import fold
from chargen.services.birds.breeding import breeds_of
from chargen.services.birds.flights import Flock, flocks_of
from chargen.services.changes import changing
from chargen.services.play.nights import mechanic_of
from chargen.services.setting import current_setting
from chargen.services.topics import Topic

GAME = "dogfight"
CALLED = {"party": "Ally", "foes": "Raider"}


class Squad(Struct, frozen=True):
    """Riders who have no sheets. With no `breed` they ride the setting's first."""

    count: int = 0
    grade: str = "seasoned"
    breed: str = ""
    arms: str = "javelins"


class Scramble(Struct, frozen=True):
    """`riders` gives each character's mount: a breed's key, a `perch_key`, or nothing for the best at hand.

    `rivals` are people of the cast, who ride what the `raiders` do.
    """

    riders: Mapping[int, str]
    raiders: Squad = Squad()
    wingmates: Squad = Squad()
    troops: Sequence[Troop] = ()
    rivals: Sequence[int] = ()
    above: int = 0
    daylight: bool = True
    title: str = ""
    auto: bool = True
    with_bots: Sequence[int] = ()


def dogfights_of(campaign: Campaign) -> QuerySet[Match]:
    return campaign.matches.filter(game=GAME)


def perch_key(flock: Flock, place: int) -> str:
    return f"{flock.asset.pk}:{place}"


class _Mews:
    """Hands out mounts, and each of the association's birds only once."""

    def __init__(self, campaign: Campaign) -> None:
        self.breeds = breeds_of(campaign)
        self.usual = next(each for each in self.breeds.values() if each.standing != "homebrew")
        flyers = [(flock, each) for flock in flocks_of(campaign) for each in flock.flyers]
        self.free = {perch_key(flock, each.bird.place): (flock, each) for flock, each in flyers}

    def breed(self, key: str) -> Breed:
        if key and key not in self.breeds:
            raise Refusal("That mount is not to be had: it has a rider already, or is not here any more.")
        return self.breeds[key] if key else self.usual

    def mount(self, key: str, character_id: int) -> Mount:
        if not key:
            fit = {at: each.bird.rider_id for at, (_, each) in self.free.items() if each.is_fit}
            key = next((at for wanted in (character_id, None) for at, id in fit.items() if id == wanted), "")
        if key not in self.free:
            return Mount(self.breed(key))
        flock, flyer = self.free.pop(key)
        return Mount(flyer.breed, flyer.bird.name, flyer.marked, (flock.place, flyer.bird.place))


def planned(
    campaign: Campaign, scramble: Scramble, rng: Random
) -> tuple[DogfightSetup, dict[str, Character]]:
    """The dogfight as it would begin, with nothing written."""
    ours = len(scramble.riders) + scramble.wingmates.count
    theirs = scramble.raiders.count + len(scramble.rivals) + sum(each.count for each in scramble.troops)
    if not (ours and theirs):
        raise Refusal("Choose at least one foe." if ours else "Choose who of the party is flying.")
    if max(ours, theirs) > MOST_A_SIDE:
        raise Refusal(f"A dogfight has at most {MOST_A_SIDE} on a side.")
    muster = Muster(list(scramble.riders), scramble.troops, scramble.rivals, scramble.auto)
    recruits, sheets = recruits_of(campaign, muster, rng, Cast({}))
    if grounded := [it for it in recruits if it.key not in sheets and "flight" not in it.block.powers]:
        raise Refusal(f"{grounded[0].block.name} cannot fly.")
    mews, mounts = _Mews(campaign), {}
    # Those who have named their mounts come first, so that nobody else is given them.
    for key, each in sorted(sheets.items(), key=lambda pair: not scramble.riders.get(pair[1].id)):
        chosen = scramble.riders.get(each.id)
        mounts[key] = (
            Mount(mews.breed(scramble.raiders.breed)) if chosen is None else mews.mount(chosen, each.id)
        )
    taken = {fold(each.block.name) for each in recruits}
    squads: tuple[tuple[Camp, Squad], ...] = (("party", scramble.wingmates), ("foes", scramble.raiders))
    for side, squad in squads:
        for name in numbered(CALLED[side], squad.count, taken):
            block, auto = rider(name, squad.grade, squad.arms), scramble.auto or side == "party"
            recruits.append(Recruit(key := new_key(rng), side, block, auto=auto, known=(FIGURES,)))
            mounts[key] = Mount(mews.breed(squad.breed))
    ground = FightSetup((), mechanic_of(campaign).ABOUT.key, daylight=scramble.daylight, stone=False)
    ground = replace(ground, recruits=tuple(recruits), title=scramble.title or title_of(recruits))
    return DogfightSetup(ground, mounts, scramble.above), sheets


def open_dogfight(campaign: Campaign, scramble: Scramble, rng: Random | None = None) -> Match:
    with changing(campaign, Topic.FIGHTS):
        setup, sheets = planned(campaign, scramble, rng or Random())
        cast = cast_with(Cast({}), sheets, scramble.with_bots)
        return open_match(campaign, GAME, current_setting().catalogue, cast, setup, rng=rng)
