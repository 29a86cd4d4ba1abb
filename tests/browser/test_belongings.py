from playwright.sync_api import expect

from chargen.services.belongings.holding import purse_of
from tests.browser.looking import assert_accessible


def test_loot_is_found_taken_given_back_and_money_spent(visit, campaign, gm, ada):
    character = ada.rolls()
    had = purse_of(campaign, character).coin
    greta, phone = visit(gm, "rules-items"), visit(ada, "play", character.id, phone=True)

    greta.get_by_role("button", name="Add an item").click()
    editor = greta.locator("#editor")
    editor.get_by_label("Name").fill("Singing oar")
    expect(editor.get_by_label("Damage")).to_be_hidden()
    editor.get_by_label("Kind").select_option("Weapon")
    editor.get_by_label("Damage").select_option("5")
    editor.get_by_label("Price").fill("1 crown")
    editor.get_by_label("Rare").check()
    editor.get_by_label("Price").press("Enter")
    expect(greta.locator("#entries")).to_contain_text("Singing oar")

    greta.goto(gm.url("loot"))
    greta.get_by_label("A thing").fill("singing oar")
    greta.get_by_role("button", name="Hand it out").click()
    expect(greta.locator("#undo")).to_contain_text("Singing oar to the stores.")
    assert_accessible(greta)

    expect(phone.locator("#belongings")).to_contain_text("The association came by Singing oar.")
    phone.get_by_role("link", name="To the stores").click()
    oar = phone.locator(".things > li", has_text="Singing oar")
    oar.locator("summary").click()
    oar.get_by_role("button", name="Hand over").click()
    expect(oar).to_be_hidden()
    phone.locator(f"#bearer-{character.id} a").click()
    oar.locator("summary").click()
    expect(oar).to_contain_text("in hand")
    assert_accessible(phone)
    oar.get_by_role("button", name="Sell for 120 pence").click()
    expect(phone.locator("#purse")).to_contain_text(f"{had + 120} pence")
    phone.get_by_role("button", name="Undo").click()
    expect(oar).to_be_visible()

    phone.get_by_role("link", name="Market").click()
    phone.get_by_label("Look for").fill("sack")
    phone.get_by_label("Look for").press("Enter")
    sacks, count = phone.locator("#ware-sack"), phone.get_by_label("How many of Stout sack")
    expect(phone.locator("#aisle-armour")).to_be_hidden()
    count.fill("9000")
    sacks.get_by_role("button", name="Buy").click()
    expect(sacks).to_contain_text("That takes 9,000 pence")
    expect(count).to_have_value("9000")
    count.fill("2")
    sacks.get_by_role("button", name="Buy").click()
    expect(phone.locator("#till")).to_contain_text(f"{had - 2} pence")
    assert_accessible(phone)
