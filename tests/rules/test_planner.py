import re
from collections import Counter
from itertools import product
from random import Random

import pytest

from chargen.content import builtin
from chargen.rules import surprise
from chargen.rules.age import BANDS, band_of
from chargen.rules.catalogue import Catalogue, Requirement, Template
from chargen.rules.life import Step, born, legal, lived, take
from chargen.rules.planner.options import Options
from chargen.rules.planner.plan import HASTE, MOST_WORK, plan
from chargen.rules.planner.search import Search
from chargen.rules.planner.work import Work
from tests.cast import case

SKILLS = ["Hide", "Lore", "Ride", "Sail"]
GISTEN = case("gisten")


def random_need(rng, ids, nested=False):
    roll = rng.random()
    if roll < 0.2 and not nested:
        return Requirement(any=(random_need(rng, ids, True), random_need(rng, ids, True)))
    if roll < 0.5:
        return Requirement(template=rng.choice(ids))
    if roll < 0.6:
        return Requirement(attribute="STR", min=rng.choice([7, 9, 11, 15, 16]))
    return Requirement(skill=rng.choice(SKILLS), min=rng.randint(1, 3))


def random_catalogue(rng):
    """Anything goes: circles, several parents, free Professions, several either/ors, a missing parent."""
    kinds = ["background"] * 2 + ["apprenticeship"] * 2 + ["profession"] * rng.randint(3, 6)
    ids = [f"t{number}" for number in range(len(kinds) + 1)]
    return Catalogue(
        tuple(
            Template(
                id,
                id,
                kind,
                rng.choice([0, 1, 1, 5, 8, 20]),
                tuple(
                    random_need(rng, ids)
                    for _ in range(rng.choice([0, 1, 1, 2]) // (1 + (kind != "profession")))
                ),
                attributes={"STR": rng.choice([0, 0, 1, 4])},
                skills={skill: rng.randint(1, 2) for skill in rng.sample(SKILLS, rng.randint(0, 2))},
                choices=tuple(tuple(rng.sample(SKILLS, 2)) for _ in range(rng.choice([0, 0, 0, 1, 2]))),
            )
            for id, kind in zip(ids, kinds, strict=False)
        )
    )


def brute_force(catalogue, life, goal, first=None, fixed=()):
    """The least cost, by trying every legal step from every life. `first` limits the first step."""
    costs, seen, lives = [], set(), [life]
    while lives:
        now = lives.pop()
        if now.meets(goal):
            costs.append(life.points - now.points)
            continue
        for template in legal(catalogue, now):
            if now is life and first and template.id not in first:
                continue
            for picks in [fixed] if fixed and now is life else product(*template.choices):
                after = now.after(Step(template, picks))
                if (key := (frozenset(after.taken), frozenset(after.skills.items()))) not in seen:
                    seen.add(key)
                    lives.append(after)
    return min(costs, default=None)


def follow(catalogue, life, steps):
    for step in steps:
        picks = (pick or choice[0] for pick, choice in zip(step.picks, step.template.choices, strict=True))
        life = take(catalogue, life, Step(step.template, tuple(picks)))
    return life


def test_the_planner_agrees_with_brute_force_on_small_random_catalogues():
    verdicts = Counter()
    for seed in range(600):
        rng = Random(seed)
        catalogue, age, scores = random_catalogue(rng), rng.randint(15, 40), surprise.scores(rng)
        steps = surprise.rest_of_life(catalogue, born(age, scores), rng)[: rng.choice([0, 1, 2, 2, 3])]
        life, oldest = lived(age, scores, steps), lived(61, scores, steps)
        goal = rng.choice(
            [
                Requirement(template=rng.choice(catalogue.templates[2:]).id),
                Requirement(skill=rng.choice(SKILLS), min=rng.randint(2, 6)),
            ]
        )
        ids = [template.id for template in legal(catalogue, life)]
        blocked = [id for id in ids if rng.random() < 0.25]
        first = [id for id in ids if id not in blocked]
        forced = rng.choice(first) if first and rng.random() < 0.2 else ""
        first = [forced] if forced else first
        picks = tuple(map(rng.choice, catalogue.by_id[forced].choices)) if forced and seed % 2 else ()

        answer = plan(catalogue, life, goal, blocked=blocked, forced=forced, picks=picks)
        verdicts[answer.verdict] += 1
        assert answer.exact
        if (cost := brute_force(catalogue, life, goal, first, picks)) is not None:
            assert (answer.verdict, answer.cost) == ("reached" if life.meets(goal) else "route", cost), seed
            assert follow(catalogue, life, answer.steps).meets(goal), seed
            assert not (first and answer.steps) or answer.steps[0].template.id in first, seed
        elif (cost := brute_force(catalogue, oldest, goal)) is None:
            assert answer.verdict == "never", seed
        elif cost <= life.points:
            assert answer.verdict == "thwarted", seed
        else:
            spent = band_of(age).points - life.points
            youngest = min(band.youngest for band in BANDS if band.points - spent >= cost)
            assert (answer.verdict, answer.cost, answer.youngest) == ("too young", cost, youngest), seed
            assert follow(catalogue, lived(youngest, scores, steps), answer.steps).meets(goal), seed
    assert set(verdicts) == {"reached", "route", "too young", "thwarted", "never"}


def apprentice(age=33):
    steps = [
        Step(builtin.catalogue().template(each["template"]), each["picks"]) for each in GISTEN["stack"][:2]
    ]
    return lived(age, GISTEN["attributes"], steps)


def ids(answer):
    return [step.template.id for step in answer.steps]


def test_gisten_is_shown_the_way_to_burglar_advanced_or_the_age_that_it_takes():
    goal = Requirement(template="burglar-advanced")
    answer = plan(builtin.catalogue(), apprentice(), goal)
    assert (ids(answer), answer.cost) == (["thief", "burglar", "burglar-advanced"], 14)
    young = plan(builtin.catalogue(), apprentice(18), goal)
    assert (young.verdict, young.youngest) == ("too young", 26)


def test_a_club_or_a_heart_puts_another_step_first():
    goal = Requirement(template="burglar")
    clubbed = plan(builtin.catalogue(), apprentice(), goal, blocked=["thief"])
    assert (ids(clubbed)[1:], clubbed.cost) == (["thief", "burglar"], 7)
    assert ids(plan(builtin.catalogue(), apprentice(), goal, forced="warrior")) == [
        "warrior",
        "thief",
        "burglar",
    ]


def test_an_impossible_goal_names_what_stands_in_the_way():
    giant = Template("giant", "Giant", "profession", 1, (Requirement(attribute="STR", min=14),))
    king = Template("king", "Giant King", "profession", 5, (Requirement(template="giant"),))

    def obstacle(**goal):
        return plan(Catalogue((giant, king)), apprentice(), Requirement(**goal)).obstacle

    assert obstacle(template="king") == "Giant needs STR 14, which nothing open to this life gives."
    assert obstacle(skill="Sneak", min=3) == "Everything open to this life gives Sneak 2 at most."
    assert "not in this campaign's rules" in obstacle(template="gone")


def test_when_the_work_runs_out_the_answer_says_so_and_any_route_is_still_legal():
    catalogue, life, seen = builtin.catalogue(), apprentice(61), set()
    for goal in (Requirement(skill="Organize", min=6), Requirement(skill="Sail", min=7)):
        best = plan(catalogue, life, goal, most_work=10**7)
        assert best.exact
        for most_work in (100, 3000, 10_000, 20_000, 40_000, 80_000, 160_000):
            answer = plan(catalogue, life, goal, most_work=most_work)
            seen.add((answer.verdict, answer.exact))
            if answer.verdict != "unknown":
                assert follow(catalogue, life, answer.steps).meets(goal)
                assert answer.cost == best.cost if answer.exact else answer.cost >= best.cost
    assert seen == {("unknown", False), ("route", False), ("route", True)}


def test_a_hasty_search_finds_a_route_whenever_there_is_one():
    """The planner calls a route the cheapest once a hasty search finds nothing for a point less."""
    found = 0
    for seed in range(120):
        rng = Random(seed)
        catalogue, life = random_catalogue(rng), born(61, surprise.scores(rng))
        goal = Requirement(skill=rng.choice(SKILLS), min=rng.randint(2, 5))
        if (cost := brute_force(catalogue, life, goal)) is not None:
            search = Search(Options(catalogue, life, (), Work(MOST_WORK)), goal)
            assert follow(catalogue, life, search.route(cost, HASTE)).meets(goal), seed
            assert not search.route(cost - 1, HASTE), seed
            found += 1
    assert found > 40


def named_rank(answer, skill):
    return int(re.search(rf"{skill} (\d+)", answer.obstacle)[1])


def test_the_ceiling_of_a_skill_is_the_highest_rank_that_brute_force_reaches():
    above_the_start = 0
    for seed in range(150):
        rng = Random(seed)
        catalogue, life = random_catalogue(rng), born(61, surprise.scores(rng))
        answer = plan(catalogue, life, Requirement(skill="Hide", min=40))
        rank = named_rank(answer, "Hide")
        assert "at most" in answer.obstacle
        assert brute_force(catalogue, life, Requirement(skill="Hide", min=rank)) is not None, seed
        assert brute_force(catalogue, life, Requirement(skill="Hide", min=rank + 1)) is None, seed
        above_the_start += rank > 0
    assert above_the_start > 50


@pytest.mark.parametrize("skill", ["Sway", "Sail", "Organize"])
@pytest.mark.parametrize("most_work", [60_000, MOST_WORK])
def test_a_ceiling_is_a_rank_that_the_planner_shows_the_way_to(skill, most_work):
    def ask(rank):
        return plan(
            builtin.catalogue(), apprentice(61), Requirement(skill=skill, min=rank), most_work=most_work
        )

    refused = ask(40)
    rank = named_rank(refused, skill)
    assert follow(builtin.catalogue(), apprentice(61), ask(rank).steps).skills[skill] >= rank
    assert "cut short" in refused.obstacle or not ask(rank + 1).steps
