import json

import pytest

from chargen.formats.character import judge
from chargen.formats.spreadsheet.writing import as_xlsx
from chargen.rules.refusal import Refusal
from tests.cast import CASES, case
from tests.homebrew import SAMPLE, rules_from
from volant.cli import main

GISTEN = case("gisten")
BEGINNINGS = GISTEN["stack"][:2]
PUBLISHED_AGES = zip(
    [15, *range(18, 59, 4)],
    range(17, 62, 4),
    range(0, 56, 5),
    [0, 0, 0, 0, 0, 1, 2, 3, 4, 5, 6, 7],
    [0, 1, 2, 2, 3, 3, 3, 4, 4, 4, 4, 5],
    strict=True,
)


def moves(count):
    return [{"name": "Any Name", "weapon": f"Weapon {number}"} for number in range(count)]


def stack(*ids):
    return [*BEGINNINGS, *({"template": id} for id in ids)]


def scores(**changes):
    return GISTEN["attributes"] | changes


@pytest.mark.parametrize(("youngest", "oldest", "points", "loss", "maneuvers"), list(PUBLISHED_AGES))
def test_each_age_gives_what_was_published(youngest, oldest, points, loss, maneuvers):
    for age in (youngest, oldest):
        changes = {"age": age, "stack": BEGINNINGS, "aging": {"AGY": loss}, "maneuvers": moves(maneuvers)}
        result = judge(GISTEN | changes)
        assert (result["points_left"], result["attributes"]["AGY"]) == (points, 11 - loss)


def test_bonuses_stop_at_15_and_meet_prerequisites_before_aging():
    old = GISTEN | {"age": 61, "maneuvers": moves(5), "aging": {"AGY": 7}}
    assert judge(old | {"attributes": scores(AGY=15, CHAR=4)})["attributes"]["AGY"] == 8
    assert judge(old | {"attributes": scores(AGY=7, CHAR=12)})["attributes"]["AGY"] == 2


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"age": 14}, "from 15 to 61"),
        ({"age": 62}, "from 15 to 61"),
        ({"age": 29, "maneuvers": moves(2)}, "Warrior Advanced costs 5 points with only 0 left"),
        ({"attributes": scores(STR=4)}, "add up to 44"),
        ({"attributes": scores(AGY=16, CHAR=3)}, "AGY is 16"),
        ({"attributes": scores(STR=0, CHAR=15)}, "STR is 0"),
        ({"attributes": scores(AGY=6, CHAR=13)}, "Apprentice Thief needs AGY 8"),
        ({"stack": BEGINNINGS[:1]}, "has no Apprenticeship"),
        ({"stack": BEGINNINGS[::-1]}, "is not the Background"),
        ({"stack": stack("burglar", "thief")}, "Burglar needs Thief"),
        ({"stack": stack("thief", "thief")}, "Thief is already taken"),
        ({"stack": [{"template": "street-rat"}]}, "takes a pick of Slight or Overdo"),
        ({"stack": [{"template": "street-rat", "picks": ["Ride"]}]}, "not Ride"),
        ({"stack": [*BEGINNINGS, {"template": "thief", "picks": ["Hide"]}]}, "takes no picks"),
        ({"templates": case("templates")[:3]}, "no template “thief”"),
        ({"aging": {"STR": 1}}, "0 physical points at age 33, not 1"),
        ({"age": 34}, "1 physical point at age 34, not 0"),
        ({"age": 34, "aging": {"INT": 1}}, "not on INT"),
        ({"age": 34, "aging": {"STR": 2, "END": -1}}, "cannot raise END"),
        ({"age": 50, "aging": {"STR": 5}}, "STR below 1"),
        ({"traits": {"Quiet": 4, "Cocky": 3}}, "at least 3 traits"),
        ({"traits": {"Quiet": 5, "Cocky": 1, "Impish": 1}}, "Quiet has 5"),
        ({"traits": {"Quiet": 3, "Cocky": 2, "Impish": 1}}, "add up to 6"),
        ({"maneuvers": moves(4)}, "3 maneuvers, not 4"),
        ({"maneuvers": moves(2) + moves(1)}, "twice"),
    ],
)
def test_a_character_that_breaks_a_rule_is_refused_with_the_cause(changes, cause):
    with pytest.raises(Refusal, match=cause):
        judge(GISTEN | changes)


def test_the_command_reads_templates_from_csv_and_xlsx(tmp_path, capsys):
    (book := tmp_path / "BOOK.XLSX").write_bytes(as_xlsx(rules_from(*SAMPLE.splitlines()[1:])))
    for path in (CASES / "templates.csv", book):
        assert main(["check", str(path)]) == 0
        assert json.loads(capsys.readouterr().out) == {"templates": case("templates")}


def test_the_command_names_a_slip_in_a_spreadsheet(tmp_path, capsys):
    (path := tmp_path / "book.csv").write_text(SAMPLE.replace("Slight", "Sleight"))
    assert main(["check", str(path)]) == 1
    assert capsys.readouterr() == ("", "Row 2, column Skills: no skill 'Sleight'; did you mean 'Slight'?\n")
