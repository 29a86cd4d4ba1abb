"""The way back to the ship, and the reckoning that is reviewed there."""

from msgspec import Struct

from cards.games.expedition import figures as f
from cards.games.expedition.hauling import drop_heaviest
from cards.games.expedition.marks import CameHome
from cards.games.expedition.moves import ComeHome
from cards.games.expedition.state import VISITED, Bale, Encounter, Settlement, Trek
from cards.games.expedition.trail import HEADING, Trail
from chargen.rules.association.wares import crowns
from chargen.rules.dice.outcome import Grade
from chargen.rules.expeditions.jobs import MOST_REWARD
from chargen.rules.numbers import whole_number
from chargen.rules.refusal import Refusal
from chargen.rules.words import counted, listed

MOST_DAYS = 360
FATES = {"missing": "did not come home", "dead": "died there", "found": "was lost, and found again"}


def turn_home(trail: Trail) -> None:
    """A noisy party that has far to fly is followed into the air."""
    trek = trail.trek
    trek.leg, trek.ground = trail.leg_from(trail.here.depth), []
    trail.say("Homeward", kind=HEADING)
    trail.tell(
        "{}.", "The ship has drifted out of reach" if trek.leg == f.ON_FOOT else f.LEGS[trek.leg].label
    )
    if trek.leg in (f.LONG, f.DESPERATE) and trek.warned and trek.cache.flier:
        trek.encounter = Encounter(trek.cache.flier, "sky")


def arrive(trail: Trail) -> None:
    """On a desperate way, whoever fails and is put out is lost. So is one who is carried, if half fail."""
    trek, leg = trail.trek, trail.trek.leg or 0
    carried, rolls = (
        [it for it in trail.present if not it.up],
        [(it, it.result) for it in trail.up if it.result],
    )
    trek.tale = []
    if leg == f.ON_FOOT:
        trek.day += f.WALK_DAYS
        trek.haul = [each for each in trek.haul if each.prize or not each.load]
        trail.tell(
            "You leave the haul, and lead the birds for {} days, until a ship sees your fire.", f.WALK_DAYS
        )
    for who, result in rolls:
        if result.grade.succeeded:
            continue
        trail.tell("{} falls behind, and suffers for it.", who)
        trail.hurt(who, f.LEGS[leg].hurt)
        if leg >= f.DESPERATE and (not who.up or result.grade == Grade.CRITICAL_FAILURE):
            trail.lose(who, "never reached the ship")
        drop_heaviest(trail)
    if leg >= f.DESPERATE and carried and sum(it.grade.succeeded for _, it in rolls) <= len(rolls) / 2:
        trail.lose(trail.pick(carried), "could not be carried so far")
    land(trail)


def rout(trail: Trail) -> None:
    """With nobody on their feet, the birds go home by themselves."""
    trek = trail.trek
    trek.haul, trek.leg = [], trek.leg or 0
    if trail.present:
        trail.tell("Nobody is left standing. The birds know the way, and bring back those who can hold on.")
    land(trail)


def land(trail: Trail) -> None:
    trek = trail.trek
    trek.encounter = trek.happening = trek.affair = None
    trek.day, trek.ground, trek.told = trek.day + 1, [], trek.told or trail.briefing.leaderless
    trail.tell("The ship takes you aboard." if trail.present else "The ship waits as long as she can.")
    trail.turn_to("landed")


class Tab(Struct, frozen=True):
    """The homecoming as the rules reckon it. `remarks` say why the fee is not what was promised."""

    done: bool
    fee: int
    remarks: tuple[str, ...]
    sold: tuple[Bale, ...]
    kept: tuple[Bale, ...]
    costs: tuple[tuple[str, int], ...]
    days: int
    places: tuple[str, ...]
    region: str

    @property
    def haul(self) -> int:
        return sum(each.crowns for each in self.sold)

    @property
    def spent(self) -> int:
        return sum(crowns for _, crowns in self.costs)

    @property
    def net(self) -> int:
        return self.fee + self.haul - self.spent


def reckon(trek: Trek) -> Tab:
    briefing, contract = trek.briefing, trek.contract
    brought, wanted = min(sum(each.prize for each in trek.haul), len(briefing.goals)), len(briefing.goals)
    fee, remarks, done = contract.reward * brought // wanted, [], brought == wanted
    if not done:
        remarks.append("Half the job earns half the fee." if brought else "The job was not done.")
    if fee and (late := briefing.began + trek.day - contract.deadline) > 0:
        fee //= 2
        remarks.append(f"You are {counted(late, 'day')} late, which halves it.")
    if fee and contract.twist == "short":
        fee //= 2
        remarks.append("The patron pays only half of what is due.")
    region = trek.spots[briefing.goals[0]].name if done and contract.purpose == "claim" else ""
    return Tab(
        done,
        fee,
        tuple(remarks),
        tuple(each for each in trek.haul if each.crowns),
        tuple(each for each in trek.haul if each.item or each.ingredient),
        (*trek.outlay, *[("A garrison", f.GARRISON)] * bool(region)),
        trek.day,
        tuple(
            each.name
            for each in trek.spots.values()
            if each.sight == VISITED and each.scenes and not each.terms
        ),
        region,
    )


def _figure(typed: str, reckoned: int, label: str, field: str, most: int) -> int:
    try:
        number = whole_number(typed) if typed.strip() else reckoned
    except Refusal as doubt:
        raise Refusal(str(doubt), field) from None
    if number is None or not 0 <= number <= most:
        raise Refusal(f"{label} must be a whole number from 0 to {most:,}.", field)
    return number


def _account(trail: Trail, tab: Tab, settled: Settlement) -> str:
    trek = trail.trek
    names = listed(trail.name(each) for each in trek.party if each.going)
    said = [f"{trail.briefing.title}: {names} went down for {trek.contract.patron or 'the association'}."]
    said += [f"They found {listed(tab.places)}."] * bool(tab.places)
    said += [f"They fought {listed(trek.fought)}."] * bool(trek.fought)
    said += [f"{trail.name(each)} {FATES[settled.fate]}." for each in trek.party if each.going and each.lost]
    said += [f"{tab.region} has risen, and is the nation’s."] * bool(tab.region)
    net = settled.fee + settled.haul - tab.spent
    made = f"{'cleared' if net >= 0 else 'lost'} {crowns(abs(net))} in {counted(trek.day, 'day')}"
    return " ".join([*said, f"The job was {'done' if tab.done else 'not done'}, and they {made}."])


def come_home(trail: Trail, move: ComeHome) -> None:
    trek = trail.trek
    if trek.stage != "landed":
        raise Refusal("The party is not back aboard yet.")
    tab = reckon(trek)
    trek.settlement = Settlement(
        _figure(move.fee, tab.fee, "The fee", "fee", MOST_REWARD),
        _figure(move.haul, tab.haul, "What the haul fetches", "haul", MOST_REWARD),
        _figure(move.days, min(tab.days, MOST_DAYS), "The days", "days", MOST_DAYS),
        move.fate,
    )
    account = _account(trail, tab, trek.settlement)
    trail.say("{}", account, kind="taken")
    trail.marks.append(CameHome(account))
    trail.turn_to("over")
