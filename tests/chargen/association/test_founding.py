from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import httpx
import pytest

from chargen.content.associations import tables
from chargen.services.association.charter import association_of, progress
from chargen.services.association.ledger import books_of
from chargen.views.access import COOKIE


def at_once(site, *posts):
    """Each `(person, route, form)` is sent to the real server from a thread of its own."""
    start, csrf = Barrier(len(posts)), "t" * 32

    def send(person, route, form):
        headers = {"HX-Request": "true", "X-CSRFToken": csrf}
        cookies = {COOKIE: person.token, "csrftoken": csrf}
        with httpx.Client(base_url=site, headers=headers, cookies=cookies, trust_env=False) as http:
            start.wait()
            return http.post(person.url(route), data=form, timeout=30)

    with ThreadPoolExecutor(len(posts)) as threads:
        return list(threads.map(send, *zip(*posts, strict=True)))


def test_two_people_edit_different_fields_at_once_and_both_edits_stay(site, ada, bo, campaign):
    for turn in range(8):
        name, purpose = f"Name {turn}", f"Purpose {turn}"
        at_once(site, (ada, "write-charter", {"name": name}), (bo, "write-charter", {"purpose": purpose}))
        association = association_of(campaign)
        assert (association.name, association.purpose) == (name, purpose)


def test_when_both_spend_the_last_capital_at_once_one_is_refused_with_the_reason(site, gm, ada, bo, balance):
    gm.does("choose-capital", capital=50)
    for _ in range(8):
        answers = at_once(
            site, (ada, "buy-asset", {"key": "light-warship"}), (bo, "buy-asset", {"key": "owls"})
        )
        bought, refused = sorted(answers, key=lambda answer: answer.status_code)
        assert (bought.status_code, refused.status_code) == (204, 422)
        assert (balance(), refused.json()["sentence"]) in [
            (5, "Flight of owls costs 40 crowns, and the association has only 5 left."),
            (10, "Light warship costs 45 crowns, and the association has only 10 left."),
        ]
        gm.does("give-back", gm.campaign.assets.last().id)


def test_the_charter_is_rolled_or_written(ada, campaign):
    for field in ("name", "kind", "purpose"):
        ada.does("roll-charter", field=field)
    assert ada.is_refused("roll-charter", field="home") == "The nation has no places yet, so write a home."
    ada.does("write-charter", home="  A   barge ")
    association = association_of(campaign)
    assert association.name in tables().names and association.kind in tables().kinds
    assert association.purpose in tables().purposes and association.home == "A barge"


def test_an_over_long_name_is_refused_beside_its_field(ada):
    assert ada.post("write-charter", name="x" * 81).json() == {
        "sentence": "The name can have 80 characters at most, and has 81.",
        "field": "name",
    }


def test_capital_comes_first_and_is_rolled_from_the_table(ada, balance):
    assert ada.is_refused("buy-asset", key="trainee") == "Roll or choose the capital first."
    for _ in range(3):
        ada.does("roll-capital")
        assert balance() in [level.capital for level in tables().levels]
    assert "on a d20 by" in ada.get("association").text


def test_capital_can_change_but_not_below_what_is_spent(ada, skiff, balance):
    assert "less than the 15 crowns already spent" in ada.is_refused("choose-capital", capital=14)
    ada.does("choose-capital", capital=15)
    assert balance() == 0
    assert ada.is_refused("buy-asset", key="trainee").endswith("has nothing left.")


def test_ships_come_with_names_of_their_own_and_can_be_renamed(gm, ada, campaign):
    gm.does("choose-capital", capital=500)
    for _ in range(20):
        ada.does("buy-asset", key="pumice-skiff")
    assert len({ship.title for ship in campaign.assets.all()} - {""}) == 20
    ada.does("name-asset", campaign.assets.first().id, title="Gull")
    assert str(campaign.assets.first()) == "Gull (Pumice skiff)"


def test_a_purchase_is_given_back_once_by_its_buyer_or_the_gm(gm, ada, bo, skiff, balance):
    assert bo.is_refused("give-back", skiff.id) == "Only Ada, who bought it, or the GM can give that back."
    ada.does("give-back", skiff.id)
    assert "no longer has" in gm.is_refused("give-back", skiff.id)
    assert balance() == 100


def test_the_chart_shows_where_it_went_and_who_spent_it(ada, bo, skiff):
    bo.does("buy-asset", key="owls")
    bo.does("buy-asset", key="courier")
    chart = ada.get("association").context["chart"]
    assert [(each.label, each.start, each.length) for each in chart.slices] == [
        ("Ships", 0, 40),
        ("Birds and bats", 40, 40),
    ]
    assert [(each.player.name, each.amount) for each in chart.spenders] == [("Bo", 65), ("Ada", 15)]


def test_the_gm_decides_who_may_edit(gm, ada, bo, funded):
    gm.does("association-editors", open_to_all="false", editors=[ada.player.id])
    ada.does("buy-asset", key="trainee")
    gm.does("write-charter", name="Ours")
    assert bo.post("write-charter", name="Mine").json() == {
        "sentence": "The GM has not let you edit the association.",
        "field": "name",
    }
    assert "not let you" in bo.is_refused("buy-asset", key="trainee")
    assert "no longer has a seat" in gm.is_refused("association-editors", editors=["0"])
    gm.does("association-editors", open_to_all="true")
    bo.does("buy-asset", key="trainee")


@pytest.mark.parametrize("who", ["ada", "gm"])
def test_the_lock_holds_everyone_until_the_gm_unlocks(request, who, gm, skiff):
    person, before = request.getfixturevalue(who), books_of(gm.campaign)
    gm.does("lock-association", locked="on")
    for sentence in (
        person.is_refused("write-charter", name="Late"),
        person.is_refused("roll-charter", field="name"),
        person.is_refused("roll-capital"),
        person.is_refused("buy-asset", key="trainee"),
        person.is_refused("give-back", skiff.id),
        person.is_refused("name-asset", skiff.id, title="Late"),
    ):
        assert sentence.startswith("The association is locked")
    assert books_of(gm.campaign) == before
    gm.does("lock-association")
    person.does("give-back", skiff.id)


def test_progress_tells_how_far_it_is(gm, campaign):
    assert progress(campaign) == (False, "Not begun.")
    gm.does("write-charter", name="Kites")
    assert progress(campaign) == (False, "Kites has no capital yet.")
    gm.does("choose-capital", capital=100)
    gm.does("buy-asset", key="owls")
    assert progress(campaign) == (False, "Kites has 1 asset, and 60 crowns left to spend.")
    gm.does("lock-association", locked="on")
    assert progress(campaign) == (True, "Kites has 1 asset, and 60 crowns in the treasury.")
