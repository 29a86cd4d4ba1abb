import pytest
from django.test import Client

from chargen.rules.addresses import campaign_id_in

TAILS = [")", ").", ".", ",", "!", "…", "”", "'s", ">", "*", "_", "-", "%20", "。", "\u200b", ").See", "/"]


def lands_on(address):
    response = Client().get(address, follow=True)
    assert response.status_code == 200, address
    return response.redirect_chain[-1][0]


def test_a_link_outlives_the_punctuation_after_it(gm, ada):
    character = ada.rolls()
    ada.does("share-sheet", character.id, shared="on")
    paths = [
        f"/join/{gm.campaign.invite}/",
        f"/screen/{gm.campaign.screen_key}/",
        f"/sheet/{character.share.key}/",
    ]
    for path in paths:
        ways = [path.upper(), *(path + tail for tail in TAILS), *(path[:-1] + tail for tail in TAILS[:-1])]
        assert {typed: lands_on(typed) for typed in ways} == dict.fromkeys(ways, path)


def test_so_does_the_address_of_any_page(gm):
    assert gm.client.get(gm.url("ledger") + ").").url == gm.url("ledger")
    assert lands_on("/).") == "/"


def test_a_private_link_whose_hash_was_escaped_gets_it_back(ada):
    assert Client().get(f"/return/%23{ada.player.key})").url == f"/return/#{ada.player.key}"


def test_a_private_link_with_a_mark_stuck_to_its_key_gives_the_seat(ada):
    assert Client().post("/return/", {"key": f"{ada.player.key.upper()}_"}).url == ada.url("home")


def test_what_leads_nowhere_is_not_found_and_never_leads_away(db):
    for path in ("/nowhere/)", f"/join/{'0' * 32}/", "/%2Fexample.org/)", "/join/abc)"):
        assert Client().get(path, follow=True).status_code == 404


def test_the_code_box_takes_the_code_or_the_invite_however_it_is_pasted(campaign):
    code, path = campaign.code, f"/join/{campaign.invite}/"
    ways = [
        f" {code[:3].lower()} {code[3:].lower()} ",
        "–".join(code),
        "".join(chr(ord(letter) + 0xFEE0) for letter in code),
        f"The code is “{code}”.",
        f"http://192.168.1.5:8000{path}",
        f"Join us (https://volant.example{path[:20]} {path[20:]})!",
        campaign.invite,
    ]
    assert {typed: Client().post("/code/", {"code": typed}).url for typed in ways} == dict.fromkeys(
        ways, path
    )


def test_the_code_box_takes_a_private_link(ada):
    path = f"/return/#{ada.player.key}"
    assert Client().post("/code/", {"code": f"https://volant.example{path}."}).url == path


@pytest.mark.parametrize(
    "typed", ["0a1b2c3d4e5f", " 0A1B2C3D4E5F/", "http://localhost:8000/c/0a1b2c3d4e5f/nation/"]
)
def test_a_command_takes_a_campaigns_id_or_its_address(typed):
    assert campaign_id_in(typed) == "0a1b2c3d4e5f"
