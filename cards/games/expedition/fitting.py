"""Fitting out: who goes, on which birds, with what, and where the ship waits."""

from math import ceil

from cards.games.expedition import figures as f
from cards.games.expedition.days import look_around
from cards.games.expedition.marks import StoodDown
from cards.games.expedition.moves import Arrange, Enlist, Pack, Saddle, SetOut, StandDown
from cards.games.expedition.state import HIRED, Steed, Wayfarer
from cards.games.expedition.trail import Trail
from chargen.rules.refusal import Refusal
from chargen.rules.words import counted, listed

SPARES = "spares"
USUAL_DAYS, GOODS_TO_TRADE = 4, 2


def _check_fitting(trail: Trail) -> None:
    if trail.trek.stage != "fitting":
        raise Refusal("The party has set out, and that was settled before it did.")


def free_steeds(trail: Trail) -> list[str]:
    """The strongest first, and a hired one last."""
    steeds, ridden = trail.briefing.steeds, {each.steed for each in trail.present}
    return [*sorted(steeds.keys() - ridden - {HIRED}, key=lambda key: (-steeds[key].carries, key)), HIRED]


def spare_steeds(trail: Trail) -> list[Steed]:
    keys = [*free_steeds(trail), *[HIRED] * f.MOST_SPARES]
    return [trail.briefing.steeds[key] for key in keys[: trail.trek.spares]]


def _steeds(trail: Trail) -> list[Steed]:
    return [*(trail.briefing.steeds[each.steed] for each in trail.present), *spare_steeds(trail)]


def _weigh(trail: Trail) -> None:
    trail.trek.capacity = sum(each.carries for each in _steeds(trail))


def check_load(trail: Trail, doing: str = "That") -> None:
    if (over := -trail.room_left) > 0:
        raise Refusal(
            f"{doing} would overload the birds: they carry {counted(trail.trek.capacity, 'load')}, and it "
            f"comes to {trail.load}. Leave {counted(over, 'load')} of something else first."
        )


def bill(trail: Trail) -> tuple[tuple[str, int], ...]:
    trek = trail.trek
    stores = sum(f.SUPPLIES[key].crowns * count for key, count in trek.supplies.items())
    lines = {
        "Supplies": stores + ceil(trail.has("food") / f.LOADS_A_CROWN),
        "Hired birds": f.BIRD_HIRE * sum(each.perch is None for each in _steeds(trail)),
        "A hired ship": f.SHIP_HIRE * (not trek.vessel),
        "The guide": f.GUIDE_HIRE * bool(trek.guide),
    }
    return tuple((label, crowns) for label, crowns in lines.items() if crowns)


def pack_as_usual(trail: Trail) -> None:
    """So that a party in a hurry can set out as it is."""
    trek, trading = trail.trek, trail.trek.contract.purpose == "trade"
    trek.vessel = next(iter(trail.briefing.ships), "")
    _weigh(trail)
    food = ["food"] * trail.appetite
    for supply in (
        *["goods"] * GOODS_TO_TRADE * trading,
        *food * (USUAL_DAYS - 1),
        "rope",
        "remedies",
        *food,
        "lantern",
    ):
        if trail.room_left > 0:
            trek.supplies[supply] = trail.has(supply) + 1


def _seat(trail: Trail, who: Wayfarer) -> None:
    if who.steed != HIRED and any(each.steed == who.steed for each in trail.present):
        who.steed = free_steeds(trail)[0]


def enlist(trail: Trail, move: Enlist) -> None:
    _check_fitting(trail)
    if (who := trail.wayfarer(move.who)).going == move.going:
        return
    if move.going:
        _check_fit(trail, who)
        if len(trail.present) >= f.MOST_WAYFARERS:
            raise Refusal(f"At most {f.MOST_WAYFARERS} can go down together.")
        _seat(trail, who)
    who.going = move.going
    trail.say("{} will go." if move.going else "{} stays behind.", who)
    stay_within_load(trail)


def stay_within_load(trail: Trail) -> None:
    """Whoever stays behind takes their bird's share of the baggage with them, food first."""
    trek = trail.trek
    _weigh(trail)
    for supply in f.SUPPLIES:
        while trail.room_left < 0 and trail.has(supply):
            trek.supplies[supply] -= 1
    trek.guide = "" if trail.room_left < 0 else trek.guide


def _check_fit(trail: Trail, who: Wayfarer) -> None:
    if who.lost:
        raise Refusal(f"{trail.name(who)} is out of play.")
    if who.block.wounds.out:
        raise Refusal(f"{trail.name(who)} is out with wounds, and must be tended first.")


def saddle(trail: Trail, move: Saddle) -> None:
    _check_fitting(trail)
    who, steed = trail.wayfarer(move.who), trail.briefing.steeds.get(move.steed)
    if steed is None:
        raise Refusal("There is no such bird in the mews.")
    if not who.present:
        raise Refusal(f"{trail.name(who)} is not going, and needs no bird.")
    if move.steed != who.steed and move.steed not in free_steeds(trail):
        raise Refusal(f"{steed.name} has a rider already.")
    who.steed = move.steed
    _weigh(trail)
    check_load(trail, f"Changing to {steed.name}")


def pack(trail: Trail, move: Pack) -> None:
    trek = trail.trek
    if move.more > 0 or move.supply == SPARES:
        _check_fitting(trail)
    if move.supply == SPARES:
        if not 0 <= trek.spares + move.more <= f.MOST_SPARES:
            raise Refusal(f"A party can lead up to {f.MOST_SPARES} spare birds.")
        trek.spares += move.more
        _weigh(trail)
        return check_load(trail)
    if (supply := f.SUPPLIES.get(move.supply)) is None:
        raise Refusal("There is no such supply.")
    if not 0 <= (count := trail.has(move.supply) + move.more) <= supply.most:
        raise Refusal(
            f"{supply.label}: {'there is none left' if count < 0 else 'you have all that is of use'}."
        )
    trek.supplies[move.supply] = count
    if trek.stage != "fitting":
        trail.say("Thrown away: {}.", supply.label.lower())
    return check_load(trail) if move.more > 0 else None


def arrange(trail: Trail, move: Arrange) -> None:
    _check_fitting(trail)
    trek, folk = trail.trek, trail.briefing.folk
    if move.vessel and move.vessel not in trail.briefing.ships:
        raise Refusal("The association has no such ship ready.")
    if move.guide == "tribe" and folk.regard < 0:
        raise Refusal(f"{folk.name} remember you, and none of them will guide you.")
    for name in ("guide", "vessel", "berthing"):
        if (value := getattr(move, name)) is not None:
            setattr(trek, name, value)
    check_load(trail, "A guide")


def set_out(trail: Trail, move: SetOut) -> None:
    _check_fitting(trail)
    trek = trail.trek
    if not trail.present:
        raise Refusal("Somebody has to go down.")
    for each in trail.present:
        _check_fit(trail, each)
    if trek.contract.purpose == "trade" and not trail.has("goods"):
        raise Refusal("This job is to trade, so take some trade goods.")
    anchorage = f.ANCHORAGES[trek.berthing]
    trek.outlay, trek.ship, trek.noise = bill(trail), anchorage.start, anchorage.noise + trek.spares
    trek.sky = trail.pick(trail.briefing.skies)
    trail.say(
        "{} go down." if trail.present[1:] else "{} goes down.",
        listed(map(trail.name, trail.present)),
        kind="round",
    )
    trail.narrate(trail.briefing.landing)
    look_around(trail, scouted=int(trek.guide == "scout"))
    trail.turn_to("way")


def stand_down(trail: Trail, move: StandDown) -> None:
    _check_fitting(trail)
    trail.say("The expedition is called off, and the job goes back on the board.", kind="taken")
    trail.marks.append(StoodDown())
    trail.turn_to("over")
