from playwright.sync_api import expect

from tests.browser.looking import assert_accessible
from tests.lives import gisten


def test_a_gm_takes_a_campaign_away_deletes_it_and_brings_it_back(visit, gm, ada, tmp_path):
    gisten(ada, name="Kaźmierz Čech")
    page, watching = visit(gm, "files"), visit(ada, "printing", phone=True)
    files = {}
    for link in ("Download Kaźmierz Čech", "Download the campaign"):
        with page.expect_download() as download:
            page.get_by_role("link", name=link).click()
        files[download.value.suggested_filename] = download.value.path()
    assert list(files) == ["Kaźmierz Čech.character.json", "The Drifting Crown.campaign.json"]
    character, campaign = files.values()

    for summary in ("Bring in a character", "Copy this campaign"):
        page.get_by_text(summary).click()
    page.get_by_label("Character file").set_input_files(campaign)
    page.get_by_role("button", name="Upload the character").click()
    expect(page.get_by_label("Character file")).to_have_accessible_error_message(
        "The file's format is 'volant-campaign', and should be volant-character."
    )
    assert_accessible(page)
    page.get_by_label("Character file").set_input_files(character)
    page.get_by_role("button", name="Upload the character").click()
    expect(page.get_by_role("article")).to_contain_text("Played by Greta")

    page.goto(gm.url("files"))
    page.get_by_text("Delete this campaign").click()
    page.get_by_label("Type the campaign’s name").fill("the drifting crown")
    assert_accessible(page)
    page.get_by_role("button", name="Delete it for good").click()
    expect(page.get_by_role("link", name="Start a campaign")).to_be_visible()
    expect(watching.get_by_text("has no seat")).to_be_visible()

    page.goto("/import/")
    assert_accessible(page)
    page.get_by_label("Campaign file").set_input_files(campaign)
    page.get_by_role("button", name="Open the campaign").click()
    page.get_by_role("navigation").get_by_role("link", name="Print").click()
    expect(page.get_by_role("link", name="Kaźmierz Čech")).to_have_count(1)
