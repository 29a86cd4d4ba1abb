"""The finishing touches, a tap at a time. Each may be left incomplete, but never illegal."""

from collections import Counter
from collections.abc import Mapping, Sequence

from chargen.rules.age import band_of
from chargen.rules.attributes import LOWEST
from chargen.rules.finishing import MOST_IN_A_TRAIT, TRAIT_POINTS, TiedManeuver, check_traits
from chargen.rules.life import Life, Step
from chargen.rules.refusal import Refusal
from chargen.rules.words import counted, fold, spelled


def with_loss(life: Life, aging: Mapping[str, int], attribute: str) -> dict[str, int]:
    if sum(aging.values()) >= (owed := band_of(life.age).loss):
        raise Refusal(f"Age {life.age} takes only {counted(owed, 'point')}. Give one back to move it.")
    if life.attributes[attribute] - aging.get(attribute, 0) <= LOWEST:
        raise Refusal(f"Aging cannot take {attribute} below {LOWEST}.")
    return dict(Counter(aging) + Counter([attribute]))


def with_trait_point(traits: Mapping[str, int], word: str) -> dict[str, int]:
    word = spelled(word, traits) or word
    if sum(traits.values()) >= TRAIT_POINTS:
        raise Refusal(f"All {TRAIT_POINTS} points are spent. Take one back first.", "word")
    if traits.get(word, 0) >= MOST_IN_A_TRAIT:
        raise Refusal(f"A trait holds at most {MOST_IN_A_TRAIT} points.", "word")
    raised = dict(Counter(traits) + Counter([word]))
    if sum(raised.values()) == TRAIT_POINTS:
        check_traits(raised)
    return raised


def less_one(points: Mapping[str, int], name: str) -> dict[str, int]:
    return dict(Counter(points) - Counter([spelled(name, points) or name]))


def same_maneuver(one: TiedManeuver, other: TiedManeuver) -> bool:
    return (fold(one.name), fold(one.weapon)) == (fold(other.name), fold(other.weapon))


def with_maneuver(age: int, known: Sequence[TiedManeuver], new: TiedManeuver) -> list[TiedManeuver]:
    if any(same_maneuver(each, new) for each in known):
        raise Refusal(f"{new.name} is already tied to {new.weapon}. Choose another weapon.", "weapon")
    if len(known) >= (owed := band_of(age).maneuvers):
        raise Refusal(f"Age {age} gives only {counted(owed, 'maneuver')}.", "name")
    return [*known, new]


def without_maneuver(known: Sequence[TiedManeuver], old: TiedManeuver) -> list[TiedManeuver]:
    gone = old if old in known else next((each for each in known if same_maneuver(each, old)), None)
    return [each for each in known if each != gone]


def known_for(steps: Sequence[Step]) -> Step:
    """The dearest template, and the latest of those."""
    return max(reversed(steps), key=lambda step: step.template.price)
