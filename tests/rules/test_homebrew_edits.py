import pytest
from msgspec.structs import replace

from chargen.rules.catalogue import Requirement, Skill, Template
from chargen.rules.homebrew import edits
from chargen.rules.refusal import Refusal
from tests.homebrew import BUILT_IN

THIEF = BUILT_IN.catalogue.by_id["thief"]
KEY = ("templates", "thief")
FENCE = Template(
    "my-fence", "My Fence", "profession", 5, (Requirement(template="thief"),), skills={"Sneak": 1}
)


def test_an_edited_entry_is_homebrew_until_it_says_what_the_built_in_one_says():
    edited = edits.put(BUILT_IN, replace(THIEF, cost=2))
    assert (THIEF.standing, edited.entry(KEY).standing) == ("published", "homebrew")
    assert edits.put(edited, replace(edited.entry(KEY), cost=1)) == edits.discard(edited, KEY) == BUILT_IN


def test_a_new_name_for_a_skill_is_carried_into_the_templates():
    rules = edits.put_named(edits.put(BUILT_IN, FENCE), Skill("Stealth", "AGY"), was=("skills", "Sneak"))
    assert rules.catalogue.by_id["my-fence"].skills == {"Stealth": 1}
    assert rules.catalogue.wording(rules.entry(KEY).requires[0]) == "Stealth 1 or Hide 1"
    assert "Sneak" not in [skill.name for skill in rules.catalogue.skills]


def test_a_template_on_offer_always_has_its_skills_and_edges():
    with pytest.raises(Refusal, match="Sneak is still named by Street Rat"):
        edits.hide(BUILT_IN, ("skills", "Sneak"))
    bare = edits.empty(edits.empty(BUILT_IN, "templates"), "skills")
    assert not bare.catalogue.templates and not bare.catalogue.skills
    assert {skill.name for skill in edits.restore(bare, KEY).catalogue.skills} == {"Sneak", "Hide", "Fake"}


def test_names_are_unique_within_a_kind():
    edits.put(BUILT_IN, Template("young", "Thief", "background"))
    twin = Template("twin", "THIEF", "profession")
    with pytest.raises(Refusal, match="Another Profession is already called"):
        edits.put(BUILT_IN, twin)
    rules = edits.put(edits.empty(BUILT_IN, "templates"), twin)
    with pytest.raises(Refusal, match="already called"):
        edits.restore(rules, KEY)
    assert edits.restore_all(rules, "templates").hidden == {KEY}


@pytest.mark.parametrize(("count", "cost", "limit"), [(1001, 1, "1000 templates"), (101, 0, "cost nothing")])
def test_rules_past_a_limit_are_refused(count, cost, limit):
    with pytest.raises(Refusal, match=limit):
        edits.put(BUILT_IN, *(Template(f"t{at}", f"T{at}", "profession", cost) for at in range(count)))


def test_a_template_that_another_requires_cannot_be_deleted():
    boss = replace(FENCE, id="boss", name="My Boss", requires=(Requirement(template="my-fence"),))
    with pytest.raises(Refusal, match="still named by My Boss"):
        edits.discard(edits.put(BUILT_IN, FENCE, boss), ("templates", "my-fence"))


def test_an_upgrade_keeps_what_the_gm_made_and_leaves_an_emptied_list_empty():
    extra, rival = Template("extra", "Extra", "background"), Template("rival", "My Fence", "profession")
    newer = replace(BUILT_IN.edition, templates=(extra, rival))
    upgraded = edits.upgrade(edits.put(BUILT_IN, FENCE), newer)
    assert set(upgraded.catalogue.by_id) == {"extra", "my-fence", "thief"}
    assert not edits.upgrade(edits.empty(BUILT_IN, "templates"), newer).catalogue.templates
