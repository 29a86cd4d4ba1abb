import pytest
from msgspec.structs import replace

from chargen.models.character import Character
from chargen.rules.catalogue import Catalogue, Skill, Template
from chargen.rules.homebrew.own import Homebrew
from chargen.rules.life import Step
from chargen.rules.words import alphabetical, fold, recognised
from chargen.services.campaigns import start_campaign
from chargen.services.catalogues import catalogue_of, rules_of
from chargen.services.characters import write_steps
from chargen.services.homebrew.editing import store_rules
from chargen.services.play.checks import skill_of
from tests.cast import Person
from tests.chargen.test_homebrew import edit, upload
from volant.transfer.campaigns import copy_campaign

UNSEEN = [
    "\u3164",
    "\u115f\u1160",
    "\uffa0",
    "\u2800\u2800",
    "\u200b\u2060",
    "\ufe0f",
    "\u034f",
    "\U000e0100",
]


@pytest.mark.parametrize(
    "ways",
    [
        [f"Ship{mark}s Cook" for mark in "'’‘ʼ´`′＇"] + ["SHIP'S\u00a0 cook\ufe0f", "Ship's\u3164Cook"],
        ['Jo "Red" Ash', "Jo “Red” Ash", "Jo ‘Red’ Ash", "Jo „Red“ Ash", "Jo «Red» Ash"],
        [f"Sky{dash}rider" for dash in ("-", "‐", "‑", "–", "—", "−", "--")],
        ["Zoë", "Zoe\u0308", "Ｚｏë"],
    ],
)
def test_one_name_is_one_however_it_is_typed(ways):
    assert len(set(map(fold, ways))) == 1


def test_accents_tell_names_apart_but_need_not_be_typed_to_find_one():
    assert fold("Má") != fold("Ma")
    assert recognised("equitation", ["Équitation", "Escrime"]) == "Équitation"
    assert recognised("ma", ["Má", "Mà"]) is None


def test_names_sort_as_in_an_index():
    names = [
        "Æther",
        "apple",
        "Eel",
        "Équitation",
        "Escrime",
        "Guard 2",
        "Guard 10",
        "Łuk",
        "Øl",
        "“Tin”",
        "Zed",
    ]
    names += ["Иран", "Йод"]
    assert sorted(set(names), key=alphabetical) == names


@pytest.mark.parametrize("route", ["rules-skills", "print-blank"])
def test_an_accented_skill_is_listed_under_its_letter(gm, route):
    gm.does("rules-save-entry", shelf="skills", name="Équitation", attribute="AGY")
    page = gm.get(route).text
    assert page.index("Équitation") < page.index("Sneak")


@pytest.mark.parametrize("name", UNSEEN, ids=ascii)
def test_a_name_that_does_not_show_is_refused(ada, name):
    assert ada.is_refused("rename-me", name=name) == "A name cannot be empty."


def test_a_name_is_taken_whatever_the_shape_of_its_apostrophe(gm, ada, bo):
    ada.does("rename-me", name="O'Neil")
    assert "already has a seat" in bo.is_refused("rename-me", name="O’Neil")
    add(gm, "Kite's Boy")
    assert "already called" in gm.is_refused(
        "rules-save-template", name="Kite’s boy", kind="Profession", cost=1
    )


@pytest.fixture
def twins(gm, ada, bo, campaign):
    """What a campaign could come to hold while the shape of an apostrophe told two names apart."""
    names = ("Kite's", "Kite’s")
    entries = Catalogue(
        templates=tuple(
            Template(f"kite-{n}", f"{name} Boy", "profession", 1, skills={name: n})
            for n, name in enumerate(names, 1)
        ),
        skills=(Skill(names[0], "AGY"), Skill(names[1], "STR"), Skill("\u3164", "END")),
    )
    store_rules(campaign, replace(rules_of(campaign), homebrew=Homebrew(entries)))
    for person, name in zip((gm, ada, bo), ("\u2800", *names), strict=True):
        campaign.players.filter(pk=person.player.pk).update(name=name)
    character = ada.rolls()
    Character.objects.filter(pk=character.pk).update(traits=[[names[0], 3], [names[1], 3], ["Bold", 1]])
    return Character.objects.get(pk=character.pk)


def test_stored_names_that_now_look_alike_stay_apart_and_editable(twins, gm, bo, campaign):
    assert twins.is_finished
    assert [skill_of(twins, name).attribute for name in ("Kite's", "Kite’s")] == ["AGY", "STR"]
    bo.does("rename-me", name="KITE’S")
    edit(gm, "kite-1", skills="Kite's+3")
    edit(gm, "Kite’s", "skills", description="Strings.")
    edit(gm, "Kite’s", "skills", name="Strings")
    templates = catalogue_of(campaign).by_id
    assert (templates["kite-1"].skills, templates["kite-2"].skills) == ({"Kite's": 3}, {"Strings": 2})


def test_they_come_back_from_an_export_and_from_a_spreadsheet(twins, gm, campaign):
    gm.player.refresh_from_db()
    copy = copy_campaign(gm.player, "A copy").campaign
    assert rules_of(copy) == rules_of(campaign)
    assert [each.name for each in copy.players.all()] == ["\u2800", "Kite's", "Kite’s"]
    preview = upload(gm, gm.get("rules-csv").content)
    assert (preview.faults, preview.added, preview.changed) == ([], [], [])


def add(gm, name):
    gm.does("rules-save-template", name=name, kind="Profession", cost=1)
    return id_of(gm.campaign, name)


def id_of(campaign, name):
    return next(each.id for each in catalogue_of(campaign).templates if each.name == name)


@pytest.mark.parametrize(("old", "new"), [("Вор", "Лекарь"), ("Zed+", "Zed#"), ("Zed", "Zed")])
def test_the_id_of_a_deleted_template_is_never_given_again(gm, old, new):
    gm.does("rules-discard", shelf="templates", key=(gone := add(gm, old)))
    copy = copy_campaign(gm.player, "A copy").campaign
    assert gone in rules_of(copy).homebrew.retired
    gm.does("rules-apply", seen=upload(gm, f"Name,Kind,Cost\n{new},Profession,1").seen)
    assert id_of(gm.campaign, new) != gone
    gm.does("rules-discard", shelf="templates", key=(second := id_of(gm.campaign, new)))
    assert add(gm, new) not in (gone, second)


def test_nor_is_an_id_that_only_a_character_still_holds(gm, ada):
    character = ada.rolls()
    write_steps(character, [*character.steps, Step(Template("zed", "Thief of Old", "profession"))])
    assert add(gm, "Zed") != "zed"


def test_different_names_get_different_ids_in_different_campaigns(gm):
    other = Person(elsewhere := start_campaign("Far", "Otto").campaign, elsewhere.players.get())
    assert add(gm, "Вор") != add(other, "Лекарь")
