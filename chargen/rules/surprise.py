"""Legal choices made by chance, for "Surprise me", bots and non-player characters."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from random import Random

from chargen.rules.age import band_of
from chargen.rules.arms import StandIns, misfit, suited
from chargen.rules.attributes import ARRAY, ATTRIBUTES, LOWEST, PHYSICAL, Scores
from chargen.rules.career import career
from chargen.rules.catalogue import Catalogue, Maneuver, Template
from chargen.rules.finishing import TiedManeuver
from chargen.rules.life import Life, Step, legal

TRAIT_SPREADS = ((3, 2, 2), (4, 2, 1), (3, 3, 1), (3, 2, 1, 1), (2, 2, 2, 1))


def scores(rng: Random) -> dict[str, int]:
    return dict(zip(ATTRIBUTES, rng.sample(ARRAY, len(ARRAY)), strict=True))


def picks(template: Template, rng: Random) -> tuple[str, ...]:
    return tuple(rng.choice(choice) for choice in template.choices)


def step_among(templates: Sequence[Template], rng: Random, calling: str = "") -> Step:
    """Leans toward going deeper, as people do: a life of first steps only reads like a list of odd jobs."""
    called = [template for template in templates if calling and template.calling == calling] or templates
    [template] = rng.choices(called, weights=[1 + each.price**2 for each in called])
    return Step(template, picks(template, rng))


def _apprenticeship(templates: Sequence[Template], life: Life, rng: Random, calling: str) -> Step:
    """Leans toward what the Background began."""
    called = [template for template in templates if calling and template.calling == calling] or templates
    [template] = rng.choices(
        called, weights=[1 + 2 * bool(life.skills.keys() & each.skills) for each in called]
    )
    return Step(template, picks(template, rng))


def next_step(catalogue: Catalogue, life: Life, rng: Random, calling: str = "") -> Step | None:
    if not (templates := list(legal(catalogue, life))):
        return None
    if life.next_kind == "apprenticeship":
        return _apprenticeship(templates, life, rng, calling)
    return step_among(templates, rng, calling)


def rest_of_life(catalogue: Catalogue, life: Life, rng: Random, calling: str = "") -> list[Step]:
    """After these the life is over, though it may have a point or two that it could still spend."""
    steps: list[Step] = []
    while life.next_kind != "profession":
        if (step := next_step(catalogue, life, rng, calling)) is None:
            return steps
        steps.append(step)
        life = life.after(step)
    return steps + career(catalogue, life, rng, partial(step_among, rng=rng), calling)


def aging(life: Life, rng: Random) -> Scores:
    spare = [name for name in PHYSICAL for _ in range(life.attributes[name] - LOWEST)]
    return dict(Counter(rng.sample(spare, band_of(life.age).loss)))


def traits(words: Sequence[str], rng: Random) -> dict[str, int]:
    spread = rng.choice(TRAIT_SPREADS)
    return dict(zip(rng.sample(words, len(spread)), spread, strict=True))


def maneuvers(known: Sequence[Maneuver], age: int, rng: Random) -> list[TiedManeuver]:
    chosen = rng.sample(known, min(len(known), band_of(age).maneuvers))
    return [TiedManeuver(each.name, each.weapon.title() or "Sword") for each in chosen]


def maneuvers_for(
    known: Sequence[Maneuver], count: int, rng: Random, weapons: Sequence[str], stand_ins: StandIns
) -> list[TiedManeuver]:
    """Each is tied to one of the `weapons`. Those that suit bare hands or nothing come last."""
    pairs = [(each, suited(each, weapons, stand_ins)) for each in rng.sample(known, len(known))]
    pairs.sort(key=lambda pair: misfit(pair[1]))
    return [TiedManeuver(each.name, (suits or weapons)[0]) for each, suits in pairs[:count]]
