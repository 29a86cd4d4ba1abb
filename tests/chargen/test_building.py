from random import Random

import msgspec
import pytest

from chargen.content import builtin
from chargen.models.character import Character
from chargen.rules.age import BANDS
from chargen.services.building import course
from chargen.services.building.surprises import SURPRISES
from chargen.services.characters import begin_character
from tests.cast import AWKWARD_NAMES, case

GISTEN = case("gisten")
STEPS = ["age", "attributes", "background", "apprenticeship", "professions"]
STEPS += ["aging", "traits", "maneuvers", "details", "done"]


def fresh(character):
    return Character.objects.prefetch_related("stack").get(pk=character.pk)


def stack(character):
    return [step.template.id for step in fresh(character).steps]


def gisten(person, entries=7, batch=None):
    character = begin_character(person.campaign, person.player, batch)
    course.set_age(person.player, character.id, GISTEN["age"])
    course.set_scores(person.player, character.id, GISTEN["attributes"])
    for entry in GISTEN["stack"][:entries]:
        course.take_template(person.player, character.id, entry["template"], entry.get("picks", ()))
    return fresh(character)


def warned_of(response):
    return [template.id for template in response.context["lost"]]


def test_a_new_character_opens_at_its_first_step_and_only_once_for_a_table(ada, campaign):
    batch = campaign.batches.create(name="Sailors", age=24)
    first, again = (ada.does("new-character", batch=batch.id)["HX-Redirect"] for _ in range(2))
    assert first == again
    assert ada.client.get(first).context["task"].step == "age"
    assert campaign.characters.get().age == 24
    assert "not here" in ada.is_refused("new-character", batch=batch.id + 1)


def test_the_stack_closes_when_nothing_is_left_or_on_stopping_and_opens_on_stepping_back(ada):
    character = gisten(ada)
    assert character.stack_closed
    ada.does("drop-template", character.id, template="warrior-advanced")
    assert not fresh(character).stack_closed
    ada.does("stop-professions", character.id)
    ada.does("change-picks", character.id, template="street-rat", picks="overdo")
    assert (fresh(character).stack_closed, fresh(character).life.points) == (True, 5)


@pytest.mark.parametrize(
    ("route", "form", "lost"),
    [
        (
            "change-picks",
            {"template": "apprentice-thief", "picks": "Slight"},
            ["warrior", "warrior-advanced"],
        ),
        ("drop-template", {"template": "burglar"}, ["burglar-advanced"]),
        ("set-age", {"age": 22}, ["burglar-advanced", "warrior-advanced"]),
        (
            "set-attributes",
            {**GISTEN["attributes"], "AGY": 5, "STR": 9},
            [entry["template"] for entry in GISTEN["stack"][1:]],
        ),
    ],
)
def test_nothing_is_lost_unwarned_and_what_still_qualifies_is_kept(ada, route, form, lost):
    character = gisten(ada)
    whole = stack(character)
    assert warned_of(ada.does(route, character.id, **form)) == lost
    assert warned_of(ada.does(route, character.id, **form, losing=lost[1:])) == lost
    after = fresh(character)
    assert (after.steps, after.age, after.attributes) == (character.steps, 33, GISTEN["attributes"])

    ada.does(route, character.id, **form, losing=lost)
    dropped = [form["template"]] if route == "drop-template" else []
    assert stack(character) == [id for id in whole if id not in lost + dropped]


def test_entries_keep_their_figures_when_the_rules_have_lost_them(ada, monkeypatch):
    character = gisten(ada)
    without = [each for each in builtin.catalogue().templates if each.calling != "thief"]
    catalogue = msgspec.structs.replace(builtin.catalogue(), templates=tuple(without))
    monkeypatch.setattr(builtin, "catalogue", lambda: catalogue)
    ada.does("change-picks", character.id, template="street-rat", picks="Overdo")
    assert fresh(character).steps[1:] == character.steps[1:]
    assert b"Burglar Advanced" in ada.get("build", character.id, step="professions").content


def test_only_the_gm_may_allow_a_template_whose_prerequisite_is_unmet(gm, ada):
    character = gisten(ada, 2)
    assert ada.is_refused("take-template", character.id, template="burglar") == "Burglar needs Thief."
    assert "Only the GM" in ada.is_refused("take-template", character.id, template="burglar", allowed="on")
    gm.does("take-template", character.id, template="burglar", allowed="on")
    gm.does("take-template", character.id, template="thief", allowed="on")
    ada.does("change-picks", character.id, template="street-rat", picks="Overdo")
    assert [step.allowed for step in fresh(character).steps] == [False, False, True, False]
    assert b"allowed by the GM" in ada.get("build", character.id, step="professions").content
    assert b"allowed by the GM" in ada.get("sheet", character.id).content.replace(b"Allowed", b"allowed")


def test_with_cards_ahead_the_builder_stops_after_the_apprenticeship_with_a_name(ada, campaign):
    character = gisten(ada, 2, campaign.batches.create(name="Scroungers"))
    ada.does("surprise-me", character.id, step="everything")
    assert character.name and not fresh(character).stack_closed and len(stack(character)) == 2
    assert b"To the table" in ada.get("build", character.id, step="traits").content
    assert "card table" in ada.is_refused("take-template", character.id, template="thief")
    assert "card table" in ada.is_refused("stop-professions", character.id)
    assert "needs a name" in ada.is_refused("rename-character", character.id, name=" ")


def test_at_the_table_the_builder_changes_nothing_of_the_life(gm, ada, campaign):
    character = gisten(ada, 2, campaign.batches.create(name="Scroungers"))
    Character.objects.update(at_table=True)
    attempts = {
        "set-age": {"age": 50},
        "set-attributes": GISTEN["attributes"],
        "take-template": GISTEN["stack"][0],
        "change-picks": GISTEN["stack"][0],
        "drop-template": GISTEN["stack"][1],
        "surprise-me": {"step": "everything"},
        "give-character": {"player": gm.player.id},
        "delete-character": {},
    }
    for route, form in attempts.items():
        assert "at the card table" in gm.is_refused(route, character.id, **form)
    for step in STEPS:
        assert b"To the table" in ada.get("build", character.id, step=step).content


def test_after_the_table_the_owner_goes_on_alone_but_cannot_undo_what_it_fixed(ada):
    character = gisten(ada, 4)
    Character.objects.update(played_to=4)
    assert "settled" in ada.is_refused("drop-template", character.id, template="burglar")
    assert "settled" in ada.is_refused("take-template", character.id, template="petty-noble", picks="Ride")
    assert "settled" in ada.is_refused("set-attributes", character.id, **GISTEN["attributes"])
    assert "Burglar was settled" in ada.is_refused("set-age", character.id, age=18, losing="burglar")
    ada.does("take-template", character.id, template="warrior")
    ada.does("drop-template", character.id, template="warrior")
    ada.does("surprise-me", character.id, step="everything")
    assert fresh(character).is_finished and fresh(character).steps[:4] == character.steps


def test_growing_older_opens_new_points_then_asks_for_loss_and_maneuvers(ada):
    character = gisten(ada)
    ada.does("surprise-me", character.id, step="everything")
    ada.does("set-age", character.id, age=42)
    assert [task.left for task in ada.get("build", character.id).context["to_do"]] == [
        "Spend 15 points on Professions, or stop",
        "Lose 3 physical points to age",
        "Choose 1 maneuver",
    ]
    for _ in range(3):
        ada.does("lose-point", character.id, attribute="STR")
    assert "only 3 points" in ada.is_refused("lose-point", character.id, attribute="END")
    ada.does("regain-point", character.id, attribute="STR")
    assert fresh(character).final_attributes["STR"] == 3
    ada.does("set-age", character.id, age=34)
    assert fresh(character).aging == {"STR": 1}


def test_traits_and_maneuvers_can_be_incomplete_but_never_illegal(ada):
    id = gisten(ada).id
    for word in ["Quiet", " quiet", "QUIET", "Quiet", "Sly", "Sly"]:
        ada.does("raise-trait", id, word=word)
    assert "at most 4" in ada.is_refused("raise-trait", id, word="Quiet")
    assert "at least 3" in ada.is_refused("raise-trait", id, word="Sly")
    ada.does("lower-trait", id, word="sly")
    assert Character.objects.get().traits == [["Quiet", 4], ["Sly", 1]]

    for weapon in ["Sword", "Axe", "Soup ladle"]:
        ada.does("learn-maneuver", id, name="Lunge", weapon=weapon)
    assert "already tied" in ada.is_refused("learn-maneuver", id, name="lunge", weapon="axe")
    assert "only 3" in ada.is_refused("learn-maneuver", id, name="Riposte", weapon="Axe")
    ada.does("forget-maneuver", id, name="Lunge", weapon="Axe")
    assert Character.objects.get().maneuvers == [["Lunge", "Sword"], ["Lunge", "Soup ladle"]]


def test_a_kit_is_packed_once_and_leaves_written_gear_alone(ada):
    character = gisten(ada)
    ada.does("describe-character", character.id, gear="Mother's ring")
    ada.does("pack-kit", character.id)
    packed = list(character.belongings.all())
    ada.does("pack-kit", character.id)
    ada.does("describe-character", character.id, notes="Owes money")
    assert packed and list(character.belongings.all()) == packed and fresh(character).gear == "Mother's ring"


@pytest.mark.parametrize("band", BANDS[::4] + BANDS[-1:], ids=lambda band: band.youngest)
def test_surprises_step_by_step_or_all_at_once_finish_a_character(ada, band):
    for steps in (STEPS[1:-1], ["everything"]):
        character = begin_character(ada.campaign, ada.player)
        ada.does("set-age", character.id, age=band.youngest)
        ada.does("raise-trait", character.id, word="Sly")
        for step in steps:
            ada.does("surprise-me", character.id, step=step, seed=band.oldest)
        assert fresh(character).is_finished and "Sly" in dict(fresh(character).traits)


def test_any_run_of_surprises_is_answered_and_leaves_a_character_that_can_be_finished(ada):
    rng, every = Random(4), list(builtin.catalogue().by_id)
    for _ in range(2):
        character = begin_character(ada.campaign, ada.player)
        for seed in range(25):
            step = rng.choice(sorted(SURPRISES))
            answer = ada.post("surprise-me", character.id, step=step, seed=seed, losing=every)
            assert answer.status_code in (200, 204, 422)
        ada.does("surprise-me", character.id, step="everything", seed=1)
        assert fresh(character).is_finished


def test_a_character_is_given_away_or_deleted_by_its_player_or_the_gm_alone(gm, ada, bo):
    character = ada.rolls()
    assert "Only its player" in bo.is_refused("give-character", character.id, player=bo.player.id)
    assert "Only its player" in bo.is_refused("delete-character", character.id)
    assert bo.get("build", character.id).url == bo.url("sheet", character.id)
    ada.does("give-character", character.id, player=bo.player.id)
    assert fresh(character).owner == bo.player

    Character.objects.update(owner=None, npc=True)
    gm.does("give-character", character.id, player=ada.player.id)
    assert (fresh(character).owner, fresh(character).npc) == (ada.player, False)
    ada.does("delete-character", character.id)
    assert not Character.objects.exists()


def test_nobody_is_given_a_second_character_for_one_table(gm, ada, bo, campaign):
    batch = campaign.batches.create(name="Sailors")
    character, _ = ada.rolls(batch=batch), bo.rolls(batch=batch)
    assert "already has" in gm.is_refused("give-character", character.id, player=bo.player.id)


@pytest.mark.parametrize(
    ("route", "form", "sentence"),
    [
        ("set-age", {"age": "old"}, "The age must be a whole number from 15 to 61."),
        ("set-attributes", {**GISTEN["attributes"], "STR": 6}, "add up to 46"),
        ("take-template", {"template": "dragon"}, "There is no template"),
        ("take-template", {"template": "street-rat"}, "takes a pick of Slight or Overdo"),
        ("take-template", GISTEN["stack"][1], "is not the Background"),
        ("take-template", {"template": "thief"}, "Choose a Background and an Apprenticeship first."),
        ("drop-template", {"template": "thief"}, "no longer part"),
        ("pack-kit", {}, "choose a Background"),
        ("rename-character", {"name": "n" * 61}, "60 characters at most"),
        ("describe-character", {"notes": "n" * 10_001}, "10000 characters at most"),
    ],
)
def test_bad_input_gets_a_sentence(ada, route, form, sentence):
    assert sentence in ada.is_refused(route, gisten(ada, 0).id, **form)


def test_awkward_names_stay_text_on_every_step(ada):
    character = ada.rolls(age=61)
    ada.does("rename-character", character.id, name=AWKWARD_NAMES[4])
    for step in STEPS:
        page = ada.get("build", character.id, step=step)
        assert page.context["task"].step == step
        assert b"O&#x27;Neil &amp; &lt;Sons&gt;" in page.content and b"<Sons>" not in page.content
