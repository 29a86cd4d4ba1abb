"""Starting from a pack, keeping it, changing it and handing it on."""

import pytest
from bs4 import BeautifulSoup
from django.test import Client
from django.urls import reverse
from msgspec.structs import replace

from chargen.content.packs import shipped
from chargen.formats.pack import read_pack
from chargen.models.almanac import Almanac
from chargen.models.campaign import Campaign
from chargen.rules.homebrew import edits
from chargen.rules.monsters.creature import Spoil
from chargen.services import campaigns
from chargen.services.catalogues import rules_of
from chargen.services.homebrew.editing import change_rules, take_upgrade
from chargen.services.homebrew.edition import is_behind
from chargen.services.monsters.making import add_creature, revise_creature
from chargen.services.monsters.species import all_species, known_species, species_of
from chargen.services.packs import as_pack
from chargen.services.play.nights import play_of
from chargen.services.setting import setting_of
from chargen.views.packs.editing import _stored
from tests.cast import Person
from tests.packs.example import canal, upload
from volant.transfer.campaigns import export_campaign, import_campaign

pytestmark = pytest.mark.django_db
HTMX = {"HX-Request": "true"}
NAMES = {"campaign": "Downstream", "name": "Greta"}


def gm_in(setting):
    player = campaigns.start_campaign("Elsewhere", "Greta", setting=setting)
    return Person(player.campaign, player)


def newest():
    return Campaign.objects.latest("created")


def restyle(gm, how="does", **changes):
    return getattr(gm, how)("rules-restyle", **_stored(None, gm.player) | changes)


def test_a_campaign_or_a_practice_table_starts_in_the_chosen_pack_on_its_mechanic():
    Client().post(reverse("start"), NAMES | {"pack": "ants"})
    assert setting_of(newest()) == shipped("ants")
    assert play_of(newest()).mechanic_key == "step-dice"

    Client().post(reverse("practice"), {"pack": "masks"})
    assert setting_of(newest()) == shipped("masks") and newest().matches.exists()

    Client().post(reverse("practice"), {"file": upload(canal())}, headers=HTMX)
    assert {each.steps[1].template.name for each in newest().characters.all()} == {"Deck Hand"}

    Client().post(reverse("start"), NAMES)
    assert setting_of(newest()) == shipped("volant")


def test_an_unknown_or_faulty_pack_starts_nothing_and_loses_no_typing():
    page = Client().post(reverse("start"), NAMES | {"pack": "../data"})
    assert page.status_code == 422 and "no such pack" in page.text and 'value="Downstream"' in page.text
    broken = canal('template = "bargee"', 'template = "barge"')
    answer = Client().post(reverse("open-pack"), NAMES | {"file": upload(broken)}, headers=HTMX).json()
    assert answer["field"] == "file" and "At professions.skipper" in answer["sentence"]
    assert not Campaign.objects.exists() and not Almanac.objects.filter(kinds__contains="Long Canal")


def test_a_preview_says_what_is_in_a_pack_and_what_is_wrong_and_stores_nothing():
    def preview(data):
        return BeautifulSoup(
            Client().post(reverse("preview-pack"), {"file": upload(data)}).text, "html.parser"
        )

    assert "13 Professions" in preview(canal()).text and "Born Afloat" in preview(canal()).text
    assert (
        "stranded" in preview(canal("bailiff = {", "# {", "publican = {", "# {")).select_one(".notice").text
    )
    assert len(preview(canal("Steer = { a", "Steering = { a")).select(".findings li")) > 1
    assert not Campaign.objects.exists() and not Almanac.objects.filter(kinds__contains="Long Canal")


def test_a_packs_text_stays_text():
    bait = "<script>x</script>{{7}}"
    nasty = canal("The Long Canal", bait, "Boat people", bait, "An unofficial", bait, '"fleet"', f'"{bait}"')
    gm = gm_in(read_pack(nasty))
    pages = [gm.get(route) for route in ("home", "association", "rules-pack", "print-book", "print-blank")]
    pages.append(Client().post(reverse("preview-pack"), {"file": upload(nasty)}))
    for page in pages:
        assert "<script>x" not in page.text and "&lt;script&gt;x&lt;/script&gt;{{7}}" in page.text


def test_a_palette_is_a_style_sheet_that_holds_only_colours():
    page = BeautifulSoup(gm_in(read_pack(canal())).get("home").text, "html.parser")
    sheet = Client().get(page.select("link[rel=stylesheet]")[-1]["href"])
    assert (
        sheet["Content-Type"] == "text/css" and "--stone:#1d3b34" in sheet.text and "url(" not in sheet.text
    )
    assert Client().get(reverse("look", args=["red-" * 7 + "book-none"])).status_code == 404
    assert "/looks/" not in gm_in(None).get("home").text


def test_a_pack_that_changes_or_goes_alters_nothing_until_the_gm_takes_its_new_edition(monkeypatch):
    gm = gm_in(shipped("stars"))
    restyle(gm, name="Our Stars")
    before = setting_of(gm.campaign)
    assert not is_behind(gm.campaign, rules_of(gm.campaign))

    monkeypatch.setattr("chargen.services.setting.SHIPPED", ("volant",))
    assert setting_of(gm.campaign) == before and not is_behind(gm.campaign, rules_of(gm.campaign))
    monkeypatch.undo()

    newer = replace(shipped("stars"), weapons=("Harpoon",))
    monkeypatch.setattr("chargen.services.setting.shipped", lambda key: newer)
    assert setting_of(gm.campaign) == before and is_behind(gm.campaign, rules_of(gm.campaign))
    take_upgrade(gm.campaign)
    assert setting_of(gm.campaign) == replace(before, weapons=("Harpoon",))


def test_a_gms_own_pack_is_never_offered_volants_editions():
    gm = gm_in(read_pack(canal()))
    before = setting_of(gm.campaign)
    assert not is_behind(gm.campaign, rules_of(gm.campaign))
    gm.does("rules-upgrade")
    assert setting_of(gm.campaign) == before


def test_a_pack_made_in_the_editor_starts_a_campaign_on_a_fresh_site():
    gm = gm_in(shipped("ants"))
    gone = [each for each in shipped("ants").catalogue.templates if each.cost == 8][-1]
    change_rules(gm.campaign, lambda rules: edits.hide(rules, ("templates", gone.id)))
    gm.does("rules-save-entry", shelf="skills", name="Waggle", attribute="CHAR", description="It says 'far'.")
    foe = replace(next(iter(shipped("ants").bestiary.creatures.values())), name="The Beekeeper")
    add_creature(gm.campaign, foe)
    restyle(gm, name="Army Bees", nation="hive", crown="jar", masthead="#402800", parts=["fights"])
    assert "Hive" in gm.get("home").text
    saved = gm.get("rules-pack-file")
    assert "Army Bees.pack.toml" in saved["Content-Disposition"]

    Campaign.objects.all().delete()
    Almanac.objects.all().delete()
    Client().post(reverse("open-pack"), NAMES | {"file": upload(saved.content)}, headers=HTMX)
    setting = setting_of(newest())
    assert (setting.about.name, setting.about.parts, setting.about.mechanic) == (
        "Army Bees",
        ("fights",),
        "step-dice",
    )
    assert (setting.idiom.word("nations"), setting.idiom.crowns(2)) == ("hives", "2 jars")
    assert gone.id not in setting.catalogue.by_id and setting.catalogue.skills[-1].name == "Waggle"
    assert "The Beekeeper" in {each.name for each in setting.bestiary.creatures.values()}
    assert setting.modules == shipped("ants").modules


@pytest.mark.parametrize(
    ("change", "sentence"),
    [
        ({"ink": "#ffffff"}, "too like the paper"),
        ({"ink": "red"}, "must be a colour"),
        ({"emblem": "<svg onload=x>"}, "outline of one SVG path"),
        ({"parts": ["ships"]}, "needs birds"),
    ],
)
def test_bad_looks_are_refused_and_change_nothing(gm, change, sentence):
    assert sentence in restyle(gm, "is_refused", **change)
    assert setting_of(gm.campaign) == shipped("volant")


def test_saving_the_form_as_it_stands_changes_nothing(gm):
    restyle(gm)
    assert setting_of(gm.campaign) == shipped("volant")


@pytest.mark.parametrize("key", ["masks", "stars", "ants"])
def test_the_sample_party_comes_once_finished_and_a_campaign_file_carries_it_and_its_pack(key):
    gm = gm_in(shipped(key))
    assert "Add the sample party" in gm.get("characters").text
    gm.does("add-sample-party")
    assert "already here" in gm.is_refused("add-sample-party")
    party = list(gm.campaign.characters.all())
    assert [each.name for each in party] == [each.name for each in shipped(key).party]
    assert all(each.is_finished for each in party)

    data = export_campaign(gm.campaign, for_gm=True)
    Campaign.objects.all().delete()
    Almanac.objects.all().delete()
    arrived = import_campaign(data).campaign
    assert setting_of(arrived) == shipped(key) and not is_behind(arrived, rules_of(arrived))
    assert export_campaign(arrived, for_gm=True) == data


def test_a_players_file_has_only_what_is_known_of_the_foes_in_a_gms_own_pack():
    pack = shipped("ants")
    (key, met), (_, unmet) = list(pack.bestiary.creatures.items())[-2:]
    gm = gm_in(replace(pack, about=replace(pack.about, key="")))
    gm.campaign.specimens.create(key=key, learned=["seen"])
    data = export_campaign(gm.campaign, for_gm=False)
    assert unmet.lore.habit.encode() not in data and met.lore.habit.encode() not in data
    assert unmet.lore.habit.encode() in export_campaign(gm.campaign, for_gm=True)
    assert [each.creature.name for each in known_species(import_campaign(data).campaign)] == [met.name]


def test_a_harvest_outlasts_a_time_without_alchemy(gm):
    spoils = (Spoil("Gall", "Bitter", "Green."),)
    beast = replace(
        setting_of(gm.campaign).bestiary.creatures[all_species(gm.campaign)[0].key], harvest=spoils
    )
    key = add_creature(gm.campaign, beast).key
    restyle(gm, parts=["fights"])
    shown = species_of(gm.campaign, key).creature
    assert not shown.harvest
    revise_creature(gm.campaign, key, replace(shown, name="Renamed"))
    assert as_pack(gm.campaign).bestiary.creatures[key].harvest == spoils
    restyle(gm, parts=["fights", "alchemy"])
    assert species_of(gm.campaign, key).creature == replace(beast, name="Renamed")


def test_a_part_that_is_unticked_in_a_gms_own_pack_is_still_offered():
    volant = shipped("volant")
    gm = gm_in(replace(volant, about=replace(volant.about, key="")))
    restyle(gm, parts=["fights"])
    assert BeautifulSoup(gm.get("rules-pack").text, "html.parser").select("[name=parts][value=birds]")


@pytest.mark.parametrize("key", ["stars", "ants"])
def test_mature_stories_can_be_turned_on_where_the_nation_has_no_mature_entries(key):
    assert 'name="mature"' in gm_in(shipped(key)).get("nation").text
