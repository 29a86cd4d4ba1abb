"""No change of the rules strands a character: the GM can keep or replace each step."""

import pytest

from chargen.models.character import Character
from chargen.services.catalogues import catalogue_of
from chargen.services.sheets import leaf_of
from tests.chargen.test_building import fresh, stack
from tests.chargen.test_homebrew import differences, edit, text_of
from tests.lives import gisten
from volant.transfer.campaigns import copy_campaign
from volant.transfer.characters import export_character, import_character


@pytest.fixture(params=[0, 7], ids=["alone", "at a table"])
def hero(request, ada):
    character = gisten(ada)
    Character.objects.update(played_to=request.param)
    return fresh(character)


def decide(gm, character, picks=None, **steps):
    form = {f"step:{id.replace('_', '-')}": what for id, what in steps.items()}
    form |= {f"picks:{id}": each for id, each in (picks or {}).items()}
    assert "Settle each step" not in text_of(gm.get("rules-review-character", character.id, **form))
    gm.does("rules-update-character", character.id, **form)
    # Its own file is judged by the rules of a life, so it opens only if the result is legal.
    file = export_character(leaf_of(gm.campaign, character.id), for_gm=True)
    import_character(gm.campaign, file, None).delete()
    return fresh(character)


@pytest.mark.parametrize("gone", ["street-rat", "apprentice-thief", "burglar"])
def test_a_step_that_is_gone_can_be_kept_and_stays_kept(gm, hero, gone):
    gm.does("rules-hide", shelf="templates", key=gone)
    assert gm.url("rules-review-character", hero.id) in differences(gm)
    kept = decide(gm, hero, **{gone: "keep"})
    assert (kept.steps, kept.played_to, kept.is_finished) == (hero.steps, hero.played_to, True)
    assert "Every character fits" in differences(gm) and "Kept as they were taken" in differences(gm)

    edit(gm, "warrior", name="Bravo")
    gm.does("rules-update-everyone")
    assert stack(hero) == [step.template.id for step in hero.steps]
    copy = copy_campaign(gm.player, "A copy").campaign
    assert copy.characters.get().kept_rules.catalogue.templates[0].id == gone


def test_a_background_that_is_gone_can_be_replaced_and_what_rested_on_it_allowed(gm, hero):
    gm.does("rules-hide", shelf="templates", key="street-rat")
    assert "must be kept or another Background" in gm.is_refused("rules-update-character", hero.id)
    gm.does("rules-save-template", name="Foundling", kind="Background", skills="Lore+1 or Ride+1")
    unpicked = {"step:street-rat": "take:foundling"}
    assert "either/or to pick" in gm.is_refused("rules-update-character", hero.id, **unpicked)
    rest = {id: f"take:{id}" for id in stack(hero)[1:]}
    after = decide(gm, hero, {"street-rat": "Ride"}, street_rat="take:foundling", **rest)
    assert stack(hero) == ["foundling", *rest]
    assert (after.steps[0].picks, after.played_to, after.is_finished) == (("Ride",), hero.played_to, True)
    assert "Every character fits" in differences(gm)


def test_a_step_that_is_no_longer_legal_can_be_waived_picked_kept_or_dropped(gm, hero):
    edit(gm, "burglar", requires="Lore 4")
    edit(gm, "thief", skills="Ride+1 or Lore+1")
    edit(gm, "burglar-advanced", cost="30")
    review = text_of(gm.get("rules-review-character", hero.id))
    assert all(each in review for each in ("needs Lore 4", "never picked", "costs 30 points"))
    after = decide(
        gm,
        hero,
        {"thief": "Lore"},
        burglar="take:burglar",
        burglar_advanced="keep",
        warrior="keep",
        warrior_advanced="drop",
    )
    steps = {step.template.id: step for step in after.steps}
    assert (
        steps["burglar"].allowed and steps["burglar"].template == catalogue_of(gm.campaign).by_id["burglar"]
    )
    assert (steps["thief"].picks, steps["burglar-advanced"].template.cost) == (("Lore",), 8)
    assert "warrior-advanced" not in steps and after.played_to <= len(steps)


@pytest.mark.parametrize(
    ("step", "what", "why"),
    [
        ("street-rat", "drop", "not on offer in the place"),
        ("street-rat", "take:thief", "not on offer in the place"),
        ("thief", "take:dragon", "not on offer in the place"),
        ("burglar", "take:thief", "already taken"),
    ],
)
def test_a_decision_that_would_make_an_illegal_life_changes_nothing(gm, hero, step, what, why):
    assert why in gm.is_refused("rules-update-character", hero.id, **{f"step:{step}": what})
    assert fresh(hero).steps == hero.steps


@pytest.mark.parametrize("everyone", [False, True])
def test_an_update_that_takes_a_profession_away_names_it_and_asks_first(gm, hero, everyone):
    def send(intent, **form):
        url = gm.url("rules-update-everyone") if everyone else gm.url("rules-update-character", hero.id)
        return gm.client.post(url, form, headers={"HX-Request": "true", "Volant-Intent": intent})

    gm.does("rules-hide", shelf="templates", key="burglar-advanced")
    question = send("first").json()
    assert f"{hero} loses Burglar Advanced." in question["sentence"] and fresh(hero).steps == hero.steps
    gm.does("rules-hide", shelf="templates", key="warrior-advanced")
    question = send("second", agreed=question["agree"]).json()
    assert "Burglar Advanced and Warrior Advanced" in question["sentence"]
    assert send("third", agreed=question["agree"]).status_code == 204
    assert len(fresh(hero).steps) == len(hero.steps) - 2
