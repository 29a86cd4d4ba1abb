"""What any game is given for its one line in `HOSTS`."""

import json

import pytest

from cards.models import Cast, Sitter
from cards.services.live import rewinding
from cards.services.live.host import HOSTS
from cards.services.live.moving import post_move
from cards.services.live.showing import snapshot, state_of, turn_of
from chargen.rules.dice.mechanics import MECHANICS
from chargen.rules.refusal import Refusal
from chargen.services.play.decks import deck_of
from tests.cards.duel import open_duel
from volant.transfer.campaigns import export_campaign, import_campaign

LUNGE = {"do": "lunge", "seat": "left"}


@pytest.fixture(autouse=True)
def duelling(monkeypatch):
    # The routes are read once, and the duel has none.
    import volant.urls  # noqa: F401

    monkeypatch.setitem(HOSTS, "duel", "tests.cards.duel.HOST")


@pytest.fixture
def hero(ada):
    return ada.rolls()


@pytest.fixture
def cast(ada, hero):
    return Cast(dict.fromkeys(("left", "right"), Sitter(ada.player.id, "Ada")), {"left": hero.id})


def play(person, match, **move):
    match.refresh_from_db()
    post_move(match, person.player, turn_of(match, state_of(match)), move)
    match.refresh_from_db()


def rewind(gm, match, version):
    match.refresh_from_db()
    rewinding.rewind(match, gm, version, match.version)
    match.refresh_from_db()


def test_each_seat_and_the_gm_have_panels_and_a_sealed_pick_is_in_no_file(campaign, gm, ada, cast):
    match = open_duel(campaign, cast)
    play(ada, match, do="seal", seat="left", word="wingover")
    assert b"wingover" not in export_campaign(campaign, for_gm=True)
    play(ada, match, do="seal", seat="right", word="dive")
    assert b"wingover" in export_campaign(campaign, for_gm=True)
    frame = snapshot(match)
    assert frame.panels_for(ada.player.id) == {"board": "", "word-left": "wingover", "word-right": "dive"}
    assert frame.panels_for(gm.player.id, is_gm=True) == {"board": "", "steering": "2 picked"}


@pytest.mark.parametrize("mechanic", [each.ABOUT for each in MECHANICS], ids=lambda about: about.key)
def test_a_roll_replays_in_a_copy_and_a_rewind_returns_what_it_spent(campaign, ada, hero, cast, mechanic):
    match = open_duel(campaign, cast, mechanic.key)
    form = {"turn": "0.0", "move": json.dumps(LUNGE), "traits": hero.traits[0][0]}
    assert "To hit" in ada.get("wager", match.id, **form).text
    ada.does("wager-roll", match.id, **form)
    greta = import_campaign(export_campaign(campaign, for_gm=True))
    copy, twin = greta.campaign.matches.get(), greta.campaign.characters.get()
    assert state_of(copy) == state_of(campaign.matches.get())
    assert (twin.spent_traits.count(), len(deck_of(twin).drawn)) == (1, mechanic.has_deck)
    rewind(greta, copy, 1)
    assert (twin.spent_traits.count(), deck_of(twin).drawn, copy.over) == (0, [], False)


def test_real_dice_are_read_and_nothing_else_is_taken_on_trust(campaign, ada, cast):
    match = open_duel(campaign, cast)
    for effort, refusal in (({"traits": ["Invented"]}, "no trait"), ({"entered": "3"}, "another d20")):
        with pytest.raises(Refusal, match=refusal):
            play(ada, match, **LUNGE, effort=effort)
    play(ada, match, **LUNGE, effort={"entered": "7 9", "edges": 20})
    assert state_of(match).reading == "1 of 2 dice under 8"


def test_a_file_whose_dice_do_not_fit_is_refused(campaign, ada, cast):
    play(ada, open_duel(campaign, cast), **LUNGE, faces=[1, 1, 1])
    document = json.loads(export_campaign(campaign, for_gm=True))
    assert len(document["games"][0]["moves"][0]["faces"]) == 2
    document["games"][0]["moves"][0]["faces"] = [21, 1]
    with pytest.raises(Refusal, match=r"games\[0\]: The dice"):
        import_campaign(json.dumps(document).encode())


def test_a_game_takes_the_result_of_one_that_it_opened_and_rewinds_run_both_ways(
    campaign, gm, ada, hero, cast
):
    match = open_duel(campaign, cast)
    for seat in cast.seats:
        play(ada, match, do="seal", seat=seat, word="dive")
    child = campaign.matches.last()
    for _ in range(2):
        assert not campaign.matches.filter(over=True)
        play(ada, child, **LUNGE, effort={"traits": [hero.traits[0][0]]})
        match.refresh_from_db()
        assert state_of(match).reading == state_of(child).reading != ""
        rewind(gm.player, child, 1)
    play(ada, child, **LUNGE, effort={"traits": [hero.traits[0][0]]})

    greta = import_campaign(export_campaign(campaign, for_gm=True))
    rewind(greta, greta.campaign.matches.first(), 2)
    assert greta.campaign.matches.count() == 1
    assert not greta.campaign.characters.get().spent_traits.exists()
