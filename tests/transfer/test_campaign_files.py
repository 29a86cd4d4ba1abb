import os
import re
from urllib.parse import unquote

import pytest
from django.urls import resolve, reverse

from chargen.models.campaign import Campaign, Player
from chargen.rules.life import Step
from chargen.services.campaigns import update_campaign
from chargen.services.characters import write_steps
from chargen.services.sharing import set_shared
from tests.cast import AWKWARD_NAMES, Person
from tests.lives import KITE_FIGHTER, gisten, play_on
from tests.transfer.files import census, upload
from volant.cli import main
from volant.demo import make_demo


def opens(data, **form):
    """A newcomer uploads a campaign, and has whatever seat that gives them."""
    person = Person(None)
    person.answer = person.client.post(
        reverse("import-campaign"), {"file": upload(data), **form}, headers={"HX-Request": "true"}
    )
    if player := Player.objects.filter(admissions__browser=person.browser).first():
        person.player, person.campaign = player, player.campaign
    return person


def book(person):
    """The words on its pages."""
    pages = re.findall(r"<article.*?</article>", person.get("print-book").text, re.S)
    return re.sub(r"<[^>]*>", " ", " ".join(pages)).split()


def test_a_campaign_comes_back_with_the_same_sheets_and_a_truncated_copy_changes_nothing(greta):
    character = gisten(greta)
    write_steps(character, [Step(KITE_FIGHTER, allowed=True)], start=6)
    play_on(character, greta, "romance", "A laugh across a quay", template="Thief")
    data = greta.get("download-campaign").content

    newcomer = opens(data)
    assert newcomer.player.is_gm
    assert newcomer.campaign != greta.campaign
    assert book(newcomer) == book(greta)
    assert {"homebrew", "allowed", "quay"} <= set(book(newcomer))

    before = census()
    assert "cut short" in opens(data[: len(data) // 2]).answer.json()["sentence"]
    assert census() == before


def test_no_file_holds_a_link_and_only_the_gms_holds_the_gms_notes(greta):
    campaign = greta.campaign
    campaign.gm_notes.create(date="2026-01-01", text="The bosun is a spy")
    character = gisten(greta)
    set_shared(character, greta.player, shared=True)
    ada = Person(campaign, campaign.players.get(name="Ada"))
    secrets = [campaign.id, campaign.invite, campaign.code, campaign.screen_key, character.share.key]
    secrets += [ada.browser, *campaign.players.values_list("key", flat=True)]
    for person in (greta, ada):
        text = person.get("download-campaign").text
        assert not [secret for secret in secrets if secret in text]
        assert ("The bosun is a spy" in text) == person.player.is_gm


def test_whoever_uploads_a_campaign_is_its_gm_under_the_name_they_give(gm, ada):
    gisten(ada)
    data = ada.get("download-campaign").content
    assert opens(data).player.name == "Greta"
    herself = opens(data, name=" ADA ").player
    assert (herself.is_gm, herself.characters.get().name) == (True, "Gisten Koury")
    stranger = opens(data, name="Otto").player
    assert (stranger.is_gm, stranger.campaign.players.count()) == (True, 3)


def test_a_copy_is_whole_separate_and_the_copiers_alone(greta):
    original = greta.get("download-campaign").json()
    ada = Person(greta.campaign, greta.campaign.players.get(name="Ada"))
    assert ada.is_refused("copy-campaign", name="Mine") == "Only the GM can do that."
    address = greta.does("copy-campaign", name="What if")["HX-Redirect"]
    assert ada.client.get(address).status_code == 404
    greta.campaign = Campaign.objects.get(pk=resolve(address).kwargs["campaign_id"])
    original["campaign"]["name"] = "What if"
    assert greta.get("download-campaign").json() == original


def test_deleting_takes_the_gm_and_the_campaigns_name_and_leaves_nothing(gm, ada):
    gisten(ada)
    before = census()
    player = make_demo()
    greta, bo = Person(player.campaign, player), Person(player.campaign, player.campaign.players.last())
    assert bo.post("delete-campaign", name="The Drifting Crown").status_code == 403
    assert "nothing has been deleted" in greta.is_refused("delete-campaign", name="Another")
    greta.does("delete-campaign", name=" the drifting crown")
    assert greta.get("home").status_code == 404
    assert census() | {"Rulebook": 0} == before | {"Rulebook": 0}


def test_awkward_names_are_intact_in_a_campaigns_file_name(campaign, gm):
    for name in AWKWARD_NAMES:
        update_campaign(campaign, name=name)
        assert f"{name}.campaign.json" in unquote(gm.get("download-campaign")["Content-Disposition"])


@pytest.mark.django_db
def test_the_commands_make_export_and_import_a_campaign(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(os, "environ", dict(os.environ))

    def volant(*arguments, status=0):
        assert main([*map(str, arguments), "--data-dir", str(tmp_path)]) == status
        return capsys.readouterr()

    *_, link, _, demo = volant("demo").out.splitlines()
    assert link.endswith(f"/return/#{Player.objects.get(campaign=demo, is_gm=True).key}")
    file = tmp_path / "demo.json"
    file.write_bytes(volant("export", demo).out.encode())
    copy = volant("import", file).out.split()[-1]
    assert copy != demo
    assert volant("export", copy).out.encode() == file.read_bytes()

    file.write_bytes(file.read_bytes()[:-100])
    out, error = volant("import", file, status=1)
    assert (out, error.count("\n")) == ("", 1)
    assert "cut short" in error
    assert "No campaign here" in volant("export", "nowhere", status=1).err
