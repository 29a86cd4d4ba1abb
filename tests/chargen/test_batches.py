import pytest

from tests.tables import Dealt, apprentice

OPTIONS = {
    "name": "Sailors",
    "age": "24",
    "cards": "on",
    "hand_size": "3",
    "redraw": "each-round",
    "keep": "creator",
}


def test_the_designers_troupe_has_his_ages_and_options(gm):
    gm.does("add-troupe")
    assert list(gm.campaign.batches.values_list("name", "age", "cards", "redraw"))[1:] == [
        ("Scroungers", 34, True, "last-card"),
        ("Sailors", 24, True, "none"),
        ("Officers", 50, False, "none"),
    ]
    assert "already here" in gm.is_refused("add-troupe")


def test_a_batch_deals_by_its_own_options_once_two_are_ready(gm, ada):
    gm.does("add-batch", **OPTIONS, jokers="on")
    batch = gm.campaign.batches.last()
    ada.rolls(batch=batch)
    assert "need 2 characters" in gm.is_refused("deal", batch.id)
    gm.does("add-bot", batch.id)
    gm.does("deal", batch.id)
    assert "already been dealt" in gm.is_refused("deal", batch.id)
    page = ada.get("table", batch.id).text
    assert page.count('class="card held') == 3
    assert '"redraw":"each-round","jokers":true,"keep":"creator"' in batch.match.state


@pytest.mark.parametrize(
    ("field", "value", "cause"), [("age", "70", "15 to 61"), ("hand_size", "6", "1 to 5")]
)
def test_a_bad_option_is_named(gm, field, value, cause):
    assert cause in gm.is_refused("add-batch", **OPTIONS | {field: value})


def test_options_are_set_once_dealt_and_a_removed_batch_leaves_its_characters(gm, ada, bo):
    table = Dealt({ada: "2S", bo: "3S"})
    assert "have been dealt" in gm.is_refused("change-batch", table.batch.id, **OPTIONS)
    assert "Finish the table" in gm.is_refused("remove-batch", table.batch.id)
    table.move(gm, "finish")
    gm.does("remove-batch", table.batch.id)
    assert [str(each) for each in gm.get("characters").context["others"]] == ["Ash", "Birch"]


def test_the_home_page_leads_on_and_lets_a_step_be_skipped_and_taken_up(gm, ada):
    def upcoming():
        return next(step.key for step in ada.get("evening").context["steps"] if step.next)

    assert upcoming() == "nation"
    gm.does("skip-step", step="nation", skipped="on")
    gm.does("skip-step", step="association", skipped="on")
    assert upcoming() == "characters"
    ada.rolls()
    assert upcoming() == "printing"
    gm.does("skip-step", step="nation")
    assert upcoming() == "nation"


def test_once_the_cards_are_dealt_the_home_page_no_longer_leads_back_to_the_nation(ada, bo):
    Dealt({ada: "2S", bo: "3S"})
    assert [step.key for step in ada.get("evening").context["steps"] if step.next] == ["characters"]


def test_the_gm_is_asked_before_dealing_without_someone(gm, ada, bo):
    batch = gm.campaign.batches.get()
    apprentice(gm, batch, "Ash")
    apprentice(ada, batch, "Birch")
    assert "Deal without Bo?" in gm.get("table", batch.id).text
    apprentice(bo, batch, "Cedar")
    assert "Deal without" not in gm.get("table", batch.id).text


def test_before_the_deal_the_rooms_screen_shows_how_far_the_evening_has_come(client, gm, ada):
    gm.does("skip-step", step="nation", skipped="on")
    gm.does("skip-step", step="association", skipped="on")
    apprentice(ada, gm.campaign.batches.get(), "Ash")
    assert "0 of 1 character finished" in client.get(f"/screen/{gm.campaign.screen_key}/").text
