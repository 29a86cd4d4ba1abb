"""Lives made from the built-in catalogue reach everything, never run dry, and stay short."""

import json
from itertools import product
from pathlib import Path
from random import Random
from statistics import median

import pytest

from chargen.content import builtin
from chargen.rules import surprise
from chargen.rules.age import BANDS, OLDEST, band_of
from chargen.rules.attributes import ATTRIBUTES, HIGHEST, LOWEST, TOTAL
from chargen.rules.catalogue import KINDS
from chargen.rules.life import STOP_BELOW, Life, Step, born, legal, take
from chargen.rules.refusal import Refusal

CASES = Path(__file__).parent.parent / "cases"
CATALOGUE = builtin.catalogue()
BACKGROUNDS, APPRENTICESHIPS, PROFESSIONS = map(CATALOGUE.of_kind, KINDS)


def every_step(templates):
    return [Step(each, picks) for each in templates for picks in product(*each.choices)]


def every_start():
    """Each Background with each Apprenticeship and all their picks, for someone with the worst of scores.

    Prerequisites are all minimums, so whatever is open to this life is open to any real one.
    """
    feeble = Life(OLDEST, dict.fromkeys(ATTRIBUTES, LOWEST), band_of(OLDEST).points)
    for background, apprenticeship in product(every_step(BACKGROUNDS), every_step(APPRENTICESHIPS)):
        yield feeble.after(background).after(apprenticeship)


def lopsided(rng):
    scores = dict.fromkeys(ATTRIBUTES, LOWEST)
    while spare := TOTAL - sum(scores.values()):
        name = rng.choice(ATTRIBUTES)
        scores[name] = min(HIGHEST, scores[name] + rng.randint(1, spare))
    return scores


def apprentice(age, rng):
    life = born(age, surprise.scores(rng))
    while life.next_kind != "profession":
        life = life.after(surprise.next_step(CATALOGUE, life, rng))
    return life


def evenly(life, rng):
    while templates := list(legal(CATALOGUE, life)):
        template = rng.choice(templates)
        life = life.after(Step(template, surprise.picks(template, rng)))
    return life


def by_surprise(life, rng):
    for step in surprise.rest_of_life(CATALOGUE, life, rng):
        life = take(CATALOGUE, life, step)
    return life


def gisten(apprenticeship_pick):
    case = json.loads((CASES / "gisten.json").read_text())
    case["stack"][1]["picks"] = [apprenticeship_pick]
    life = born(case["age"], case["attributes"])
    for entry in case["stack"]:
        life = take(
            CATALOGUE, life, Step(CATALOGUE.template(entry["template"]), tuple(entry.get("picks", ())))
        )
    return life


def test_gisten_comes_out_as_her_designer_made_her():
    life, expected = gisten("Athletics"), json.loads((CASES / "gisten.expected.json").read_text())
    assert (life.attributes, life.skills, life.edges, life.points) == tuple(
        expected[key] for key in ("attributes", "skills", "edges", "points_left")
    )


def test_gisten_is_no_warrior_without_her_athletics():
    with pytest.raises(Refusal, match="Warrior needs Athletics 1 or Strike 1"):
        gisten("Slight")


def test_every_template_is_reached_by_a_legal_life():
    rng, reached = Random(1), set()
    for _ in range(600):
        reached.update(by_surprise(born(OLDEST, surprise.scores(rng)), rng).taken)
    assert reached == set(CATALOGUE.by_id)


@pytest.mark.parametrize("best", ATTRIBUTES)
def test_every_set_of_attributes_has_an_apprenticeship(best):
    """Some score is always at or above the average, so that score alone must open one."""
    average = -(-TOTAL // len(ATTRIBUTES))
    life = Life(OLDEST, dict.fromkeys(ATTRIBUTES, LOWEST) | {best: average}, points=0)
    for step in every_step(BACKGROUNDS):
        assert any(legal(CATALOGUE, life.after(step))), step


def test_every_apprenticeship_opens_a_tree_of_its_calling():
    for life in every_start():
        calling = CATALOGUE.template(life.taken[-1]).calling
        assert calling in {each.calling for each in legal(CATALOGUE, life)}, life


def test_no_way_of_choosing_can_strand_a_life():
    """From every start there is a run of cheap Professions that uses up the oldest age's points.

    A life with 5 points left cannot have taken the whole run. It may take the first that it lacks, because
    ranks only grow. So this holds for every age and every chooser, a table full of hearts included.
    """
    cheap = [each for each in PROFESSIONS if each.cost <= STOP_BELOW]
    for life in every_start():
        while life.points >= STOP_BELOW:
            template = next(filter(life.may_take, cheap), None)
            assert template, life
            life = life.after(Step(template))


@pytest.mark.parametrize("scores", [surprise.scores, lopsided])
@pytest.mark.parametrize("play", [evenly, by_surprise])
def test_seeded_lives_of_every_age_spend_their_points(play, scores):
    rng = Random(2)
    for band in BANDS * 15:
        life = play(born(rng.randint(band.youngest, band.oldest), scores(rng)), rng)
        assert life.next_kind == "profession", life
        assert life.points < STOP_BELOW, life


def test_a_fresh_apprentice_has_a_handful_of_first_steps():
    rng = Random(3)
    counts = [len(list(legal(CATALOGUE, apprentice(34, rng)))) for _ in range(300)]
    assert 3 <= median(counts) <= 6


def test_the_longest_of_four_lives_at_34_is_short():
    rng = Random(4)
    longest = [
        max(len(surprise.rest_of_life(CATALOGUE, apprentice(34, rng), rng)) for _ in range(4))
        for _ in range(100)
    ]
    assert median(longest) <= 8
