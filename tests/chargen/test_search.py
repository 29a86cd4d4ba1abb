import pytest
from bs4 import BeautifulSoup

from chargen.models.character import StoryLine
from chargen.rules.search import Found, Sought, best_first, excerpt
from chargen.services import seats
from chargen.services.association import notes
from chargen.services.cast.reading import dossiers_for
from chargen.services.monsters.species import all_species
from chargen.services.stories import strike_story
from tests.cast import Person
from volant.demo import make_demo


def found(person, typed):
    results = BeautifulSoup(person.get("search", q=typed).text, "html.parser").select(".found li")
    return {(each.select_one(".tag").text, each.a.text): each.a["href"] for each in results}


@pytest.mark.parametrize(
    ("typed", "text", "matches"),
    [
        ("oneil", "O’Neil & Sons", True),
        ("CECH kaz", "Kaźmierz Čech", True),
        ("lift stone", "(Lift‑stone), cut", True),
        ("влад", "Владимир", True),
        ("雲", "李雲", True),
        ("rat", "A pirate", False),
        ("ash birch", "Ash", False),
        ("%", "100%", False),
    ],
)
def test_each_word_must_begin_a_word_however_it_is_typed(typed, text, matches):
    assert Sought.typed(typed).within(text) is matches


def test_the_very_name_comes_first_and_mentions_last():
    names = ["Ash", "Ash Kedge", "Ashby", "Birch"]
    things = [Found("Journal", "Ash", "", mention=True), *(Found("", each, "") for each in reversed(names))]
    assert [each.name for each in best_first(things, Sought.typed("ash"))] == [*names, "Ash"]


def test_an_excerpt_is_the_words_round_the_match():
    words = excerpt("so " * 90 + "Héron, " + "on " * 90, Sought.typed("heron"))
    assert [word for word, marked in words if marked] == ["Héron,"]
    assert words[0] == words[-1] == ("…", False) and len(words) == 30


def test_it_finds_one_of_everything_at_a_page_that_opens_and_only_for_those_who_may_see_it(db, client):
    player = make_demo()
    campaign, gm = player.campaign, Person(player.campaign, player)
    ada = Person(campaign, seats.people(campaign).get(name="Ada"))
    line = StoryLine.objects.filter(
        person__isnull=False, person__character=None, struck=False, event=None
    ).first()
    region = campaign.articles.filter(kind="region").first()
    for kind, name in {
        "Character": ada.player.characters.first().name,
        "From a life": line.person.name,
        "Region": str(region),
        "City": region.entries.filter(heading="city").first().text,
        "Asset": str(campaign.assets.exclude(title="").first()),
        "Agreement": campaign.agreements.first().subject,
        "Game night 1": "Down through the canopy",
    }.items():
        assert ada.client.get(found(ada, name.upper())[kind, name]).status_code == 200
    assert "#passage-" in found(ada, "saddled record")["Journal", "Down through the canopy"]

    hidden = dossiers_for(player, campaign).exclude(pk__in=dossiers_for(ada.player, campaign))
    unseen = [each.creature.name for each in all_species(campaign) if "seen" not in each.learned]
    for name, route in [
        *((str(each), "/cast/") for each in hidden[:3]),
        *((each, "/creatures/") for each in unseen[:3]),
    ]:
        for person in (gm, ada):
            leads = [url for (_, its), url in found(person, name).items() if its == name and route in url]
            assert bool(leads) is (person is gm), name
    assert hidden and unseen
    for typed in ("a", "s", "t"):
        for url in list(dict.fromkeys(found(ada, typed).values()))[::6]:
            assert ada.client.get(url).status_code == 200, url

    notes.add_note(campaign, "The zebrafinch did it.")
    assert len(found(gm, "zebrafinch")) == 1 and not found(ada, "zebrafinch")
    for each in line.person.lines.all():
        strike_story(each, struck=True)
    assert ("From a life", line.person.name) not in found(ada, line.person.name)


def test_nothing_is_found_in_another_campaign(ada, outsider):
    ada.does("write-passage", 1, text="The bittern.")
    otto = seats.admissions(outsider.browser).get().player
    assert found(ada, "bittern") and not found(Person(otto.campaign, otto), "bittern")


@pytest.mark.parametrize(
    ("typed", "sentence"),
    [("?!", "a letter or a figure"), ("a" * 101, "100 characters"), ("a b c d e f g h i", "8 words")],
    ids=range(3),
)
def test_a_bad_search_gets_a_sentence_and_keeps_its_typing(ada, typed, sentence):
    page = BeautifulSoup(ada.get("search", q=typed).text, "html.parser")
    assert sentence in page.select_one(".refusal").text and page.select_one("[name=q]")["value"] == typed
