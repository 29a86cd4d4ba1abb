import re

from playwright.sync_api import expect

from chargen.models.character import Character
from chargen.services.building.touches import rename
from chargen.services.characters import begin_character
from tests.browser.looking import assert_accessible, between_taps
from tests.cast import AWKWARD_NAMES, case
from tests.chargen.test_building import GISTEN, gisten, stack

COUNT_TAPS = (
    "addEventListener('pointerdown', () => sessionStorage.taps = +(sessionStorage.taps ?? 0) + 1, true)"
)
OPEN_AND_CHOOSE = 2


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def onward(page, title):
    page.get_by_role("link", name="Next").tap()
    expect(page.get_by_role("heading", level=2, name=title)).to_be_visible()


def write(page, label, text):
    page.get_by_label(label, exact=True).tap()
    page.get_by_label(label, exact=True).fill(text)


def takes(page, name):
    """What is taken leaves its list, and the rest must have closed up before the next tap is aimed."""
    button(page, name).tap()
    expect(button(page, name)).to_have_count(0)
    between_taps(page)


def test_gisten_takes_at_most_45_taps_on_a_phone(ada, visit):
    page = visit(ada, "build", begin_character(ada.campaign, ada.player).id, phone=True)
    page.context.add_init_script(COUNT_TAPS)
    page.evaluate(COUNT_TAPS)
    write(page, "Name", GISTEN["name"])
    write(page, "Age", "33")
    onward(page, "Attributes")
    for name, score in list(GISTEN["attributes"].items())[:-1]:
        button(page, f"{name} {score}").tap()
    onward(page, "Background")
    page.get_by_role("button", name="Take Street Rat with Slight").tap()
    page.get_by_role("button", name="Take Apprentice Thief with Athletics").tap()
    for name in ("Thief", "Burglar", "Burglar Advanced", "Warrior", "Warrior Advanced"):
        takes(page, f"Take {name}")
    onward(page, "Traits")
    for word, points in GISTEN["traits"].items():
        button(page, word).tap()
        button(page, f"More {word}").wait_for()
        between_taps(page)
        for _ in range(points - 1):
            button(page, f"More {word}").tap()
    onward(page, "Maneuvers")
    for maneuver in GISTEN["maneuvers"]:
        page.get_by_label(f"Weapon for {maneuver['name']}").select_option("Sword")
        button(page, f"Learn {maneuver['name']}").tap()
        button(page, f"Drop {maneuver['name']}, Sword").wait_for()
        between_taps(page)
    onward(page, "Occupation")
    button(page, "Pack a kit").tap()
    write(page, "Occupation", "Assassin")
    onward(page, "Ready to fly")

    taps = int(page.evaluate("sessionStorage.taps")) + OPEN_AND_CHOOSE
    assert 30 <= taps <= 45
    character, expected = Character.objects.get(), case("gisten.expected")
    life = character.life
    assert [character.final_attributes, life.skills, life.edges, life.points] == list(expected.values())
    assert (character.name, character.age, character.occupation) == (GISTEN["name"], 33, "Assassin")
    assert dict(character.traits) == GISTEN["traits"]
    assert sorted(character.maneuvers) == sorted(list(each.values()) for each in GISTEN["maneuvers"])
    assert character.is_finished and character.belongings.exists()


def test_changing_an_early_pick_warns_before_anything_is_lost(ada, visit):
    character = gisten(ada)
    page = visit(ada, "build", character.id, phone=True)
    page.get_by_role("link", name="Apprenticeship").click()
    pick, warning = page.get_by_label("Pick for Apprentice Thief"), page.get_by_role("dialog")
    pick.select_option("Slight")
    expect(warning.get_by_role("listitem")).to_contain_text(["Warrior", "Warrior Advanced"])
    assert_accessible(page)
    button(page, "Keep things as they are").click()
    expect(pick).to_have_value("Athletics")
    assert len(stack(character)) == 7

    pick.select_option("Slight")
    button(page, "Change it anyway").click()
    expect(page.get_by_role("complementary")).to_contain_text("6 of 20")
    expect(pick).to_have_value("Slight")
    assert stack(character)[2:] == ["thief", "burglar", "burglar-advanced"]


def test_points_are_shared_by_taps_and_saved_once_they_add_up(ada, visit):
    page = visit(ada, "build", begin_character(ada.campaign, ada.player).id)
    page.get_by_role("link", name="Next").click()
    page.get_by_label("Share 45 points").check()
    page.get_by_role("link", name="Next").click()
    expect(page.get_by_role("alert")).to_contain_text("3 left to share")
    for _ in range(3):
        button(page, "Raise INT").click()
    expect(page.get_by_role("complementary")).to_contain_text(re.compile(r"INT\s*10"))
    assert_accessible(page)


def test_a_search_finds_locked_templates_and_outlasts_other_peoples_changes(gm, ada, visit):
    character = gisten(ada, 2)
    page = visit(gm, "build", character.id)
    page.get_by_role("link", name="Professions", exact=False).first.click()
    page.get_by_role("searchbox").fill(" dogFIGHTS")
    rename(ada.player, character.id, AWKWARD_NAMES[-1])
    expect(page.get_by_role("heading", level=1)).to_have_text(AWKWARD_NAMES[-1])
    expect(button(page, "Take Thief")).to_be_hidden()
    page.get_by_text("Needs Wing Rider").first.click()
    assert_accessible(page)
    button(page, "Allow Avian Knight").click()
    expect(page.get_by_role("list", name="Chosen")).to_contain_text("allowed by the GM")
    expect(button(page, "Take Thief")).to_be_visible()


def test_the_other_steps_are_accessible(ada, visit):
    character = ada.rolls(age=61)
    Character.objects.update(traits=[[AWKWARD_NAMES[-1], 2]], maneuvers=[AWKWARD_NAMES[-2:]])
    page = visit(ada, "build", character.id, phone=True)
    for step in ("age", "attributes", "aging", "traits", "maneuvers", "details", "done"):
        page.goto(f"{ada.url('build', character.id)}?step={step}")
        assert_accessible(page)
