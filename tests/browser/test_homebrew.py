from playwright.sync_api import expect

from chargen.services.catalogues import catalogue_of
from tests.browser.looking import assert_accessible
from tests.cast import AWKWARD_NAMES
from tests.homebrew import SAMPLE
from tests.lives import gisten


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def test_a_gm_types_a_tree_into_an_empty_list_and_sees_it_grow(visit, gm, campaign):
    page = visit(gm, "rules")
    button(page, "Start from an empty list").click()
    button(page, "Hide them all").click()
    expect(page.locator("#flaws")).to_contain_text("There is no Background")

    button(page, "New Profession").click()
    form = page.locator("#editor")
    expect(form.get_by_label("Name", exact=True)).to_be_focused()
    page.keyboard.type(AWKWARD_NAMES[-1])
    form.get_by_label("Requires").fill("Sneek")
    form.get_by_label("Skills").fill("Kites+2, wea")
    button(form, "Weather+1").click()
    button(form, "Save, add next step").click()
    expect(form.get_by_role("alert")).to_have_text("Requires: no skill 'Sneek'; did you mean 'Sneak'?")
    form.get_by_label("Requires").fill("")
    button(form, "Save, add next step").click()
    form.get_by_label("no skill 'Kites'").select_option("COOR")
    button(form, "Save, add next step").click()

    expect(form.get_by_label("Cost")).to_have_value("5")
    page.keyboard.type("Storm Fisher\n")
    expect(page.locator(".trees li li")).to_contain_text("Storm Fisher")
    assert catalogue_of(campaign).templates[0].skills == {"Kites": 2, "Weather": 1}

    button(page, AWKWARD_NAMES[-1]).click()
    expect(form.get_by_label("Name", exact=True)).to_have_value(AWKWARD_NAMES[-1])
    form.get_by_label("Requires").fill("storm fisher")
    button(form, "Save").click()
    expect(page.locator("#flaws")).to_contain_text("require one another in a circle")
    expect(form).to_be_hidden()
    button(page, "Storm Fisher").click()
    expect(form).to_be_visible()
    assert_accessible(page)


def test_on_a_phone_a_gm_mends_a_spreadsheet_applies_it_and_updates_a_character(visit, gm, ada, tmp_path):
    character = gisten(ada)
    page = visit(gm, "rules-spreadsheet", phone=True)
    file = tmp_path / "book.csv"
    file.write_text(SAMPLE.replace("Profession,8", "Profession,eight"))
    page.get_by_label("A CSV or xlsx file").set_input_files(file)
    expect(page.locator("#preview")).to_contain_text("Row 7, column Cost")
    file.write_text(SAMPLE.replace("Rooftops", "Chimneys").replace("Slight", "Sleight"))
    page.get_by_label("A CSV or xlsx file").set_input_files(file)
    page.get_by_label("no skill 'Sleight'; did you mean 'Slight'?").select_option("slip")
    assert_accessible(page)
    page.get_by_label("Use only this file").check()
    button(page, "Apply the spreadsheet").click()
    expect(page.locator("#tree")).to_contain_text("Edge: Chimneys")

    page.get_by_role("link", name="Maneuvers").click()
    button(page, "Shield Strike").click()
    page.get_by_label("Price").fill("A bruise")
    button(page, "Save").click()
    expect(page.locator("#entries")).to_contain_text("A bruise")
    assert_accessible(page)

    page.get_by_role("link", name="Who differs").click()
    expect(page.locator("ins").first).to_have_text("Chimneys")
    assert_accessible(page)
    page.get_by_role("button", name="Update Gisten").click()
    expect(page.locator("#differing")).to_contain_text("Every character fits")
    assert "Chimneys" in character.life.edges
