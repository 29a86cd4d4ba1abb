import re
from random import Random

import pytest

from chargen.models.character import Character
from chargen.rules.gazetteer.entries import texts
from chargen.services.nation import articles
from chargen.services.nation.reading import belief_edges, home_traits


@pytest.fixture
def religion(campaign):
    return articles.add_article(campaign, "religion", Random(1))


@pytest.fixture
def believer(ada, religion):
    character = ada.rolls()
    ada.does("choose-religion", character.id, religion=religion.id)
    ada.does("set-belief", character.id, rank=1)
    return character


def now(character):
    return Character.objects.get(pk=character.pk)


@pytest.mark.parametrize("rank", [0, 1, 2])
def test_each_level_gives_its_edges_and_miracles(gm, ada, believer, rank):
    ada.does("set-belief", believer.id, rank=rank)
    assert belief_edges(now(believer)) == rank
    for _ in range(rank):
        ada.does("ask-miracle", believer.id, plea="Rain")
        gm.does("answer-miracle", believer.miracles.last().id, grant="on")
    assert "no miracle left" in ada.is_refused("ask-miracle", believer.id, plea="More rain")


def test_a_refused_miracle_is_not_used_up(gm, ada, bo, believer):
    ada.does("ask-miracle", believer.id, plea="Stop the sun")
    assert "yet to answer" in ada.is_refused("ask-miracle", believer.id, plea="And the moon")
    plea = believer.miracles.get()
    assert "Stop the sun" in gm.get("tidings").text
    assert "Only the GM" in ada.is_refused("answer-miracle", plea.id, grant="on")

    gm.does("answer-miracle", plea.id)
    assert "already been refused" in gm.is_refused("answer-miracle", plea.id, grant="on")
    assert now(believer).belief.miracles_left == 1
    bo.does("read-miracle", plea.id)
    assert "not used up" in ada.get("tidings").text
    ada.does("read-miracle", plea.id)
    assert not any(person.get("tidings").text.strip() for person in (gm, ada, bo))


def test_the_player_is_told_of_a_lowering_and_cannot_undo_it(gm, ada, believer, religion):
    gm.does("set-belief", believer.id, rank=0)
    assert "belief to Practitioner" in ada.get("tidings").text
    ada.does("read-lowering", believer.id)
    assert "lowered" not in ada.get("tidings").text
    ada.does("choose-religion", believer.id, religion="")
    ada.does("choose-religion", believer.id, religion=religion.id)
    assert "only the GM can raise" in ada.is_refused("set-belief", believer.id, rank=1)


def test_raising_needs_the_players_agreement(gm, ada, believer):
    assert "no longer offering" in ada.is_refused("answer-belief-offer", believer.id, rank=2, agree="on")
    gm.does("set-belief", believer.id, rank=2)
    assert "player can answer" in gm.is_refused("answer-belief-offer", believer.id, rank=2, agree="on")
    ada.does("answer-belief-offer", believer.id, rank=2)
    assert belief_edges(now(believer)) == 1
    gm.does("set-belief", believer.id, rank=2)
    ada.does("answer-belief-offer", believer.id, rank=2, agree="on")
    assert belief_edges(now(believer)) == 2


def test_another_player_changes_nothing(bo, believer):
    for route in ("choose-home", "choose-religion", "set-belief", "ask-miracle"):
        assert "player or the GM" in bo.is_refused(route, believer.id, rank=2, plea="Rain")


def test_a_home_lends_its_traits_and_keeps_its_name(gm, ada, bo, campaign, believer, religion):
    region = articles.add_article(campaign, "region", Random(2))
    name = str(region)
    assert home_traits(believer) == []
    assert ada.is_refused("choose-home", believer.id, region=religion.id)
    ada.does("choose-home", believer.id, region=region.id)
    bo.does("roll-article", region.id)
    assert str(region) == name
    assert home_traits(now(believer)) == texts(region.contents, "trait")

    for article in (region, religion):
        assert "only the GM" in bo.is_refused("remove-article", article.id)
        gm.does("remove-article", article.id)
    assert (home_traits(now(believer)), belief_edges(now(believer))) == ([], 0)


def test_the_builder_offers_a_homes_traits_first_and_a_surprise_takes_one(ada, campaign):
    character, region = ada.rolls(), articles.add_article(campaign, "region", Random(2))
    ada.does("choose-home", character.id, region=region.id)
    Character.objects.update(traits=[])
    home = home_traits(now(character))
    page = ada.get("build", character.id, step="traits").text
    assert re.findall(r'name="word" value="([^"]+)"', page)[: len(home)] == home
    for seed in range(5):
        ada.does("surprise-me", character.id, step="traits", seed=seed)
        assert now(character).is_finished and now(character).traits[0][0] in home
