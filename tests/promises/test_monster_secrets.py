"""Every page and file that a player can get, searched for what is not yet known of a creature."""

from django.test import Client

from chargen.services.monsters import making
from chargen.services.monsters.learning import learn
from tests.chargen.test_monster_knowledge import ALL, THING, TOLD_BY, told, where_it_would_show
from tests.promises.routes import pages, things_of


def test_nothing_unlearned_is_on_any_page_or_in_any_file(gm, ada):
    key = making.add_creature(gm.campaign, THING).key
    learn(gm.campaign, key, "seen")
    things = things_of(gm.campaign) | {"creature_key": key}
    texts = [each.text for each in pages(ada, things).values()]
    texts.append(Client().get(f"/screen/{gm.campaign.screen_key}/").text)
    assert told(texts) == TOLD_BY["seen"]
    assert told(where_it_would_show(gm, key)) == ALL
    assert told([gm.get("print-book").text, gm.get("creature", key, known="").text]) == TOLD_BY["seen"]
