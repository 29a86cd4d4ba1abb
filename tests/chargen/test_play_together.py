"""Helping, opposed checks, groups, and striking a roll."""

import pytest

from chargen.models.play import Call
from chargen.rules.cast.veil import Veil
from chargen.rules.dice.check import Check
from chargen.rules.dice.mechanics import MECHANICS
from chargen.rules.dice.together import contest_odds
from chargen.services.play import decks, foraging, nights
from chargen.services.play.checks import traits_of
from chargen.templatetags.dice import percent
from tests.playing import gisten

each_mechanic = pytest.mark.parametrize("key", [each.ABOUT.key for each in MECHANICS])
# Real dice for Fake 1 on CHAR 10, or a stranger's rank 1 on 10: an ordinary success, and an ordinary failure.
GOOD, BAD = (
    dict(zip((each.ABOUT.key for each in MECHANICS), faces, strict=True))
    for faces in (
        ("5 15", "5 15", "4 4", "45", "2 3", "6", "Success"),
        ("15 15", "15 15", "1 2", "90", "1 2", "2", "Failure"),
    )
)


@pytest.fixture
def ash(ada):
    return gisten(ada, "Ash")


@pytest.fixture
def birch(bo):
    return gisten(bo, "Birch")


def answer(person, character, **form):
    person.does("roll-check", character.id, call=character.calls.get().id, **form)
    return person.campaign.rolls.first()


def verdicts(campaign):
    return {roll.who: roll.verdict for roll in campaign.rolls.filter(struck=False)}


def oppose(gm, *characters, **form):
    guard = {"who": "Guard", "rank": 1, "attribute": 10, "rival_skill": "Fake"}
    ids = [each.id for each in characters]
    return gm.post("call-for-check", characters=ids, skill="Fake", way="opposed", **guard | form)


@each_mechanic
def test_help_goes_into_the_next_check_and_no_other(campaign, ada, bo, ash, birch, key):
    nights.switch_mechanic(campaign, key)
    alone = ada.get("check-odds", ash.id, skill="Fake").context["odds"]
    (offer,) = bo.get("check-odds", birch.id, skill="Fake", helps=ash.id).context["prospects"]
    assert offer.chances[0][1] == alone.success_or_better < offer.chances[1][1]
    bo.does("roll-check", birch.id, skill="Fake", helps=ash.id, entered=GOOD[key])
    assert verdicts(campaign) == {"Birch": "Helps Ash: Small +2"}
    assert "already helped" in bo.is_refused("roll-check", birch.id, skill="Fake", helps=ash.id)
    helped = ada.get("check-odds", ash.id, skill="Fake").context["odds"]
    assert helped == nights.mechanic_of(campaign).odds(Check(1, 10, small=2))
    for _ in range(2):
        ada.does("roll-check", ash.id, skill="Fake")
    assert ["Birch’s help: Small +2" in roll.terms for roll in ash.rolls.all()] == [False, True]


def test_help_is_for_a_companion_in_the_open_and_lapses_with_the_night(gm, ada, bo, ash, birch):
    assert "Only another" in ada.is_refused("roll-check", ash.id, skill="Fake", helps=ash.id)
    assert "in the open" in gm.is_refused("roll-check", ash.id, skill="Fake", helps=birch.id, secret="on")
    bo.does("roll-check", birch.id, skill="Fake", helps=ash.id, entered="19 19")
    gm.does("roll-check", ash.id, skill="Fake", secret="on")
    assert "Hinders Ash: Small −1" in ada.get("check-odds", ash.id, skill="Fake").text
    gm.does("start-night", after=1)
    assert "Hinders" not in ada.get("check-odds", ash.id, skill="Fake").text


@each_mechanic
def test_each_contender_is_held_against_the_one_rival(campaign, gm, ada, bo, ash, birch, key):
    nights.switch_mechanic(campaign, key)
    assert oppose(gm, ash, birch, entered=BAD[key]).status_code == 204
    assert verdicts(campaign) == {"Guard": "Against Ash and Birch, yet to roll"}
    shown = ada.get("check-odds", ash.id, call=ash.calls.get().id).context
    assert dict(shown["prospects"][0].chances)["Win"] == shown["odds"].success_or_better
    answer(ada, ash, entered=GOOD[key])
    answer(bo, birch, entered=BAD[key])
    assert verdicts(campaign) == {
        "Guard": "Loses to Ash, 0 to 1 · Ties with Birch, 0 all",
        "Ash": "Beats Guard, 1 to 0",
        "Birch": "Ties with Guard, 0 all",
    }


def test_two_players_oppose_each_other_and_the_gm_sees_the_odds_first(campaign, gm, ada, bo, ash, birch):
    spread = nights.mechanic_of(campaign).spread
    odds = contest_odds(spread(Check(1, 10)), spread(Check(2, 11)))
    sides = {"rival": birch.id, "rival_skill": "Athletics"}
    page = gm.get("asking-odds", characters=ash.id, skill="Fake", way="opposed", **sides)
    assert all(percent(chance) in page.text for chance in (odds.win, odds.tie, odds.lose))
    assert "both sides" in oppose(gm, ash, birch, **sides).json()["sentence"]
    assert "own dice" in oppose(gm, ash, entered="1 2 3", **sides).json()["sentence"]
    assert not Call.objects.exists()
    oppose(gm, ash, **sides)
    assert percent(odds.lose) in bo.get("check-form", birch.id, call=birch.calls.get().id).text
    assert answer(ada, ash, entered="5 15").verdict == "Against Birch, yet to roll"
    assert answer(bo, birch, entered="2 3 15").verdict == "Beats Ash, 2 to 1"


@pytest.mark.parametrize("hidden", [False, True])
def test_a_secret_rival_gives_away_neither_name_nor_odds_nor_result(campaign, gm, ada, ash, hidden):
    spy = gisten(gm, "Guard")
    campaign.characters.filter(pk=spy.pk).update(npc=True, owner=None, veil=Veil.HIDDEN)
    oppose(gm, ash, entered="15 15", **({"rival": spy.id} if hidden else {"secret": "on"}))
    form = ada.get("check-form", ash.id, call=ash.calls.get().id)
    assert not form.context["prospects"]
    answer(ada, ash, entered="5 15")
    assert verdicts(campaign) == {"Ash": "Opposed in secret", "Guard": "Loses to Ash, 0 to 1"}
    assert not any("Guard" in page.text for page in (form, ada.get("dice"), ada.get("download-campaign")))


@each_mechanic
def test_a_group_succeeds_with_half(campaign, gm, ada, bo, ash, birch, key):
    nights.switch_mechanic(campaign, key)
    assert "at least two" in gm.is_refused("call-for-check", characters=[ash.id], skill="Fake", way="group")
    gm.does("call-for-check", characters=[ash.id, birch.id], skill="Fake", way="group")
    shown = ada.get("check-odds", ash.id, call=ash.calls.get().id).context
    assert shown["prospects"][0].chances[0][1] == 1 - (1 - shown["odds"].success_or_better) ** 2
    assert "more to roll" in answer(ada, ash, entered=BAD[key]).verdict
    saving = answer(bo, birch, entered=GOOD[key])
    assert set(verdicts(campaign).values()) == {"The group succeeds: 1 of 2 made it"}
    gm.does("strike-roll", saving.id)
    assert "more to roll" in verdicts(campaign)["Ash"]
    gm.does("withdraw-call", birch.calls.get().id)
    assert verdicts(campaign) == {"Ash": "The group fails: 0 of 1 made it"}


def test_striking_returns_points_card_help_and_call_once(campaign, gm, ada, bo, ash, birch):
    nights.switch_mechanic(campaign, "action-deck")
    ada.does("roll-check", ash.id, skill="Fake", traits=["Quiet"], entered="Bad")
    bo.does("roll-check", birch.id, skill="Fake", helps=ash.id, entered="Success")
    gm.does("call-for-check", characters=[ash.id], skill="Sneak", small=-2, reason="The gate")

    def state():
        calls = list(ash.calls.values_list("skill", "small", "reason"))
        return traits_of(ash), decks.deck_of(ash).drawn, calls, len(ada.get("play", ash.id).context["help"])

    before = state()
    mistake = answer(ada, ash, traits=["Quiet", "Cocky"], entered="Sacre Bleu")
    assert all(now != then for now, then in zip(state(), before, strict=True))
    assert campaign.nights.get().happenings.exists()
    assert ada.is_refused("strike-roll", mistake.id) == "Only the GM can do that."
    asked = gm.client.post(
        gm.url("strike-roll", mistake.id), headers={"HX-Request": "true", "Volant-Intent": "a"}
    )
    assert "gets back 2 trait points" in asked.json()["sentence"]
    gm.does("strike-roll", mistake.id)
    assert "already" in gm.is_refused("strike-roll", mistake.id)
    assert state() == before
    assert not campaign.nights.get().happenings.exists()
    assert "Struck by the GM" in bo.get("dice").text


def test_striking_an_old_roll_takes_nothing_that_a_later_one_spent(campaign, gm, ada, ash):
    nights.switch_mechanic(campaign, "action-deck")
    ada.does("roll-check", ash.id, skill="Fake", traits=["Cocky"], entered="Deadlock")
    old = campaign.rolls.get()
    gm.does("start-night", after=1)
    ada.does("reshuffle-deck", ash.id)
    ada.does("roll-check", ash.id, skill="Fake", traits=["Cocky"], entered="Deadlock")
    gm.does("strike-roll", old.id)
    assert (ash.spent_traits.count(), len(decks.deck_of(ash).drawn)) == (1, 1)


def test_striking_a_forage_takes_back_its_finds_and_the_day(campaign, gm, ada, ash):
    for day, place in enumerate(("The mews", "The cliffs"), 1):
        ada.does("forage", ash.id, place=place, large=2, entered="2 3 4")
        ada.does("gather-ingredient", ash.id, name="Fire Flower")
        if day == 1:
            nights.start_day(campaign, day)
    ada.does("gather-ingredient", ash.id, name="Brain Fruit")
    gm.does("strike-roll", campaign.rolls.first().id)
    assert dict(ash.satchel.values_list("name", "count")) == {"Fire Flower": 1, "Brain Fruit": 0}
    assert (foraging.forage_of(ash).place, foraging.forage_of(ash).points) == ("The mews", 2)
    ada.does("forage", ash.id, place="The cliffs")


def test_striking_the_rival_calls_the_contest_off_and_a_move_cannot_be_struck(campaign, gm, ada, ash, birch):
    oppose(gm, ash, birch)
    mine = answer(ada, ash)
    gm.does("strike-roll", campaign.rolls.get(who="Guard").id)
    assert not Call.objects.exists() and verdicts(campaign) == {"Ash": ""}
    campaign.rolls.update(in_match=True)
    assert "rewind" in gm.is_refused("strike-roll", mine.id)
