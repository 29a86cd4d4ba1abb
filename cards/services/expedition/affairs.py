"""The fight, dogfight or negotiation that an expedition opens, and taking its result."""

from random import Random

from msgspec import UNSET

from cards.games.expedition.moves import Rejoin
from cards.games.expedition.parleys import demands_of
from cards.games.expedition.state import Affair, Steed, Trek
from cards.games.expedition.trail import Trail
from cards.games.fight.state import Fight, FightSetup
from cards.games.negotiation.moves import Write
from cards.games.negotiation.state import DEMAND_LENGTH, NAME_LENGTH, SIDES, Party, Setup, Talks, Wiles
from cards.models import Cast, Match, Outlay, Sitter
from cards.services.dogfight.scrambling import Scramble, open_dogfight, perch_key
from cards.services.fight.mustering import Muster, Troop, open_fight
from cards.services.live import outlays
from cards.services.live.bookings import purser
from cards.services.live.showing import room_of, state_of
from cards.services.live.sitting import sitting
from cards.services.negotiation import meetings
from chargen.rules.phrases import with_the
from chargen.rules.stats import ORDINARY_SCORE
from chargen.rules.words import fold
from chargen.services.birds.flights import flocks_of
from chargen.services.setting import setting_of

# A tribe bargains at this rank, less its regard, and one less still if its own guide is with the party.
SHREWDNESS, PRESENCE = 2, 8


def _mounts(match: Match, steeds: dict[int, Steed]) -> dict[int, str]:
    """A bird that has been sold meanwhile is replaced by a hired one."""
    flocks = {each.place: each for each in flocks_of(match.campaign)}
    usual = next(iter(setting_of(match.campaign).aviary.breeds))
    return {
        id: perch_key(flocks[it.perch[0]], it.perch[1]) if it.perch and it.perch[0] in flocks else usual
        for id, it in steeds.items()
    }


def _fight(match: Match, trail: Trail, affair: Affair) -> Match:
    trek, cast = trail.trek, match.cast
    assert trek.encounter
    going = {cast.characters[each.key]: each for each in trail.up if each.key in cast.characters}
    with_bots, auto = [id for id, each in going.items() if cast.seats[each.key].bot], not trek.by_hand
    troops = [Troop(trek.encounter.peril.species, trek.encounter.peril.count)]
    if affair.kind == "fight":
        muster = Muster(list(going), troops, auto=auto, with_bots=with_bots)
        return open_fight(match.campaign, muster, FightSetup((), distance=affair.distance))
    mounts = _mounts(match, {id: trail.briefing.steeds[each.steed] for id, each in going.items()})
    scramble = Scramble(mounts, troops=troops, above=1 - affair.distance, auto=auto, with_bots=with_bots)
    return open_dogfight(match.campaign, scramble)


def _parley(match: Match, trail: Trail, affair: Affair) -> Match:
    campaign, trek, who = match.campaign, trail.trek, trail.wayfarer(affair.speaker)
    lore, gm, sitter = setting_of(campaign).wilds.tribes, purser(campaign), match.cast.seats[who.key]
    rank = max(0, SHREWDNESS - trail.regard - (trek.guide == "tribe"))
    wiles = UNSET if trek.by_hand else Wiles(trek.mechanic, rank, PRESENCE, lore.arguments, lore.rebuttals)
    knack, name = who.block.knack("Bargain"), trail.briefing.folk.name[:NAME_LENGTH]
    minded = Wiles(trek.mechanic, knack.rank, who.block.scores.get(knack.attribute, ORDINARY_SCORE))
    ours = trail.name(who) if fold(trail.name(who)) != fold(name) else "The party"
    setup = Setup(
        f"Meeting {with_the(name)}",
        Party(ours, wiles=minded if sitter.bot else UNSET),
        Party(name, is_gms=True, wiles=wiles),
        demands=3,
        firm=1,
        starts=Random().choice(SIDES),
    )
    speaker = {"first": pk} if (pk := match.cast.characters.get(who.key)) else {}
    meetings.check_room(campaign)
    child = meetings.start(
        campaign, Cast({"first": sitter, "second": Sitter(gm.id, gm.name)}, speaker), setup
    )
    with sitting(child.pk) as sat:
        for side, demands in zip(SIDES, demands_of(trek), strict=True):
            firm, *others = (each[:DEMAND_LENGTH] for each in demands)
            sat.move(Write(side, (firm,), tuple(others)))
    return child


def open_affair(match: Match, trek: Trek, affair: Affair) -> Outlay:
    opening = _parley if affair.kind == "negotiation" else _fight
    child = opening(match, Trail(trek, room_of(match)), affair)
    return Outlay(kind=outlays.OPENED, child=child, detail={"count": trek.count})


def answer(trek: Trek, child: Match, detail: dict[str, object]) -> Rejoin | None:
    """Nothing, if the GM has settled it meanwhile."""
    if not trek.affair or detail.get("count") != trek.count:
        return None
    if isinstance(state := state_of(child), Talks):
        return Rejoin(state.ending, gained={each.key: bool(each.was) for each in state.terms})
    fight: Fight = getattr(state, "fight", state)
    return Rejoin(fight.ending, tuple(each.key for each in trek.party if each.present and not each.up))
