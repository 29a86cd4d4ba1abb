"""The built-in catalogue keeps the published figures and the shape that the rules ask for."""

from collections import Counter
from importlib.resources import files
from pathlib import Path

import msgspec
import pytest
from msgspec.structs import replace

from chargen.content import builtin
from chargen.rules.attributes import ATTRIBUTES
from chargen.rules.catalogue import KINDS, LIFESTYLES, Requirement, Template
from chargen.rules.words import fold

CASES = Path(__file__).parent.parent / "cases"
CATALOGUE = builtin.catalogue()
BACKGROUNDS, APPRENTICESHIPS, PROFESSIONS = map(CATALOGUE.of_kind, KINDS)
FIRST_STEPS = [each for each in PROFESSIONS if not each.follows]
ENTRIES = (
    *CATALOGUE.templates,
    *CATALOGUE.skills,
    *CATALOGUE.edges,
    *CATALOGUE.maneuvers,
    *builtin.trait_words(),
)


def published(entries):
    return {each.name for each in entries if each.standing == "published"}


def repeated(words):
    return [word for word, count in Counter(map(fold, words)).items() if count > 1]


def test_the_published_templates_are_exact_and_no_others_claim_to_be():
    expected = msgspec.json.decode((CASES / "templates.json").read_bytes(), type=list[Template])
    ours = {
        each.id: replace(each, description="", calling="", standing="homebrew")
        for each in CATALOGUE.templates
        if each.standing == "published"
    }
    assert ours == {each.id: each for each in expected}


def test_apprentice_warrior_keeps_its_published_part_and_says_which():
    template = CATALOGUE.template("apprentice-warrior")
    assert template.requires == (Requirement(attribute="END", min=8),)
    assert (template.attributes, template.lifestyle, template.standing) == ({"STR": 1}, "Middle", "house")
    assert "published" in template.description


def test_only_the_designers_skills_edges_and_maneuvers_are_called_published():
    assert published(CATALOGUE.skills) == {
        *("Athletics", "Fake", "Hide", "Lore", "Menace", "Natural Philosophy", "Organize"),
        *("Overdo", "Ride", "Slight", "Sneak", "Strike", "Weather"),
    }
    assert published(CATALOGUE.edges) == {"Rooftops", "Shadows", "Wilderness"}
    assert {each.name: each.weapon for each in CATALOGUE.maneuvers if each.standing == "published"} == {
        "Shield Strike": "shield",
        "Fast Strike": "sword",
        "Maneuver Warfare": "sword",
        "Hold Shift": "spear",
        "Chance Flurry": "missile",
        "Environmental Maneuver": "axe",
    }
    assert {"Riposte", "Lunge"} <= {each.name for each in CATALOGUE.maneuvers}
    assert {each.standing for each in ENTRIES} == {"published", "house"}


@pytest.mark.parametrize(
    ("entries", "fewest"),
    [
        pytest.param(BACKGROUNDS, 9, id="backgrounds"),
        pytest.param(APPRENTICESHIPS, 15, id="apprenticeships"),
        pytest.param(PROFESSIONS, 90, id="professions"),
        pytest.param(FIRST_STEPS, 24, id="trees"),
        pytest.param(CATALOGUE.skills, 24, id="skills"),
        pytest.param(CATALOGUE.edges, 20, id="edges"),
        pytest.param(CATALOGUE.maneuvers, 20, id="maneuvers"),
    ],
)
def test_each_list_is_long_enough_and_names_nothing_twice(entries, fewest):
    assert len(entries) >= fewest
    assert repeated(each.name for each in entries) == []


def test_the_trait_words_include_those_met_in_play():
    words = [each.word for each in builtin.trait_words()]
    assert len(words) >= 60
    assert repeated(words) == []
    assert {"Quiet", "Impulsive", "Cocky", "Impish", "Diplomatic", "Boisterous", "Volatile"} <= set(words)


def test_every_file_of_professions_is_loaded():
    folder = files("chargen.content") / "data" / "professions"
    assert {file.name for file in folder.iterdir()} == {f"{name}.toml" for name in builtin.PROFESSION_FILES}


def test_no_id_is_used_in_two_files():
    assert repeated(each.id for each in CATALOGUE.templates) == []


def test_everything_has_a_line_of_its_own():
    assert [each for each in ENTRIES if not each.description.endswith(".")] == []
    assert repeated(each.description for each in ENTRIES) == []


def test_every_template_gives_three_ranks_with_at_most_one_pick():
    for each in CATALOGUE.templates:
        assert sum(each.skills.values()) + len(each.choices) == 3, each.id
        assert len(each.choices) <= 1, each.id
        assert all(len(set(choice)) >= 2 for choice in each.choices), each.id


def test_only_the_free_templates_raise_attributes():
    for each in CATALOGUE.templates:
        assert sum(each.attributes.values()) == (each.kind != "profession"), each.id


def test_backgrounds_are_open_to_all_and_set_a_lifestyle():
    assert [each.id for each in BACKGROUNDS if each.requires] == []
    assert {each.lifestyle for each in BACKGROUNDS} == set(LIFESTYLES)
    assert {each.lifestyle for each in CATALOGUE.templates} == {*LIFESTYLES, None}


def test_first_steps_cost_one_ask_for_a_skill_and_leave_the_lifestyle_alone():
    for each in FIRST_STEPS:
        assert (each.cost, each.lifestyle) == (1, None), each.id
        assert any(all(leaf.skill for leaf in need.leaves()) for need in each.requires), each.id


def test_deeper_steps_follow_one_parent_at_five_and_then_eight():
    for each in PROFESSIONS:
        if each.follows:
            parent = CATALOGUE.template(each.follows[0])
            assert each.requires == (Requirement(template=parent.id),), each.id
            assert (parent.cost, each.cost) in {(1, 5), (5, 8)}, each.id
            assert each.calling == parent.calling, each.id


def test_every_tree_runs_three_steps_deep():
    third_steps = [each for each in PROFESSIONS if each.cost == 8]
    roots = {CATALOGUE.template(each.follows[0]).follows[0] for each in third_steps}
    assert roots == {each.id for each in FIRST_STEPS}


def test_deeper_house_steps_earn_their_price_with_an_edge():
    deeper = [each for each in PROFESSIONS if each.follows and each.standing == "house"]
    assert [each.id for each in deeper if not each.edges] == []


def test_the_skills_and_edges_listed_are_those_that_templates_give():
    templates = CATALOGUE.templates
    given = {skill for each in templates for skills in (each.skills, *each.choices) for skill in skills}
    asked = {
        leaf.skill for each in templates for need in each.requires for leaf in need.leaves() if leaf.skill
    }
    assert asked <= given == {each.name for each in CATALOGUE.skills}
    assert {edge for each in templates for edge in each.edges} == {each.name for each in CATALOGUE.edges}


def test_skills_are_spread_over_all_six_attributes():
    assert {each.attribute for each in CATALOGUE.skills} == set(ATTRIBUTES)


def test_maneuvers_have_a_price_an_effect_and_a_listed_weapon():
    assert "Sword" in builtin.weapons()
    for each in CATALOGUE.maneuvers:
        assert each.price and each.effect, each.name
        assert each.weapon.title() in builtin.weapons(), each.name


def test_every_calling_has_an_apprenticeship_and_a_tree():
    callings = set(builtin.callings())
    assert callings >= {
        *("alchemist", "assassin", "avian knight", "birdmaster", "herbalist", "officer"),
        *("priest", "sailor", "scout", "scrounger", "soldier"),
    }
    assert all(calling.islower() for calling in callings)
    assert {each.calling for each in APPRENTICESHIPS} == {each.calling for each in FIRST_STEPS} == callings
