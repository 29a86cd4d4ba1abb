"""Nothing of a creature reaches a player until it is learned: by page, print, search, file or socket."""

import json
from html import unescape

from chargen.models.campaign import Campaign
from chargen.rules.monsters.creature import Anatomy, Creature, Lore, Onslaught, Spoil
from chargen.rules.monsters.knowledge import FACTS
from chargen.services import changes
from chargen.services.monsters import making
from chargen.services.monsters.learning import learn, set_learned
from chargen.services.monsters.species import known_species
from volant.transfer.campaigns import import_campaign

MARKUP = "<sons>"
THING = Creature(
    f"Zzname{MARKUP}",
    skills={f"Zzskill{MARKUP}": 3},
    attacks=(Onslaught(f"Zzattack{MARKUP}", "Melee", "cut"),),
    anatomy=Anatomy("toad", "owl", "fur", seed=4321),
    lore=Lore(*(f"Zz{part}{MARKUP}" for part in Lore.__struct_fields__)),
    harvest=(Spoil(f"Zzspoil{MARKUP}", f"Zzquality{MARKUP}", MARKUP),),
)
TOLD_BY = {
    "sign": {"Zzsign"},
    "seen": {"Zzname", "Zzbody"},
    "habit": {"Zzhabit"},
    "power": {"Zzpower"},
    "weakness": {"Zzweakness"},
    "harvest": {"Zzspoil", "Zzquality"},
    "figures": {"Zzskill", "Zzattack"},
}
ALL = set().union(*TOLD_BY.values())


def told(texts):
    return {word for word in ALL if any(word in text for text in texts)}


def where_it_would_show(person, key):
    answers = [person.get(route) for route in ("bestiary", "print-bestiary", "download-campaign")]
    answers += [person.get("creature", key), person.get("search", q="zz")]
    assert not any(MARKUP in each.text for each in answers if "html" in each["Content-Type"])
    return [each.text for each in answers]


def test_each_fact_tells_only_itself(gm, ada):
    key = making.add_creature(gm.campaign, THING).key
    assert TOLD_BY.keys() == FACTS.keys()
    for fact, words in {"": set(), **TOLD_BY}.items():
        set_learned(gm.campaign, key, [fact])
        texts = where_it_would_show(ada, key)
        assert told(texts) == words, fact
        assert any("toad-owl-fur" in text for text in texts) == (fact == "seen")
        assert not told([ada.get("search", q="zzname zzhabit").text]), "Nor by what a search matches"


def test_the_sign_of_a_built_in_monster_does_not_give_away_its_name(gm, ada):
    learn(gm.campaign, "come-hither", "sign")
    texts = [ada.get(route).text for route in ("bestiary", "print-bestiary", "download-campaign")]
    texts.append(ada.get("search", q="calls your name").text)
    for text in map(unescape, texts):
        assert "among the trees" in text and "hither" not in text.lower()
    seen, unheard_of = (ada.get("creature", key) for key in ("come-hither", "no-such-thing"))
    assert seen.status_code == unheard_of.status_code == 404


def test_a_players_file_opens_with_all_that_they_knew(gm, ada):
    for key, fact in (
        ("hush", "habit"),
        ("thirst", "seen"),
        (making.add_creature(gm.campaign, THING).key, "seen"),
    ):
        learn(gm.campaign, key, fact)
    making.stitch(gm.campaign, "ice", "deadly")
    data = ada.get("download-campaign").content
    assert len(json.loads(data)["creatures"]) == len(known_species(gm.campaign)) == 3
    arrived = Campaign.objects.get(pk=import_campaign(data, "Ada").campaign_id)
    assert known_species(arrived) == known_species(gm.campaign)


def test_players_hear_of_no_change_to_what_they_do_not_know(gm, monkeypatch):
    heard = []
    monkeypatch.setattr(changes, "send_on_commit", lambda group, message: heard.extend(message["topics"]))
    key = making.stitch(gm.campaign, "ice", "deadly").key
    making.restitch(gm.campaign, key, "deadly")
    making.revise_creature(gm.campaign, key, THING)
    assert set(heard) == {"gm:monsters"}
    learn(gm.campaign, key, "seen")
    assert heard[-1] == "monsters"
