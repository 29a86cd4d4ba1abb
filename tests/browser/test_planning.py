from playwright.sync_api import expect

from chargen.services.building import course
from chargen.services.characters import begin_character
from tests.browser.looking import assert_accessible
from tests.cast import case
from tests.homebrew import HEADER
from tests.tables import Dealt

BOOK = f"""{HEADER}
Cliff Born,Background,,,,"Sneak+1 or Weather+1",,Poor
Palace Born,Background,,,,Lore+1,,Rich
Kite Child,Apprenticeship,,AGY 8,,Ride+1,,
Courtier,Profession,1,Lore,,Weather+1,,
Kite Fisher,Profession,1,Weather,,"Ride+1, Hide+1",,
Cloud Herd,Profession,8,,,Ride+1,,
Storm Rider,Profession,5,"Kite Fisher, Ride 3",,Ride+2,,
"""


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def steps(within):
    return within.get_by_role("list", name="The route").first.get_by_role("listitem")


def test_a_character_is_built_from_an_imported_spreadsheet_by_the_planners_route(visit, gm, ada, tmp_path):
    desk = visit(gm, "rules-spreadsheet")
    (file := tmp_path / "book.csv").write_text(BOOK)
    desk.get_by_label("A CSV or xlsx file").set_input_files(file)
    desk.get_by_label("Use only this file").check()
    button(desk, "Apply the spreadsheet").click()
    expect(desk.locator("#tree")).to_contain_text("Storm Rider")

    character = begin_character(ada.campaign, ada.player)
    course.set_age(ada.player, character.id, 20, ())
    course.set_scores(ada.player, character.id, case("gisten")["attributes"], ())
    page = visit(ada, "build", character.id, phone=True)
    page.goto(ada.url("build", character.id) + "?step=background")
    planner = page.get_by_role("region", name="Life planner")
    planner.get_by_text("Plan a life").click()
    planner.get_by_label("Goal").select_option("Storm Rider")
    button(planner, "Show the way").click()
    expect(planner).to_contain_text("It takes 14 points, with only 5 left at age 20. Age 26 is the youngest")
    button(planner, "Be 26 instead").click()
    expect(planner).to_contain_text("It costs 14 points, of the 15 left.")
    expect(steps(planner).first).to_have_text("Cliff Born with Weather")

    for left in range(5, 0, -1):
        expect(steps(planner)).to_have_count(left)
        if left == 3:
            assert_accessible(page)
        page.locator(".picker button.primary").click()
    expect(planner).to_contain_text("Reached.")
    character.refresh_from_db()
    assert (character.steps[-1].template.name, character.life.points) == ("Storm Rider", 1)


def test_the_route_at_the_table_is_found_afresh_after_a_club_a_heart_and_a_spade(visit, ada, bo):
    table = Dealt({ada: "2D 3D 4D", bo: "9C 9H 9S"})
    page = visit(ada, "table", table.batch.id, phone=True)
    line, dialog = page.locator("#route"), page.get_by_role("dialog")
    button(page, "Choose a Profession").click()
    dialog.get_by_text("Burglar Advanced", exact=True).last.click()
    dialog.get_by_role("button", name="Plan a way here").click()
    expect(dialog.locator(".routed > .offer .offer-name")).to_have_text(
        ["Thief", "Burglar", "Burglar Advanced"]
    )
    assert_accessible(page)
    dialog.locator(".picker button.primary").click()
    expect(dialog).to_be_hidden()
    expect(line).to_contain_text("It costs 14 points")

    table.move(bo, "announce", template="thief")
    table.move(bo, "play", card="9C", character="Ash", template="thief")
    expect(line).to_contain_text("It costs 15 points")
    table.move(bo, "play", card="9H", character="Ash", template="warrior")
    expect(steps(line)).to_have_text(["Warrior", "Thief", "Burglar", "Burglar Advanced"])
    table.move(bo, "play", card="9S")
    expect(line).to_contain_text("you will hold Birch")
    table.pass_all()
    expect(steps(line)).to_have_text(["Burglar", "Burglar Advanced"])

    button(line, "Change the goal").click()
    dialog.get_by_label("Goal").select_option("Sneak")
    dialog.get_by_label("Rank").fill("3")
    assert_accessible(page)
    button(dialog, "Show the way").click()
    expect(dialog).to_contain_text("Reached.")
    expect(line).to_contain_text("Sneak 3")
