"""A change of age or stack never disturbs a finishing touch unasked."""

import pytest

from chargen.models.character import Character
from chargen.rules.life import STOP_BELOW
from tests.cards.test_steering import rewind
from tests.chargen.test_building import fresh, gisten
from tests.chargen.test_homebrew import edit
from tests.tables import Dealt

MANEUVERS = [["Lunge", weapon] for weapon in ("Sword", "Axe", "Spear", "Knife", "Club")]


def veteran(person, aging, entries=4):
    """Finished at 58, with so few points spent that a lower age costs no Profession."""
    character = gisten(person, entries)
    Character.objects.filter(pk=character.pk).update(
        age=58,
        stack_closed=True,
        aging=aging,
        maneuvers=MANEUVERS,
        traits=[["Quiet", 3], ["Sly", 2], ["Kind", 2]],
    )
    assert fresh(character).is_finished
    return fresh(character)


def accept(person, route, character, **form):
    """The warning's sentences, once it has been seen to change nothing and has then been accepted."""
    before = fresh(character)
    warning = person.does(route, character.id, **form).context
    after = fresh(character)
    assert (after.age, after.aging, after.maneuvers) == (before.age, before.aging, before.maneuvers)
    losing = [*warning["touches"], *(template.id for template in warning["lost"])]
    assert not person.does(route, character.id, **form, losing=losing).content
    return " ".join(warning["touches"])


@pytest.mark.parametrize(
    ("aging", "age", "said", "left"),
    [
        ({"STR": 3, "AGY": 4}, 34, "STR −3 and AGY −4 would become AGY −1", {"AGY": 1}),
        ({"AGY": 7}, 54, "AGY −7 would become AGY −6", {"AGY": 6}),
        ({"AGY": 7}, 30, "AGY −7 would be forgotten", {}),
    ],
)
def test_growing_younger_says_what_becomes_of_the_age_loss_and_maneuvers(ada, aging, age, said, left):
    character = veteran(ada, aging)
    warning = accept(ada, "set-age", character, age=age)
    assert said in warning and "must be dropped before" in warning
    assert (fresh(character).aging, fresh(character).maneuvers) == (left, MANEUVERS)


def test_accepting_one_warning_does_not_accept_another(ada):
    character = veteran(ada, {"STR": 3, "AGY": 4})
    seen = ada.does("set-age", character.id, age=54).context["touches"]
    assert ada.does("set-age", character.id, age=34, losing=seen).context["touches"]
    assert fresh(character).age == 58


def test_an_age_in_the_same_band_asks_nothing(ada):
    character = veteran(ada, {"STR": 3, "AGY": 4})
    assert ada.does("set-age", character.id, age=61).status_code == 204
    assert fresh(character).is_finished


def test_scores_that_cannot_bear_the_age_loss_are_warned_of(ada):
    character = veteran(ada, {"STR": 3, "AGY": 4})
    scores = character.attributes | {"STR": 2, "INT": character.attributes["INT"] + 3}
    assert "with 2 points to place again" in accept(ada, "set-attributes", character, **scores)
    assert fresh(character).aging == {"STR": 1, "AGY": 4}


def test_undoing_a_profession_whose_bonus_bore_the_age_loss_is_warned_of(gm, ada):
    edit(gm, "burglar", attributes="STR+3")
    character = veteran(ada, {"STR": 7})
    assert "would become STR −4" in accept(ada, "drop-template", character, template="burglar")


def test_a_surprise_for_all_that_is_left_names_the_maneuvers_that_it_would_drop(ada):
    character = veteran(ada, {"AGY": 7})
    accept(ada, "set-age", character, age=34)
    warning = accept(ada, "surprise-me", character, step="everything", seed=1)
    assert "Lunge (Knife) and Lunge (Club)" in warning
    assert fresh(character).is_finished


def test_alone_a_life_stops_with_any_points_and_can_still_spend_them(ada):
    character = gisten(ada, 2)
    ada.does("set-age", character.id, age=58)
    assert b"Stop, with 55 unspent" in ada.get("build", character.id, step="professions").content
    ada.does("stop-professions", character.id)
    assert fresh(character).stack_closed and fresh(character).life.points >= STOP_BELOW
    ada.does("take-template", character.id, template="thief")
    assert not fresh(character).stack_closed


def test_a_rewind_says_that_it_undoes_growing_older_and_takes_the_age_loss_back(gm, ada, bo):
    table = Dealt({ada: "9H", bo: "7S"})
    table.announce_all()
    table.move(gm, "finish")
    ash = table.characters[0]
    ada.does("set-age", ash.id, age=58)
    ada.does("surprise-me", ash.id, step="aging")
    assert "any change of age" in rewind(gm, table, 1)
    assert (fresh(ash).age, fresh(ash).aging) == (33, {})
