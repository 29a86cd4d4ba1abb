import json

import pytest

from volant.cli import main

KEYS = ["starpool", "starworm", "starnova", "starperc", "2d6", "step-dice", "action-deck"]


def odds(capsys, line):
    assert main(["odds", *line.split()]) == 0
    return json.loads(capsys.readouterr().out)


@pytest.mark.parametrize("mechanic", KEYS)
def test_success_is_the_chance_of_a_success_or_better_even_unskilled(capsys, mechanic):
    report = odds(capsys, f"{mechanic} --rank 0 --attribute 10")
    grades = report["grades"]
    assert 0 < report["success"] == pytest.approx(grades["success"] + grades["critical-success"])
    assert sum(grades.values()) == pytest.approx(1)


def test_modifiers_count_and_the_odds_are_exact(capsys):
    report = odds(capsys, "StarPool --rank 2 --attribute 9 --small 2 --large -1")
    assert (report["success"], report["success_exactly"]) == (0.75, "3/4")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("starzero --rank 1 --attribute 8", "There is no mechanic “starzero”"),
        ("starnova --rank 1000000 --attribute 8", "A rank runs from 0 to 30"),
        ("starpool --rank -1 --attribute 8", "A rank runs from 0 to 30"),
        ("starpool --rank 1 --attribute 0", "An attribute runs from 1 to 15"),
        ("starpool --rank one --attribute 8", "--rank must be a whole number"),
        ("2d6 --rank 1 --attribute 8 --small 99", "Small modifiers runs from -10 to 10"),
    ],
)
def test_an_absurd_value_gets_one_sentence(capsys, line, cause):
    assert main(["odds", *line.split()]) == 1
    printed = capsys.readouterr()
    assert cause in printed.err
    assert (printed.out, printed.err.count("\n")) == ("", 1)
