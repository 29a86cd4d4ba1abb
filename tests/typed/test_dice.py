import pytest

from chargen.rules.dice.check import Check
from chargen.rules.dice.mechanics import mechanic_named, read_entered
from chargen.rules.refusal import Refusal


def faces(mechanic, typed):
    return [die.face for die in read_entered(mechanic_named(mechanic), Check(2, 9), typed).dice]


@pytest.mark.parametrize(
    ("roll", "ways"),
    [
        (
            45,
            ["45", "40 5", "5 40", "4 5", "40+5", "40, 05", "40/5", "45%", "d100: 45", "４０　５", "40+5=45"],
        ),
        (5, ["05", "00 5", "5 00", "0 5"]),
        (40, ["40 0", "0 40", "4 0"]),
        (100, ["100", "00", "00 0", "0 0"]),
    ],
)
def test_percentile_dice_are_read_as_one_roll_or_as_a_pair(roll, ways):
    assert {typed: faces("starperc", typed) for typed in ways} == {typed: [roll] for typed in ways}


@pytest.mark.parametrize("typed", ["45 5", "40 50", "40 10", "5 10"])
def test_two_numbers_that_are_no_plain_pair_are_refused(typed):
    with pytest.raises(Refusal, match="not a pair of percentile dice"):
        faces("starperc", typed)


@pytest.mark.parametrize(
    "typed",
    ["3, 16 and 2.", "3-16-2", "3 – 16 – 2", "[3, 16, 2]", "3.16.2", "3d20 (3, 16, 2) = 21", "٣ ١٦ ٢"],
)
def test_faces_are_read_whatever_stands_between_them(typed):
    assert faces("starpool", typed) == [3, 16, 2]


@pytest.mark.parametrize("typed", ["3 16 -2", "3.5 16", "3162"])
def test_a_sign_or_a_fraction_is_no_face(typed):
    with pytest.raises(Refusal, match="cannot show"):
        faces("starpool", typed)


@pytest.mark.parametrize(("typed", "title"), [("Sacré bleu", "Sacre Bleu!"), ("just-missed.", "Just Missed")])
def test_a_card_is_known_by_its_words(typed, title):
    assert read_entered(mechanic_named("action-deck"), Check(2, 9), typed).card.title == title
