from collections import Counter

import pytest

from chargen.content.ingredients import ingredients
from chargen.models.play import Roll
from chargen.models.satchel import AddedIngredient, Forage, Potion
from chargen.rules.words import fold
from tests.playing import gisten

HEARTH = {"name": "Pocket Hearth", "effect": "Heat without flame", "parts": ["Fire Flower", "brain fruit"]}


@pytest.fixture
def hero(ada):
    return gisten(ada)


def forage(person, character, points, place="The cliffs"):
    faces = ["2"] * points + ["19"] * (6 - points)
    person.does("forage", character.id, place=place, large=5, entered=" ".join(faces))


def satchel(character):
    return {stock.name: stock.count for stock in character.satchel.all() if stock.count}


def points(character):
    return Forage.objects.get(character=character).points


def test_two_ingredients_are_published_and_at_least_twenty_are_ours():
    published = {each.name: each.quality for each in ingredients() if each.standing == "published"}
    assert published == {"Fire Flower": "fire", "Brain Fruit": "concentration"}
    assert Counter(each.standing for each in ingredients())["house"] == len(ingredients()) - 2 >= 20
    assert len({fold(each.name) for each in ingredients()}) == len(ingredients())


def test_a_character_forages_once_a_game_day_for_a_point_a_success(gm, ada, bo, hero):
    assert "has not foraged yet" in ada.is_refused("gather-ingredient", hero.id, name="Dewcup")
    assert "needs another d20" in ada.is_refused("forage", hero.id, place="Here", large=1, entered="3")
    forage(ada, hero, 2)
    assert (points(hero), Roll.objects.get().skill) == (2, "Natural Philosophy")
    assert "has foraged today" in ada.is_refused("forage", hero.id, place="Elsewhere")
    forage(bo, gisten(bo), 1)
    gm.does("start-night", after=1)
    assert "has foraged today" in ada.is_refused("forage", hero.id, place="Elsewhere")
    gm.does("start-day", after=1)
    forage(ada, hero, 0)
    assert points(hero) == 0


def test_a_standard_ingredient_costs_one_point_and_a_rare_one_two(ada, hero):
    forage(ada, hero, 5)
    for name in (" fire flower", "Fire Flower", "Storm Amber"):
        ada.does("gather-ingredient", hero.id, name=name)
    sentence = ada.is_refused("gather-ingredient", hero.id, name="Storm Amber")
    assert sentence == "A rare ingredient costs 2 points, and you have 1 left."
    assert "costs 2 points" in ada.is_refused(
        "design-ingredient", hero.id, name="X", quality="y", rarity="rare"
    )
    assert (satchel(hero), points(hero)) == ({"Fire Flower": 2, "Storm Amber": 1}, 1)
    assert not AddedIngredient.objects.exists()


def test_a_new_rare_ingredient_joins_the_list_for_everyone(gm, ada, bo, hero):
    other, thistle = gisten(bo), {"quality": "dreams", "rarity": "rare"}
    forage(ada, hero, 4)
    forage(bo, other, 2)
    ada.does("design-ingredient", hero.id, name="Moon Thistle", **thistle)
    assert "already" in ada.is_refused("design-ingredient", hero.id, name="moon thistle", **thistle)
    bo.does("gather-ingredient", other.id, name="Moon Thistle")
    assert "Moon Thistle" in bo.get("ingredients").text

    gm.does("strike-ingredient", name="Moon Thistle")
    assert "no ingredient" in ada.is_refused("gather-ingredient", hero.id, name="Moon Thistle")
    assert satchel(hero) == satchel(other) == {"Moon Thistle": 1}


def test_a_gm_who_owns_the_book_can_replace_our_ingredients(gm, ada, hero):
    forage(ada, hero, 1)
    gm.does("strike-ingredient", name="storm amber")
    assert "no ingredient" in ada.is_refused("gather-ingredient", hero.id, name="Storm Amber")
    assert "no ingredient" in gm.is_refused("strike-ingredient", name="Storm Amber")
    gm.does("add-ingredient", name="Storm Amber", quality="thunder", rarity="standard")
    ada.does("gather-ingredient", hero.id, name="Storm Amber")
    assert (hero.satchel.get().quality, points(hero)) == ("thunder", 0)


def test_a_unique_ingredient_costs_three_stays_off_the_list_and_grows_in_one_place(gm, ada, hero):
    forage(ada, hero, 3, "The Hollow")
    ada.does("design-ingredient", hero.id, name="Hollow Tear", quality="grief", rarity="unique")
    assert points(hero) == 0 and "Hollow Tear" not in gm.get("ingredients").text
    gm.does("start-day", after=1)
    forage(ada, hero, 3, "The cliffs")
    sentence = ada.is_refused("gather-ingredient", hero.id, name="Hollow Tear")
    assert sentence == "Hollow Tear is found only at The Hollow."
    gm.does("start-day", after=2)
    forage(ada, hero, 3, "the hollow")
    ada.does("gather-ingredient", hero.id, name="Hollow Tear")
    assert satchel(hero) == {"Hollow Tear": 2}


def test_brewing_needs_the_gms_approval_and_uses_the_ingredients_up(gm, ada, bo, hero):
    forage(ada, hero, 3)
    for name in ("Fire Flower", "Fire Flower", "Brain Fruit"):
        ada.does("gather-ingredient", hero.id, name=name)
    ada.does("write-recipe", hero.id, **HEARTH)
    potion = Potion.objects.get()
    assert potion.parts == [["Fire Flower", "fire"], ["Brain Fruit", "concentration"]]
    assert "until the GM approves" in ada.is_refused("brew", hero.id, potion.id)
    assert "Only the GM" in ada.is_refused("judge-recipe", potion.id, revision=1, approve="on")
    gm.does("judge-recipe", potion.id, revision=1, approve="on")
    assert "approved as it stands" in ada.is_refused("write-recipe", hero.id, **HEARTH, potion_id=potion.id)
    assert "not your character" in bo.is_refused("brew", hero.id, potion.id)

    ada.does("brew", hero.id, potion.id)
    assert "needs Brain Fruit" in ada.is_refused("brew", hero.id, potion.id)
    assert (satchel(hero), Potion.objects.get().doses) == ({"Fire Flower": 1}, 1)
    assert "Use the doses" in ada.is_refused("forget-recipe", hero.id, potion.id)
    ada.does("use-dose", hero.id, potion.id)
    assert "No dose" in ada.is_refused("use-dose", hero.id, potion.id)
    ada.does("forget-recipe", hero.id, potion.id)
    assert not Potion.objects.exists()


def test_the_gm_approves_only_the_words_that_the_gm_read(gm, ada, hero):
    assert "2 to 6 ingredients" in ada.is_refused("write-recipe", hero.id, **{**HEARTH, "parts": "Dewcup"})
    ada.does("write-recipe", hero.id, **HEARTH)
    potion = Potion.objects.get()
    ada.does("write-recipe", hero.id, **{**HEARTH, "effect": "Melts a castle"}, potion_id=potion.id)
    assert "just been rewritten" in gm.is_refused("judge-recipe", potion.id, revision=1, approve="on")
    gm.does("judge-recipe", potion.id, revision=2, remark="A smaller castle")
    assert "A smaller castle" in ada.get("play", hero.id).text
    assert "until the GM approves" in ada.is_refused("brew", hero.id, potion.id)


def test_the_gm_is_told_of_a_waiting_recipe_away_from_the_dice_until_it_is_judged(gm, ada, hero):
    ada.does("write-recipe", hero.id, **HEARTH)
    assert "Pocket Hearth" in gm.get("calls").text
    assert "Pocket Hearth" not in ada.get("calls").text + gm.get("calls", at_dice="").text
    gm.does("judge-recipe", Potion.objects.get().id, revision=1, approve="on")
    assert "Pocket Hearth" not in gm.get("calls").text
