import pytest

from chargen.rules.refusal import Refusal
from chargen.services.association import assets, ledger
from chargen.services.calendar.clock import story_date, story_day
from chargen.services.calendar.passing import foresee, pass_days, turn_back
from chargen.services.play.nights import play_of


def balance(campaign):
    return ledger.books_of(campaign).balance


def test_a_month_enters_what_it_previewed_and_is_turned_back_whole(gm, campaign, company):
    told = "The association pays 6 crowns in upkeep and takes 2 crowns in income, which leaves 96 crowns."
    assert foresee(campaign, 30)[0].text == told
    assert (story_date(campaign), balance(campaign)) == ("1 Thaw, year 412", 100)

    month = pass_days(gm.player, 30)
    assert (story_date(campaign), balance(campaign), play_of(campaign).day) == ("1 Nesting, year 412", 96, 31)
    assert month.brought[0].text == told
    last = campaign.entries.last()
    assert (last.text, last.amount, last.story_date) == ("Upkeep for Thaw", -6, "1 Nesting, year 412")

    turn_back(gm.player, month)
    assert (story_day(campaign), balance(campaign), play_of(campaign).day) == (0, 100, 1)
    with pytest.raises(Refusal, match="already been turned back"):
        turn_back(gm.player, month)


def test_upkeep_falls_on_each_first_however_the_days_are_cut(gm, campaign, company):
    after = [(pass_days(gm.player, days), balance(campaign))[1] for days in (7, 22, 1, 1, 89)]
    assert after == [100, 100, 96, 96, 84]


def test_only_the_latest_step_is_turned_back(gm):
    first, _ = pass_days(gm.player, 1), pass_days(gm.player, 1)
    with pytest.raises(Refusal, match="turn that back first"):
        turn_back(gm.player, first)


def test_an_entry_reversed_at_the_desk_is_not_returned_twice(gm, campaign, company):
    month = pass_days(gm.player, 30)
    ledger.reverse(gm.player, campaign.entries.last())
    turn_back(gm.player, month)
    assert balance(campaign) == 100


def test_a_gift_costs_its_keep_and_upkeep_can_run_into_debt(gm, campaign):
    assets.acquire(gm.player, "castle", "", "", 0, "")
    assert "leaves it 6 crowns in debt" in pass_days(gm.player, 30).brought[0].text
    assert balance(campaign) == -6


@pytest.mark.parametrize(
    ("days", "sentence"), [(0, "only forwards"), (-3, "only forwards"), (721, "At most")]
)
def test_days_out_of_bounds_change_nothing(gm, campaign, days, sentence):
    with pytest.raises(Refusal, match=sentence):
        pass_days(gm.player, days)
    assert story_day(campaign) == 0
