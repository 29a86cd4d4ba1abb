import json
import re
from pathlib import Path
from random import Random

import pytest

from chargen.formats.spreadsheet import judge
from chargen.rules.numbers import Doubt, whole_number
from chargen.services.association.ledger import books_of
from volant.cli import main

READ_AS = {
    1000: [
        "1000",
        "1,000",
        "1 000",
        "1\u00a0000",
        "1\u202f000",
        "1\u2009000",
        "1’000",
        "1'000",
        "１，０００",
    ],
    1_000_000: ["1.000.000", "1,000,000.00", "1.000.000,00", "10,00,000", "1.00E+06", "1_000_000"],
    12: ["12.0", "12,00", "12.", " +12 ", "012", "١٢", "१२", "\u200e12", "'12", "12 years old"],
    80: ["80 crowns", "80 Crowns.", "80cr", "80,-"],
    -3: ["-3", "−3", "–3", "－３", "- 3"],
    0: ["0", "0.000"],
}


@pytest.mark.parametrize(("number", "ways"), READ_AS.items())
def test_a_number_is_read_however_it_is_written(number, ways):
    assert {typed: whole_number(typed) for typed in ways} == dict.fromkeys(ways, number)


def test_what_is_not_plainly_a_whole_number_is_never_guessed_at():
    ways = [
        "",
        "1,5",
        "12.5",
        "1,0000",
        "10 20",
        "1,000,00",
        "5²",
        "½",
        "3 thousand",
        "1-2",
        "+-1",
        "9" * 5000,
    ]
    assert [typed for typed in ways if whole_number(typed) is not None] == []


@pytest.mark.parametrize(("typed", "both"), [("1.000", "1,000 or 1."), ("2.500 crowns", "2,500 or 2.5.")])
def test_a_point_before_three_digits_is_a_doubt(typed, both):
    with pytest.raises(Doubt, match=re.escape(both)):
        whole_number(typed)


def test_every_sum_that_we_print_reads_back():
    rng = Random(1)
    for number in (rng.randrange(-(10**digits), 10**digits) for digits in range(1, 12) for _ in range(20)):
        assert whole_number(f"{number:,} crowns".replace("-", "−")) == number


def test_income_is_entered_as_meant_or_refused_with_the_doubt(gm):
    gm.does("choose-capital", capital="1 000")
    gm.does("record-money", kind="income", text="Salvage", amount="1,000")
    assert "could mean 1,000 or 1" in gm.is_refused(
        "record-money", kind="income", text="Tolls", amount="1.000"
    )
    assert books_of(gm.campaign).balance == 2000


@pytest.mark.parametrize("cost", ["５", "5 points", "5.0", "'5"])
def test_a_cell_reads_numbers_as_a_form_does(cost):
    assert judge(f"Name,Kind,Cost\nSpy,Profession,{cost}".encode(), "a.csv")["templates"][0]["cost"] == 5


def test_a_command_reads_numbers_as_a_form_does(capsys):
    main(["odds", "Star Pool", "--rank", "２", "--attribute", "9.0", "--small", "−1"])
    report = json.loads(capsys.readouterr().out)
    assert (report["rank"], report["attribute"], report["small"]) == (2, 9, -1)


def test_no_field_lets_the_browser_drop_what_is_typed():
    pages = (Path(__file__).parents[2] / "templates").rglob("*.html")
    assert [page.name for page in pages if 'type="number"' in page.read_text("utf-8")] == []
