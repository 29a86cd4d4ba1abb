from random import Random

import pytest

from chargen.rules.catalogue import Catalogue, Requirement, Template
from chargen.rules.homebrew import edits
from chargen.rules.homebrew.own import OwnRules
from chargen.rules.homebrew.warnings import PARAGON, flaws
from chargen.rules.life import Step, legal
from tests.homebrew import BUILT_IN, rules_from

SOUND = ["Waif,Background,,,,Sneak+1", "Page,Apprenticeship,,,,Hide+1", "Idler,Profession,55"]


def sentences(rules):
    return [flaw.sentence for flaw in flaws(rules)]


def test_sound_rules_have_no_warnings():
    assert sentences(BUILT_IN) == sentences(rules_from(*SOUND)) == []


@pytest.mark.parametrize(
    ("lines", "why"),
    [
        (["X,Profession,1,Sneak 2,,Sneak+3"], "it needs Sneak 2, which the templates before it cannot give"),
        (["X,Profession,1,Sneak 2", "Rat,Background,,,,Sneak+1"], "it needs Sneak 2"),
        (["X,Profession,1,STR 16"], "attributes stop at 15"),
        (['X,Profession,1,"STR 15, END 15, INT 15"'], "more than the 45 points"),
        (["X,Profession,1,Idler"], "costs 56 points or more, and the oldest have 55"),
        (["X,Apprenticeship,,Idler"], "it needs Idler, which cannot come before it"),
        (["Heir,Background", "Y,Profession,1,Heir", 'X,Profession,1,"Y, Waif"'], "two Backgrounds"),
    ],
)
def test_a_template_out_of_reach_is_named_with_the_reason(lines, why):
    [sentence] = sentences(rules_from(*SOUND, *lines))
    assert sentence.startswith("Nobody can reach X:") and why in sentence


def test_hiding_a_template_warns_of_those_beneath_it():
    found = sentences(edits.hide(BUILT_IN, ("templates", "thief")))
    assert "Nobody can reach Burglar: it needs Thief, which is hidden." in found
    assert "Nobody can reach Burglar Advanced: it needs Burglar, which nobody can reach." in found


def test_each_circle_is_named():
    rules = rules_from(*SOUND, "A,Profession,1,B", "B,Profession,1,A", "C,Profession,1,C or Sneak")
    circles = [sorted(flaw.templates) for flaw in flaws(rules) if flaw.kind == "circle"]
    assert sorted(circles) == [["a", "b"], ["c"]]
    assert [flaw.templates for flaw in flaws(rules) if flaw.kind == "out of reach"] == [("a",), ("b",)]


def test_a_dead_end_names_the_choices_that_lead_into_it():
    rules = rules_from(
        "Waif,Background,,,,Sneak+1",
        "Heir,Background,,,,Ride+1",
        "Hermit,Background",
        "Page,Apprenticeship,,Sneak or Ride,,Hide+1 or Lore+1",
        "Spy,Profession,25,Sneak or Hide",
    )
    assert sentences(rules) == [
        "No Apprenticeship can follow Hermit.",
        "No Profession can follow Page (picking Lore) after Heir.",
        "The Professions within reach cost 25 points in all, so anyone aged 38 or more will run out of them.",
    ]
    assert "There is no Apprenticeship or Profession yet" in sentences(rules_from("Waif,Background"))[0]


def test_a_tangle_is_given_up_on_and_says_so():
    chain = [
        Template(f"t{at}", f"T{at}", "profession", requires=(Requirement(template=f"t{at + 1}"),))
        for at in range(999)
    ]
    rules = OwnRules(Catalogue((*chain, Template("t999", "Last", "profession"))))
    assert [flaw.kind for flaw in flaws(rules)] == ["unchecked"]


def test_nothing_that_some_life_takes_is_called_out_of_reach():
    warned = 0
    for seed in range(60):
        rng = Random(seed)
        kinds = ["background"] * 2 + ["apprenticeship"] * 2 + ["profession"] * 5
        needs = [Requirement(template=str(at)) for at in range(9)]
        needs += [Requirement(skill=skill, min=rank) for skill in "ab" for rank in (1, 2, 3)]
        needs += [Requirement(any=tuple(rng.sample(needs, 2))) for _ in range(8)]
        catalogue = Catalogue(
            tuple(
                Template(
                    str(at),
                    str(at),
                    kind,
                    rng.choice([1, 8, 30]),
                    tuple(rng.sample(needs, rng.randint(0, at // 3))),
                    skills={rng.choice("ab"): 1},
                )
                for at, kind in enumerate(kinds)
            )
        )
        lives, taken = [PARAGON], set()
        for life in lives:
            taken.update(life.taken)
            lives += [life.after(Step(template)) for template in legal(catalogue, life)]
        lost = {each.templates[0] for each in flaws(OwnRules(catalogue)) if each.kind == "out of reach"}
        assert not lost & taken
        warned += len(lost)
    assert warned > 30
