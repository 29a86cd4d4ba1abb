from playwright.sync_api import expect

from tests.browser.looking import assert_accessible
from tests.chargen.test_likenesses import photo


def test_a_player_adds_a_photo_from_a_phone_and_the_gm_sees_it_at_once(visit, gm, ada):
    character = ada.rolls()
    phone, laptop = visit(ada, "sheet", character.id, phone=True), visit(gm, "sheet", character.id)
    assert_accessible(phone)

    def choose(data):
        phone.get_by_label("Add a portrait").set_input_files(
            {"name": "me.jpg", "mimeType": "image/jpeg", "buffer": data}
        )

    choose(b"A shopping list")
    expect(phone.get_by_text("That is not a picture.")).to_be_in_viewport()
    choose(photo())
    for page in (phone, laptop):
        expect(page.get_by_role("img", name="Portrait")).to_have_js_property("naturalWidth", 420)
