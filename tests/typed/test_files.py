import json

import pytest

from chargen.formats import character
from chargen.formats.reading import read_document
from chargen.rules.association.wares import SHIP_SIZES
from chargen.rules.refusal import Refusal
from tests.cast import case
from volant.commands.check import JUDGES
from volant.demo import make_demo
from volant.transfer.campaigns import export_campaign, import_campaign

WORDS = {
    *("kind", "standing", "lifestyle", "attribute", "do", "redraw", "keep", "stories", "stage", "status"),
    *("category", "ship", "rarity", "verdict", "mechanic_key", "heading", "grade", "side", "starts", "card"),
}


def shouted(value, key=""):
    """Every enumerated word in the other case. An association's kind and a battle's ship are not such."""
    if isinstance(value, dict) and key != "associations":
        names = str.lower if key in ("attributes", "aging") else str
        return {names(name): shouted(each, name) for name, each in value.items()}
    if isinstance(value, list):
        return [shouted(each, key) for each in value]
    if key == "ship" and value not in SHIP_SIZES:
        return value
    return value.swapcase() if key in WORDS and isinstance(value, str) else value


def judged(document):
    return JUDGES[document["format"]](read_document(json.dumps(document).encode(), *JUDGES))


@pytest.mark.parametrize("name", ["gisten", "daktari", "two-rounds"])
def test_a_file_means_the_same_in_any_case(name):
    assert judged(shouted(case(name))) == judged(case(name))


def test_a_campaign_means_the_same_in_any_case(db):
    document = json.loads(export_campaign(make_demo().campaign, for_gm=True))
    plain, loud = (import_campaign(json.dumps(each).encode()) for each in (document, shouted(document)))
    after, before = (json.loads(export_campaign(gm.campaign, for_gm=True)) for gm in (loud, plain))
    assert [part for part in before if after[part] != before[part]] == []


def test_a_key_in_capitals_is_not_passed_over():
    file = case("gisten") | {"templates": case("templates")}
    expected = character.judge(file)
    file["templates"] = [{key.title(): value for key, value in each.items()} for each in file["templates"]]
    assert character.judge(file | {"age": f"{file['age']} years"}) == expected


def test_a_word_that_is_not_ours_is_still_refused():
    file = case("gisten") | {"templates": case("templates")}
    file["templates"][0]["kind"] = "HOBBY"
    with pytest.raises(Refusal, match="HOBBY"):
        character.judge(file)
