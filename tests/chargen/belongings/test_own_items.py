import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from chargen.formats.spreadsheet import judge
from chargen.rules.refusal import Refusal
from chargen.services.catalogues import rules_of
from chargen.services.homebrew import edition, spreadsheets
from chargen.services.setting import setting_of
from tests.chargen.belongings.conftest import given, has

OAR = {"name": "Oar", "kind": "Weapon", "price": "1 crown", "damage": "2", "harm": "crush", "long": "on"}


def offered(campaign):
    return {each.name: each for each in setting_of(campaign).outfitter.offered.values()}


def upload(gm, data, name="items.csv"):
    gm.does("rules-upload", file=SimpleUploadedFile(name, data))
    assert gm.get("rules-spreadsheet").status_code == 200
    return spreadsheets.preview(gm.campaign, rules_of(gm.campaign))


def test_the_gm_adds_changes_hides_and_restores_items_and_copies_stay(campaign, gm, ada, ash):
    gm.does("rules-save-item", **OAR, material="plate", heavy="on")
    assert (offered(campaign)["Oar"].figures, offered(campaign)["Oar"].price) == ("+2 crush, long", 240)
    ada.does("buy-item", holder=ash.id, key=setting_of(campaign).outfitter.keys["oar"])
    given(gm, ash, "sword")
    assert "already called" in gm.is_refused("rules-save-item", **OAR | {"name": "OAR"})
    assert "already called" in gm.is_refused("rules-save-item", **OAR, key="sword")
    assert "Damage: it must be" in gm.is_refused("rules-save-item", **OAR | {"damage": "6"})
    gm.does("rules-save-item", **OAR | {"name": "Tuck"}, key="sword")
    gm.does("rules-hide-item", key="rope")
    assert has(campaign, ash) == (260, ["Oar", "Sword"])
    assert "not for sale" in ada.is_refused("buy-item", holder=ash.id, key="rope")
    assert not edition.is_behind(campaign, rules_of(campaign))
    gm.does("rules-discard-item", key="sword")
    gm.does("rules-restore-item")
    assert offered(campaign)["Sword"].standing == "house" and "Rope, twenty fathoms" in offered(campaign)


@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
def test_the_list_comes_back_from_its_own_spreadsheet_unchanged(campaign, gm, suffix):
    gm.does("rules-save-item", **OAR | {"name": "=1+1"})
    before, data = rules_of(campaign), gm.get(f"rules-items-{suffix}").content
    assert suffix == "xlsx" or b"'=1+1" in data
    preview = upload(gm, data, f"items.{suffix}")
    assert preview.consignment.unchanged == len(offered(campaign))
    gm.does("rules-apply", seen=preview.seen)
    assert rules_of(campaign) == before


def test_a_short_list_changes_only_the_columns_that_it_has(campaign, gm):
    preview = upload(gm, b"Our market\nItem;Cost\nsword;2 crowns\nEel pie;3d\n")
    gm.does("rules-apply", seen=preview.seen, hide_absent="on")
    assert [(it.name, it.price, it.figures) for it in offered(campaign).values()] == [
        ("Sword", 480, "+3 cut"),
        ("Eel pie", 3, ""),
    ]


@pytest.mark.parametrize(
    ("row", "words"),
    [
        ("Oar,Wepon,3,2,cut,", "Row 2, column Kind: no kind 'Wepon'; did you mean 'weapon'?"),
        ("Oar,Weapon,1.5,2,cut,", "column Price: “1.5” is not a sum"),
        ("Oar,Weapon,3,2,,", "column Harm: it is empty; write pierce, cut or crush."),
        ("Oar,Tool,3,2,,", "column Damage: it is only for the kind Weapon"),
        ("Oar,Tool,3,,,\nTotal,,3,,,", "Row 3, column Name: this looks like a row of totals"),
        ("Oar,Tool,3,,,heavy", "column Qualities"),
        ("Oar,Tool,3,,,\nOAR,Tool,4,,,", "row 2 already has this item"),
    ],
)
def test_a_fault_is_named_by_its_row_and_column(row, words):
    with pytest.raises(Refusal) as refusal:
        judge(f"Name,Kind,Price,Damage,Harm,Qualities\n{row}\n".encode(), "items.csv")
    assert words in str(refusal.value)


def test_templates_with_a_column_of_prices_are_still_templates():
    assert len(judge(b"Name,Kind,Cost,Price\nCook,Profession,1,3\n", "mine.csv")["templates"]) == 1


@pytest.mark.parametrize("header", ["Name,Cost,Description", "Name,Cost,Skills", "Name,Price,Skills,Edges"])
def test_templates_that_lack_their_kind_are_not_taken_for_items(header):
    with pytest.raises(Refusal, match="no column Kind"):
        judge(f"{header}\nCook,1,Craft+1\n".encode(), "mine.csv")


@pytest.mark.parametrize(
    "header", ["Item,Cost,Weight", "NAME,Price (pence),Weight (lbs)", "Name,Value,Weight in lb"]
)
def test_headings_are_read_as_people_write_them(header):
    [item] = judge(f"{header}\nTOOLS\nGaff,7,2\n-----\n".encode(), "mine.csv")["items"]
    assert (item["name"], item["price"], item["weight"]) == ("Gaff", 7, 2)
