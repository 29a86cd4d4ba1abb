from playwright.sync_api import expect

from tests.browser.looking import assert_accessible


def test_a_gm_designs_the_chameleon_on_a_phone_and_a_player_learns_of_it(visit, gm, ada):
    page, players = visit(gm, "design-creature", phone=True), visit(ada, "bestiary", phone=True)
    page.get_by_label("Name", exact=True).fill("Old Patchwork")
    for faculty, sides in (("Body", "d12"), ("Prowess", "d10"), ("Spirit", "d10")):
        page.get_by_role("group", name=faculty).get_by_label(sides).check()
    for at, (skill, rank) in enumerate((("Melee", "4"), ("Bite", "5"), ("Stealth", "40")), 1):
        page.get_by_label(f"Skill {at}", exact=True).fill(skill)
        page.get_by_label(f"Rank of skill {at}", exact=True).fill(rank)
    expect(page.locator("#tally")).to_contain_text("take 4 points off")
    page.get_by_role("button", name="Add it to the bestiary").click()
    expect(page.locator(".refusal")).to_contain_text("Old Patchwork costs 79 points")
    page.get_by_label("Rank of skill 3", exact=True).fill("4")
    expect(page.get_by_role("row", name="Huge 17 137 +6")).to_be_in_viewport()
    page.get_by_label("Its weakness, in words").fill("It cannot do tartan.")
    assert_accessible(page)
    page.get_by_role("button", name="Add it to the bestiary").click()

    page.get_by_label("Its name and looks").check()
    expect(players.get_by_role("link", name="Old Patchwork")).to_be_visible()
    expect(players.locator("main")).not_to_contain_text("tartan")
    page.get_by_label("Its weakness").check()
    expect(players.locator("main")).to_contain_text("It cannot do tartan.")
    assert_accessible(page)
    assert_accessible(players)


def test_a_monster_takes_one_tap(visit, gm):
    page = visit(gm, "bestiary")
    page.get_by_role("link", name="Ice", exact=True).click()
    assert_accessible(page)
    page.get_by_role("button", name="Deadly").click()
    expect(page.get_by_text("A large monster · ice")).to_be_visible()
    first = page.locator("h1").inner_text()
    page.get_by_role("button", name="Another instead").click()
    expect(page.locator("h1")).not_to_have_text(first, use_inner_text=True)
    page.get_by_role("button", name="Undo").click()
    expect(page.locator("h1")).to_have_text(first, use_inner_text=True)
