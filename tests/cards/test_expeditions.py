"""Expeditions in a campaign: the chart, the board, the games that one opens, and coming home."""

import json
import re
from html import unescape
from random import Random

import pytest

from cards.games.expedition import homeward
from cards.games.expedition.state import VISITED, Bale
from cards.services.expedition import outfitting
from cards.services.expedition.practice import start_practice
from cards.services.fight.mustering import Muster, Troop, open_fight
from cards.services.live import sitting, steering
from cards.services.live.finding import awaited_game
from cards.services.live.showing import state_of
from chargen.models.journal import Happening
from chargen.rules.expeditions.chart import TRACTS
from chargen.rules.refusal import Refusal
from chargen.services import campaigns
from chargen.services.association import ledger, shopping
from chargen.services.calendar import passing
from chargen.services.calendar.clock import story_day
from chargen.services.expeditions import charting, jobs, tribes
from chargen.services.nation import articles
from chargen.services.wounds.marking import set_wounds
from tests.brawling import swordsman
from tests.cast import Person
from tests.live import Live
from volant.transfer.campaigns import export_campaign, import_campaign


@pytest.fixture
def party(gm, ada, bo, monkeypatch):
    monkeypatch.setattr(sitting, "DICE", Random(1))
    articles.roll_nation(gm.campaign, Random(1))
    shopping.set_capital(gm.player, 500)
    shopping.buy(gm.player, "glossy-ravens", Random(1))
    return [swordsman(each, seed) for seed, each in enumerate((ada, bo), 1)]


def take(gm, purpose, by=None, **terms):
    jobs.fresh_offers(gm.player, Random(1))
    job = jobs.on_the_board(gm.campaign).get(purpose=purpose)
    jobs.rewrite(
        gm.campaign, job.pk, **{"secret": "A plot", "twist": "", "reward": 20, "deadline": 30, **terms}
    )
    return Live(gm, outfitting.take_job((by or gm).player, job.pk, Random(1)))


def to_the_goal(live):
    live.move(live.gm, "set-out")
    live.move(live.gm, "contrive", what="clear", about=(goal := live.state.briefing.goals[0]))
    live.move(live.gm, "contrive", what="carry", about=goal)


def sky(campaign):
    return charting.chart_of(campaign).sky


def test_one_button_gives_a_party_that_can_go_down_as_it_is(gm, ada):
    assert "No character is finished" in gm.is_refused("take-any-job")
    swordsman(ada)
    assert "Only the GM" in ada.is_refused("take-any-job")
    gm.does("take-any-job")
    live = Live(gm, gm.campaign.matches.get())
    live.move(ada, "set-out")
    assert live.state.stage == "way" and live.state.briefing.folk.name
    assert "An expedition is under way" in gm.is_refused("take-any-job")


def test_the_gm_moves_and_renames_and_what_was_known_stays_known(gm, ada):
    assert "Only the GM" in ada.is_refused("unroll-chart", seed="mine")
    gm.does("unroll-chart", seed=" Petrel ")
    known = sky(gm.campaign).known(0)
    far = next(at for at in range(TRACTS) if at not in known)
    gm.does("change-tract", far, name="The Hidden <Vale>", country="ice", landmark="ruins")
    assert "The Hidden &lt;Vale&gt;" in gm.get("sky-chart").text
    for route in ("sky-chart", "print-sky-chart", "print-book", "download-campaign"):
        assert "Vale" not in ada.get(route).text, route
    gm.does("change-skyland", 1, name="Spite", stance="rival", tract=far)
    gm.does("change-skyland", 0, tract=far)
    assert sky(gm.campaign).known(0) > known
    page = ada.get("print-book").text
    assert "The Hidden &lt;Vale&gt;" in page and "Spite" in page and "Now, for" in page
    passing.pass_days(gm.player, 40)
    assert sky(gm.campaign).home.over(40) != far and far in sky(gm.campaign).known(40)
    assert "Home stays" in gm.is_refused("remove-skyland", 0)


def test_a_seed_gives_the_same_world_to_any_campaign(gm):
    player = campaigns.start_campaign("Elsewhere", "Otto")
    other = Person(player.campaign, player)
    gm.does("unroll-chart", seed="Petrel")
    other.does("unroll-chart", seed=" petrel")
    assert sky(gm.campaign) == sky(other.campaign)


def test_fresh_offers_leave_what_the_gm_has_worked_on_and_a_lapsed_one_cannot_be_taken(gm, ada, party):
    gm.does("fresh-offers")
    job = gm.campaign.jobs.first()
    gm.does("rewrite-job", job.pk, patron="  Old  Maro ", days="3")
    assert "whole number" in gm.is_refused("rewrite-job", job.pk, reward="lots")
    gm.does("fresh-offers")
    assert gm.campaign.jobs.count() == 7 and "Old Maro" in ada.get("expeditions").text
    assert job.secret in unescape(gm.get("expeditions").text) and job.secret not in unescape(
        ada.get("expeditions").text
    )
    passing.pass_days(gm.player, 3)
    assert "lapsed" in gm.is_refused("take-job", job.pk)


def test_whoever_is_elsewhere_or_out_cannot_go(gm, ada, bo, party):
    open_fight(gm.campaign, Muster([party[0].id], [Troop("footpad")], auto=False))
    set_wounds(party[1], party[1].wounds.hurt(99))
    live = take(gm, "game")
    assert not any(each.going for each in live.state.party)
    for person, character, why in ((ada, party[0], "is in a fight"), (bo, party[1], "is out with wounds")):
        with pytest.raises(Refusal, match=why):
            live.move(person, "enlist", who=live.key(character))
    live.move(gm, "stand-down")
    assert jobs.on_the_board(gm.campaign).count() == 6


@pytest.mark.parametrize("game", ["fight", "dogfight"])
def test_a_monster_opens_its_game_and_its_result_comes_back_once(game, gm, ada, party, monkeypatch):
    around = outfitting.surroundings

    def only_one(campaign, tract):
        found, key = around(campaign, tract), "pincushion" if game == "fight" else "lantern-moth"
        return type(found)(found.wilds, {key: found.creatures[key]}, found.herbs)

    monkeypatch.setattr(outfitting, "surroundings", only_one)
    live = take(gm, "game")
    live.move(ada, "set-out")
    live.move(gm, "contrive", what="by-hand")
    live.move(gm, "contrive", what="loose")
    before = live.now()
    live.move(gm, "vote", option="fight")
    child = Live(gm, awaited_game(live.match))
    assert child.match.game == game and ada.get("affair", live.match.pk).url == ada.url(game, child.match.pk)
    set_wounds(party[0], party[0].wounds.hurt(3))
    child.move(gm, "end", winner="party")
    trek = live.state
    assert (trek.stage, len(trek.fought), sum(trek.party[0].block.wounds.marked.values())) == ("way", 1, 3)
    copy = import_campaign(export_campaign(gm.campaign, for_gm=True)).campaign
    assert state_of(copy.matches.get(game="expedition")) == trek
    live.rewind(before)
    assert live.state.stage == "peril" and gm.campaign.matches.count() == 1


def test_a_tribe_bargains_by_itself_travels_in_a_file_and_remembers(gm, ada, party):
    live = take(gm, "trade")
    to_the_goal(live)
    steering.hand_over(live.match, gm.player, live.key(party[0]), None)
    live.move(gm, "venture", who=live.key(party[0]), option="parley")
    talks = gm.campaign.matches.get(game="negotiation")
    assert talks.over and gm.campaign.agreements.count() == 1 and live.state.achieved
    assert "part of another game" in gm.is_refused("delete-negotiation", talks.pk)
    copy = import_campaign(export_campaign(gm.campaign, for_gm=True)).campaign
    assert awaited_game(copy.matches.get(game="expedition")) == copy.matches.get(game="negotiation")
    live.move(gm, "contrive", what="recall")
    live.move(gm, "come-home")
    assert tribes.reputes_of(gm.campaign).get().regard > 0
    trek = take(gm, "trade").state
    assert "you sat down with them" in trek.spots[trek.briefing.goals[0]].scenes[0].text


def stored(campaign, party):
    people = [type(each).objects.get(pk=each.pk) for each in party]
    return {
        "crowns": ledger.books_of(campaign).balance,
        "day": story_day(campaign),
        "regions": [str(each) for each in campaign.articles.filter(kind="region")],
        "tracts": sky(campaign).tracts,
        "standing": campaign.dossiers.get(kind="faction").standing,
        "journal": Happening.objects.filter(kind="expedition").count(),
        "satchels": {it.name: it.count for each in people for it in each.satchel.all() if it.count},
        "items": sorted(each.item.name for each in campaign.belongings.all()),
        "departed": [each.departure for each in people],
        "wounds": [sum(each.marked.values()) for each in people],
    }


def test_coming_home_gives_everything_its_share_once_and_a_rewind_takes_each_back(gm, ada, party):
    campaign = gm.campaign
    campaign.dossiers.create(kind="faction", name="The Salt Guild", veil="face")
    live = take(gm, "claim", patron="the salt guild")
    to_the_goal(live)
    while not live.state.achieved:
        live.move(gm, "decree", option="0")
    with sitting.sitting(live.match.pk) as sat:
        trek, herb = sat.state, outfitting.surroundings(campaign, 0).herbs[0]
        kept = [Bale("8", "Spyglass", 0, item="spyglass"), Bale("9", herb.name, 0, ingredient=herb)]
        trek.haul, trek.party[1].lost = [*trek.haul, *trek.ground, *kept], "never reached the ship"
        trek.day = 4
        sat.note()
    set_wounds(party[0], party[0].wounds.hurt(4))
    live.move(gm, "contrive", what="recall")
    before, tab, line = stored(campaign, party), homeward.reckon(live.state), live.now()
    campaign.nation_locked = True
    campaign.save()
    with pytest.raises(Refusal, match="Only the GM"):
        live.move(ada, "come-home")
    live.move(gm, "come-home", fate="dead")
    with pytest.raises(Refusal, match="is over"):
        live.move(gm, "come-home")

    after, tract = stored(campaign, party), live.state.contract.tract
    assert (after["crowns"] - before["crowns"], after["day"]) == (tab.net, 5) and tab.fee == 20
    assert after["regions"] == [*before["regions"], tab.region]
    assert (after["tracts"][tract].places, after["tracts"][tract].landmark) == ((tab.region,), "")
    assert (after["standing"], after["journal"], after["departed"]) == (1, 1, ["", "dead"])
    assert after["satchels"][herb.name] == 1 and "Spyglass" in after["items"]
    assert after["wounds"] == before["wounds"]
    live.rewind(line)
    assert stored(campaign, party) == before


def test_with_no_gm_players_lead_and_no_page_or_file_has_the_unexplored(gm, ada, bo, party):
    gm.does("set-leaderless", leaderless="on")
    live = take(gm, "ruins", by=ada)
    live.move(ada, "set-out")
    live.move(ada, "vote", option="B")
    live.move(ada, "hurry")
    live.move(bo, "hurry")
    trek = live.state
    unseen = [it.name for it in trek.spots.values() if it.sight < 2 and not it.terms]
    secrets = [trek.contract.secret, *unseen, *(it.secret for it in jobs.on_the_board(gm.campaign))]
    file = export_campaign(gm.campaign, for_gm=True)
    pages = [
        gm.get("expedition", live.match.pk),
        gm.get("expeditions"),
        gm.get("job", gm.campaign.jobs.last().pk),
    ]
    shown = unescape("".join(each.text for each in pages)) + json.dumps(json.loads(file), ensure_ascii=False)
    assert trek.contract.secret != "A plot" and len(unseen) > 4
    assert not [each for each in secrets if each in shown]

    copy = state_of(import_campaign(file).campaign.matches.get(game="expedition"))
    walked = [key for key, spot in trek.spots.items() if spot.sight == VISITED]
    assert [copy.spots[key].name for key in walked] == [trek.spots[key].name for key in walked]
    assert (copy.day, copy.stage, copy.supplies) == (trek.day, trek.stage, trek.supplies)
    assert [it.name for it in copy.spots.values()] != [it.name for it in trek.spots.values()]


def test_a_character_that_a_bot_made_is_not_waited_for(gm, ada, bo, party):
    gm.campaign.players.filter(pk=bo.player.pk).update(is_bot=True)
    live = take(gm, "ruins")
    live.move(gm, "set-out")
    assert f"Waiting for {party[0]}<" in re.sub("</?bdi>", "", ada.get("expedition", live.match.pk).text)
    asked = live.state.day, live.state.stage
    live.move(ada, "vote", option="camp")
    assert asked[1] == "way" and (live.state.day, live.state.stage) != asked


def test_a_practice_expedition_left_to_its_bots_comes_home(db, monkeypatch):
    monkeypatch.setattr(sitting, "DICE", Random(2))
    visitor, match = start_practice(Random(2))
    live = Live(me := Person(visitor.campaign, visitor), match)
    live.move(me, "set-out")
    steering.hand_over(match, visitor, match.cast.seats_of(visitor.id)[0], None)
    assert live.state.stage == "landed" and live.state.day > 1
    live.move(me, "come-home")
    assert story_day(visitor.campaign) == live.state.day
