"""The first part of an evening, from the home page to the printed book."""

from playwright.sync_api import expect

from tests.browser.test_printing import printed, squeezed


def go(page, part):
    page.get_by_role("navigation", name="Campaign").get_by_role("link", name=part).click()
    expect(page.locator(".masthead [aria-current]")).to_have_text(part)
    expect(page.locator("html")).to_have_attribute("data-connected", "true")


def add_batch(page, name, age):
    form = page.locator("#new-batch")
    form.get_by_text("Add a batch").click()
    form.get_by_label("Name of the batch").fill(name)
    form.get_by_label("Suggested age").fill(str(age))
    form.get_by_label("Use the cards").uncheck()
    form.get_by_role("button", name="Add the batch").click()
    expect(page.get_by_role("region", name=name)).to_contain_text(f"about {age} years old")


def test_three_people_make_a_nation_an_association_and_two_batches_and_print_the_book(visit, gm, ada, bo):
    greta, phone, laptop = (
        visit(gm, "association"),
        visit(ada, "nation", phone=True),
        visit(bo, "association"),
    )

    # Ada makes the nation while the other two are typing the charter.
    greta.get_by_label("Name", exact=True).press_sequentially("The Red ")
    laptop.get_by_label("Purpose", exact=True).press_sequentially("To map ")
    phone.get_by_role("button", name="Start with a blank region").click()
    phone.locator("#part-name textarea").fill("Daktari")
    phone.get_by_label("New city", exact=True).fill("Gupta")
    phone.get_by_role("button", name="Add the city").click()
    expect(laptop.locator("#home-choices option").last).to_have_attribute("value", "Gupta, Daktari")
    greta.keyboard.type("Kites")
    laptop.keyboard.type("the ground")
    laptop.get_by_label("Home", exact=True).fill("Gupta, Daktari")
    greta.get_by_text("Choose it instead").click()
    greta.get_by_role("button", name="Established").click()

    # Her city decides what Bo is told about his ship.
    laptop.locator("#shelf-ships summary").click()
    expect(laptop.get_by_label("Remaining capital")).to_contain_text("500 crowns left")
    laptop.get_by_role("button", name="Buy Merchantman").click()
    expect(laptop.locator("#owned")).to_contain_text("No home city can build a large ship.")
    phone.locator("#part-city select").select_option("2")
    expect(laptop.locator("#owned")).not_to_contain_text("No home city")
    phone.get_by_role("button", name="Roll what is missing").click()
    expect(phone.get_by_role("button", name="Roll what is missing")).to_be_hidden()

    go(phone, "Association")
    phone.locator("#shelf-bases summary").click()
    phone.get_by_role("button", name="Buy Cliffside eyrie").click()
    expect(greta.get_by_label("Remaining capital")).to_contain_text("370 crowns left")
    greta.get_by_role("button", name="Lock it").click()
    expect(laptop.locator("#barred")).to_contain_text("locked")

    for page in (greta, phone, laptop):
        go(page, "Characters")
    for page, batch, age in ((phone, "Sailors", 24), (laptop, "Officers", 50)):
        add_batch(greta, batch, age)
        page.get_by_role("region", name=batch).get_by_role("button", name="Make my character").click()
        page.get_by_role("button", name="Surprise me with a whole character").click()
        expect(greta.get_by_role("region", name=batch)).to_contain_text("Finished")

    go(greta, "Print")
    greta.get_by_role("link", name="Print the book").click()
    expect(greta.get_by_role("heading", name="Campaign book")).to_be_visible()
    cover, *nation, association, sailor, officer, _web = printed(greta, "A4")
    assert squeezed("The Drifting Crown") in cover
    assert "daktari" in "".join(nation) and "gupta" in "".join(nation)
    for words in ("The Red Kites", "To map the ground", "Gupta, Daktari", "Merchantman", "370 crowns"):
        assert squeezed(words) in association
    for sheet, person, batch in ((sailor, ada, "Sailors"), (officer, bo, "Officers")):
        assert squeezed(person.player.characters.get(batch__name=batch).name) in sheet
