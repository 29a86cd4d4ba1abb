from collections import Counter
from fractions import Fraction
from itertools import product
from math import sqrt
from random import Random

import pytest

from chargen.rules.dice import action_deck, ladder, starnova, starperc, starpool, starworm, step_dice
from chargen.rules.dice.check import Check
from chargen.rules.dice.deck import RESULTS, USUAL_PILE, check_deck, deck
from chargen.rules.dice.mechanics import MECHANICS, read_entered, roll
from chargen.rules.dice.outcome import Grade
from chargen.rules.dice.stakes import buy, named_stakes
from chargen.rules.dice.totals import MOST_EXPLOSIONS
from chargen.rules.refusal import Refusal

each_mechanic = pytest.mark.parametrize("mechanic", MECHANICS, ids=lambda mechanic: mechanic.ABOUT.key)
CHECKS = [
    Check(0, 5),
    Check(1, 8),
    Check(2, 7, small=-3, large=-1),
    Check(3, 11, small=-6, edges=2, trait_points=1, pile=USUAL_PILE[3:14]),
    Check(0, 14, large=2, trait_points=2),
]
EXTREMES = [
    Check(rank, attribute, small, large, *helps)
    for rank, attribute, small, large, helps in product(
        (0, 30), (1, 15), (-10, 10), (-5, 5), [(0, 0), (20, 7)]
    )
]


def chance(mechanic, *figures, **modifiers):
    return mechanic.odds(Check(*figures, **modifiers)).success_or_better


class Loaded(Random):
    def randint(self, least, most):
        return most


@each_mechanic
def test_rolls_fall_as_the_odds_say(mechanic):
    rng, times = Random(7), 4000
    for check in CHECKS:
        seen = Counter(roll(mechanic, check, rng).grade for _ in range(times))
        for grade, expected in mechanic.odds(check).by_grade.items():
            assert abs(seen[grade] - times * expected) <= 4 * sqrt(times * expected * (1 - expected))


@each_mechanic
def test_entering_the_dice_that_were_rolled_gives_the_same_outcome(mechanic):
    rng = Random(3)
    for check in CHECKS * 40:
        rolled = roll(mechanic, check, rng)
        typed = rolled.card.title if rolled.card else ", ".join(str(die.face) for die in rolled.dice)
        entered = read_entered(mechanic, check, f" {typed.upper()} ")
        assert (entered.grade, entered.successes) == (rolled.grade, rolled.successes)
        assert (entered.dice, entered.reading) == (rolled.dice, rolled.reading)


@each_mechanic
def test_the_most_extreme_checks_have_odds_and_outcomes(mechanic):
    for check in EXTREMES:
        odds, outcome = mechanic.odds(check).by_grade, roll(mechanic, check, Random(1))
        assert sum(odds.values()) == 1 and min(odds.values()) >= 0
        assert odds[outcome.grade] > 0
        assert outcome.grade.succeeded == (outcome.successes > 0)


@each_mechanic
@pytest.mark.parametrize("help", ["rank", "attribute", "small", "large", "edges", "trait_points"])
def test_more_help_never_hurts_and_enough_of_it_helps(mechanic, help):
    chances = [chance(mechanic, **{"rank": 1, "attribute": 5, help: amount}) for amount in range(1, 6)]
    assert chances == sorted(chances)
    most = {"attribute": 15}.get(help, 5)
    assert chance(mechanic, **{"rank": 1, "attribute": 5, help: most}) > chance(mechanic, 1, 5)


@each_mechanic
def test_rank_one_and_an_average_attribute_succeed_about_half_the_time(mechanic):
    assert 0.4 < chance(mechanic, 1, 7) < 0.6


def test_the_worked_example_of_the_2d6_ladder():
    difficult_with_a_penalty = Check(rank=2, attribute=7, small=-6, large=1)
    outcome = read_entered(ladder, difficult_with_a_penalty, "5 6")
    assert outcome.grade is Grade.SUCCESS
    assert outcome.reading == "11 + 9 makes 20, with 17 needed: Difficult with a penalty of 6"


def test_an_ordinary_2d6_check_is_formidable_and_five_harder_unskilled():
    assert chance(ladder, 2, 7) == Fraction(26, 36)
    assert chance(ladder, 0, 10) == Fraction(6, 36)
    assert [ladder.aim(Check(1, 7, large=large)) for large in (2, 1, 0, -1)] == [
        "2d6 + 8: 7 needed, Routine",
        "2d6 + 8: 11 needed, Difficult",
        "2d6 + 8: 15 needed, Formidable",
        "2d6 + 8: 19 needed, Epic",
    ]


@pytest.mark.parametrize("mechanic", [starpool, starworm])
def test_a_pool_has_a_die_more_than_the_rank_and_each_must_be_under_the_attribute(mechanic):
    assert read_entered(mechanic, Check(2, 9), "8 9 10").successes == 1
    assert chance(mechanic, 2, 9) == 1 - Fraction(12, 20) ** 3
    assert chance(mechanic, 2, 9, small=1, large=-1) == 1 - Fraction(11, 20) ** 2
    assert chance(mechanic, 5, 1) == chance(mechanic, 0, 15, large=-1) == 0


def test_starpool_odds_match_a_count_of_every_roll():
    check = Check(2, 6)
    rolls = product(map(str, range(1, 21)), repeat=3)
    seen = Counter(read_entered(starpool, check, " ".join(faces)).grade for faces in rolls)
    assert starpool.odds(check).by_grade == {grade: Fraction(seen[grade], 8000) for grade in Grade}


def test_starnova_needs_a_total_over_nine_and_all_ones_is_a_botch():
    assert read_entered(starnova, Check(1, 1), "5 4").grade is Grade.FAILURE
    assert read_entered(starnova, Check(1, 1), "6 1 3").grade is Grade.SUCCESS
    assert read_entered(starnova, Check(1, 1, edges=1), "5 4").grade is Grade.SUCCESS
    assert read_entered(starnova, Check(1, 1, trait_points=1), "5 4").grade is Grade.SUCCESS
    assert read_entered(starnova, Check(1, 15, small=10), "1 1").grade is Grade.CRITICAL_FAILURE
    assert starnova.odds(Check(2, 15, small=10)).critical_failure == Fraction(1, 216)
    assert read_entered(starnova, Check(1, 1), "6 6 1 1").grade is Grade.CRITICAL_SUCCESS
    assert starnova.odds(Check(1, 1)).critical_success == 1 - Fraction(35, 36) ** 2
    assert chance(starnova, 0, 1) == Fraction(1, 6) * Fraction(3, 6)


@pytest.mark.parametrize(
    ("rank", "attribute", "figure"),
    [(1, 8, 45), (3, 8, 55), (1, 9, 50), (1, 10, 50), (1, 11, 55), (1, 13, 60), (2, 15, 70), (0, 12, 12)],
)
def test_starperc_succeeds_at_or_under_its_figure(rank, attribute, figure):
    assert chance(starperc, rank, attribute) == Fraction(figure, 100)
    assert read_entered(starperc, Check(rank, attribute), str(figure)).grade is Grade.SUCCESS
    assert read_entered(starperc, Check(rank, attribute), str(figure + 1)).grade is Grade.FAILURE


def test_double_zero_is_a_hundred():
    assert read_entered(starperc, Check(1, 8), "00").grade is Grade.CRITICAL_FAILURE


def test_step_dice_grow_with_the_attribute_and_with_shifts():
    def sides(*figures, **modifiers):
        return roll(step_dice, Check(*figures, **modifiers), Random(1)).dice[0].sides

    assert [sides(1, attribute) for attribute in (1, 4, 7, 10, 15)] == [4, 6, 8, 10, 12]
    assert [sides(1, 7, large=shift) for shift in (-5, -1, 1, 5)] == [4, 6, 10, 12]


def test_ten_above_the_target_is_critical_and_a_bonus_die_never_explodes():
    assert read_entered(step_dice, Check(1, 7), "8 6").grade is Grade.SUCCESS
    assert read_entered(step_dice, Check(1, 7), "8 7").grade is Grade.CRITICAL_SUCCESS
    assert len(read_entered(step_dice, Check(1, 7, trait_points=1), "3 4").dice) == 2


@pytest.mark.parametrize("mechanic", [starnova, step_dice])
def test_exploding_dice_are_bounded(mechanic):
    assert len(roll(mechanic, Check(0, 7), Loaded()).dice) == MOST_EXPLOSIONS + 1


@pytest.mark.parametrize(
    ("typed", "sentence"),
    [
        ("6 2", "You entered 2 dice, and this roll needs another d6."),
        ("1 2 3", "This roll takes 2 dice, and you entered 3."),
        ("7 1", "A d6 shows 1 to 6, and cannot show “7”."),
        ("0 1", "A d6 shows 1 to 6, and cannot show “0”."),
        ("3 -2", "A d6 shows 1 to 6, and cannot show “-2”."),
    ],
)
def test_dice_that_cannot_have_been_rolled_are_refused(typed, sentence):
    with pytest.raises(Refusal, match=sentence):
        read_entered(starnova, Check(1, 7), typed)


def test_an_action_deck_has_eighteen_cards_and_its_odds_follow_what_is_left():
    cards = deck(["OK"] * 5 + ["Catastrophic"], "Lucky", "Vertigo")
    assert Counter(card.title for card in cards) == Counter(
        [*RESULTS, *["OK"] * 5, "Catastrophic", "Lucky", "Vertigo"]
    ) + Counter(["Failure", "Success", "Unintended Consequences", "Deadlock"])
    assert chance(action_deck, 1, 7, pile=cards) == Fraction(11, 18)
    assert chance(action_deck, 1, 7, pile=cards[2:5]) == Fraction(2, 3)
    with pytest.raises(Refusal, match="No card called “deadlock” is left"):
        read_entered(action_deck, Check(1, 7, pile=cards[2:5]), "Deadlock")


def test_a_deck_cannot_be_stacked_or_hold_two_kinds_of_card_under_one_name():
    check_deck(["OK"] * 5 + ["Catastrophic"], "Lucky", "Vertigo")
    with pytest.raises(Refusal, match="may be worth 15 in all, and these are worth 18"):
        check_deck(["OK"] * 6, "Lucky", "Vertigo")
    with pytest.raises(Refusal, match="already has a card called good"):
        check_deck(RESULTS, "Lucky", "good")


def test_a_danger_happens_unless_bought_off_and_an_opportunity_only_if_bought():
    stakes = named_stakes(["Seen", "Hurt"], ["The key", "The map"])
    assert [stake.text for stake in buy(stakes, [0, 3], successes=2) if stake.happens] == ["Hurt", "The map"]
    with pytest.raises(Refusal, match="you chose 2, and have 1 success"):
        buy(stakes, [0, 3], successes=1)
