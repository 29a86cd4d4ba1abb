"""How a bot flies. It mixes what suits its mount, and never looks at a choice that is sealed."""

from typing import TypeVar

from cards.games.dogfight import manoeuvres as m
from cards.games.dogfight.air import Air
from cards.games.dogfight.choosing import marks_for, may_stall, why_not
from cards.games.dogfight.manoeuvres import BEATS, MANOEUVRES, Family
from cards.games.dogfight.moves import AT_THE_MOUNT, Choose
from cards.games.dogfight.strikes import tricks_of
from cards.games.fight.state import Fighter
from chargen.rules.wounds.tracks import Strikes

T = TypeVar("T")
# How much it likes a manoeuvre, by its mount's rating for it.
LIKING = (0, 6, 11, 20, 30, 42)
BREAKING_POINT = 2 / 3
# How much more it likes what is sure to counter its rival.
SHREWDNESS = 12


def _draw(air: Air, weights: dict[T, int]) -> T:
    at = air.room.dice.die(sum(weights.values()))
    return next(each for each, weight in weights.items() if (at := at - weight) <= 0)


def _fear(air: Air, who: Fighter) -> int:
    """Of being badly hurt, and far more of being left in a flight that has lost half of its number."""
    sides = [air.by_key[key] for key in air.wings]
    ours, left = (sum(it.side == who.side for it in each) for each in (sides, air.fliers))
    if 2 * left <= ours and left < len(air.fliers) - left:
        return 200
    return 40 * (max(who.block.wounds.share, air.mount(who).block.wounds.share) >= BREAKING_POINT)


def _liking(air: Air, who: Fighter, key: str, hunted: bool, outclimbed: bool) -> int:
    wing, manoeuvre = air.wing(who), MANOEUVRES[key]
    liking = LIKING[getattr(wing.breed, manoeuvre.quality, 3)]
    match key:
        case m.DIVE:
            liking *= 6
        case m.WINGOVER if any(air.wing(each).height > wing.height for each in air.foes(who)):
            liking *= 2
        case m.HARD_TURN:
            liking //= 2
        case m.CHARGE:
            liking = 0 if wing.tail else liking // 3
        case m.BARREL_ROLL:
            liking *= 2 * hunted or outclimbed
        case m.ZOOM:
            liking = liking if outclimbed else liking // 5
        case m.LEVEL:
            liking = (90 * (not wing.breath) + 20 * (wing.speed <= 1 + outclimbed)) // (
                3 if hunted or wing.tail else 1
            ) + 1
        case m.CATCH:
            liking = 60 if hunted else 400
        case m.FLEE:
            liking = _fear(air, who) if not who.character and who.block.nerve != "fearless" else 0
    return liking // 6 if may_stall(wing, manoeuvre) else liking


def mark_for(air: Air, who: Fighter, key: str) -> Fighter | None:
    """Whoever it is already behind, and otherwise most likely a foe who is behind somebody."""
    marks = {each.key: each for each in marks_for(air, who, key)}
    if len(marks) < 2 or air.wing(who).tail in marks:
        return marks.get(air.wing(who).tail) or next(iter(marks.values()), None)
    return marks[_draw(air, {key: 1 + 3 * bool(air.wings[key].tail) for key in marks})]


def way_for(air: Air, who: Fighter, mark: Fighter | None) -> str:
    """At whichever of rider and mount looks the easier to put out."""
    if mark is None or mark.side == who.side:
        return ""
    if (tricks := tricks_of(air, who)) and air.room.dice.die(2) == 1:
        return next(iter(tricks))
    wing, wounds = air.wing(mark), mark.block.wounds
    if not wing.bird:
        return ""
    left = wing.breed.bolts_at - (wing.breed.boxes - air.mount(mark).block.wounds.left)
    return AT_THE_MOUNT if left < (4 if isinstance(wounds, Strikes) else 1) * wounds.left else ""


def flying(air: Air, who: Fighter, key: str) -> Choose:
    mark = mark_for(air, who, key)
    return Choose(who.key, key, mark.key if mark else "", way_for(air, who, mark))


def _expected(air: Air, rival: Fighter) -> dict[Family, float]:
    """The share of each family in what they may do next, from what is open to them and from their habits."""
    last = air.wing(rival).last
    open_to_them = {it.family for key, it in MANOEUVRES.items() if it.chases and not why_not(air, rival, key)}
    weights = {each: (1 + (last.habits.get(each, 0) if last else 0)) ** 2 for each in sorted(open_to_them)}
    if "dive" in weights and not why_not(air, rival, m.DIVE):
        weights["dive"] *= 3
    return {each: weight / sum(weights.values()) for each, weight in weights.items()}


def choose(air: Air, who: Fighter) -> Choose:
    if air.wing(who).falling:
        return Choose(who.key, m.SPREAD if why_not(air, who, m.WHISTLE) else m.WHISTLE)
    hunted = bool(air.pursuers(who))
    outclimbed = all(air.wing(each).height > air.wing(who).height + 1 for each in air.foes(who))
    likings = {
        key: _liking(air, who, key, hunted, outclimbed) for key in MANOEUVRES if not why_not(air, who, key)
    }
    rivals = [air.by_key[air.wing(who).tail]] if air.wing(who).tail else air.pursuers(who) or air.foes(who)
    if len(rivals) == 1:
        expected = _expected(air, rivals[0])
        for key in likings:
            family = MANOEUVRES[key].family
            good = sum(share for it, share in expected.items() if it in BEATS.get(family, ()))
            bad = sum(share for it, share in expected.items() if family in BEATS.get(it, ()))
            likings[key] = round(10 * likings[key] * SHREWDNESS ** (good - bad)) + (key == m.LEVEL)
    return flying(air, who, _draw(air, likings))
