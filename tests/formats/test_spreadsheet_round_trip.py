import csv
import io
from random import Random

import openpyxl
import pytest

from chargen.formats.spreadsheet.writing import as_csv, as_xlsx
from chargen.rules.catalogue import KINDS, LIFESTYLES, Catalogue, Edge, Requirement, Skill, Template
from chargen.rules.homebrew import edits
from chargen.rules.homebrew.own import OwnRules
from tests.cast import AWKWARD_NAMES
from tests.homebrew import BUILT_IN, HEADER, SAMPLE, imported

FORMULAS = ["=1+1", "+1 Sword", "-", "@SUM(A1)", "'=quoted", "#REF!"]
NAMES = [
    *AWKWARD_NAMES,
    *FORMULAS,
    *["Sneak", "Sneak 3", "Sneak+1", "Strength", "STR 8", "Thief", "Thief (Profession)", "Lore (Birds)"],
    *["Hit or Miss", "or", "Guard, Royal", "a;b", '"Lucky"', 'Six"', "None", "007", "'Tis", "Name", "1e5"],
]
DESCRIPTIONS = ["", *FORMULAS, 'Two\nlines, "quoted";\tand a tab', "نور"]
both_formats = pytest.mark.parametrize("write", [as_csv, as_xlsx])


def awkward_rules(rng):
    skills, edges = rng.sample(NAMES, 12), rng.sample(NAMES, 6)
    labels = rng.sample([(name, kind) for name in NAMES for kind in KINDS], 40)

    def leaf():
        return rng.choice(
            [
                Requirement(template=f"t{rng.randrange(len(labels))}"),
                Requirement(skill=rng.choice(skills), min=rng.choice([1, 3])),
                Requirement(attribute="STR", min=8),
            ]
        )

    templates = [
        Template(
            f"t{at}",
            name,
            kind,
            cost=rng.randrange(9) if kind == "profession" else 0,
            requires=(leaf(), Requirement(any=(leaf(), leaf())))[: rng.randrange(3)],
            attributes={"END": 1} if rng.random() < 0.5 else {},
            skills={each: rng.randint(1, 3) for each in rng.sample(skills, 2)},
            choices=tuple(tuple(rng.sample(skills, 3)) for _ in range(rng.randrange(3))),
            edges=(rng.choice(edges),) * rng.randrange(3),
            lifestyle=rng.choice([None, *LIFESTYLES]),
            description=rng.choice(DESCRIPTIONS),
        )
        for at, (name, kind) in enumerate(labels)
    ]
    lists = [*(Skill(name, "INT") for name in skills), *map(Edge, edges)]
    return edits.put(OwnRules(Catalogue()), *lists, *templates)


@both_formats
def test_an_export_imported_again_changes_nothing(write):
    assert imported(BUILT_IN, write(BUILT_IN)) == BUILT_IN
    without_thief = edits.hide(BUILT_IN, ("templates", "thief"))
    with_namesake = edits.put(without_thief, Template("mine", "Thief", "profession", 2))
    for rules in (without_thief, with_namesake):
        assert imported(rules, write(rules)) == rules


def test_the_sample_is_what_is_built_in_and_what_an_export_says():
    assert imported(BUILT_IN, SAMPLE.encode()) == BUILT_IN
    exported = list(csv.reader(io.StringIO(as_csv(BUILT_IN).decode("utf-8-sig"))))
    assert exported[0] == [*HEADER.split(","), "Description"]
    assert all(row in [each[:-1] for each in exported] for row in csv.reader(io.StringIO(SAMPLE)))


@both_formats
@pytest.mark.parametrize("seed", range(8))
def test_awkward_templates_are_rebuilt_from_an_export_alone(write, seed):
    rules = awkward_rules(Random(seed))
    blanked = edits.put(
        rules, *(Template(each.id, each.name, each.kind) for each in rules.catalogue.templates)
    )
    assert imported(blanked, write(rules)) == rules


def test_no_exported_cell_is_a_formula():
    rules = edits.put(
        OwnRules(Catalogue()),
        *(Edge(name) for name in FORMULAS),
        *(
            Template(f"t{at}", each, "background", edges=(each,), description=each)
            for at, each in enumerate(FORMULAS)
        ),
    )
    cells = [
        cell
        for row in openpyxl.load_workbook(io.BytesIO(as_xlsx(rules))).active
        for cell in row
        if cell.value
    ]
    assert {cell.data_type for cell in cells} == {"s"}
    texts = [cell for row in csv.reader(io.StringIO(as_csv(rules).decode())) for cell in row]
    assert "'=1+1" in texts
    assert not [text for text in texts if text.startswith(tuple("=+-@"))]
