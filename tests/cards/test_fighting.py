"""A fight on the live layer: its pages, its sheets, its secrets and its file."""

import json
from random import Random

import pytest
from django.test import Client
from msgspec.structs import replace

from cards.models import Match
from cards.services.fight.mustering import Troop
from cards.services.fight.practice import start_practice
from cards.services.live import sitting
from cards.services.live.showing import state_of
from chargen.models.play import SpentTrait
from chargen.rules.dice.mechanics import MECHANICS
from chargen.rules.refusal import Refusal
from chargen.services.association import roster
from chargen.services.changes import announce
from chargen.services.characters import roll_character
from chargen.services.journal.happenings import noted
from chargen.services.monsters.species import species_of
from chargen.services.play import nights
from chargen.services.topics import Topic
from chargen.services.wounds import marking
from tests.brawling import Brawl, swordsman
from tests.cast import Person
from volant.transfer.campaigns import export_campaign, import_campaign


@pytest.fixture
def hers(ada):
    return swordsman(ada)


@pytest.fixture
def his(bo):
    return swordsman(bo, 2)


def marked(character):
    character.refresh_from_db()
    return sum(character.marked.values())


def test_the_gm_picks_foes_and_starts(gm, hers, his):
    form = {"party": [hers.id, his.id], "foe:footpad": " 2 ", "foe:watchman": "", "foe:assassin": "1"}
    address = gm.does("open-fight", **form, hidden="assassin", distance=3, by_hand="on")["HX-Redirect"]
    fight = state_of(Match.objects.get())
    foes = {each.block.name: (each.band, each.hidden) for each in fight.fighters if each.side == "foes"}
    assert foes == {"Footpad 1": (4, False), "Footpad 2": (4, False), "Assassin": (4, True)}
    assert "Footpad and company" in gm.client.get(address).text
    assert [species_of(gm.campaign, key).learned for key in ("footpad", "assassin")] == [{"seen"}, set()]


@pytest.mark.parametrize(
    ("form", "sentence"),
    [
        ({}, "Choose at least one foe."),
        ({"foe:footpad": 1, "party": []}, "Choose who of the party is there."),
        ({"foe:footpad": "many"}, "The number of foes must be a whole number from 0 to 40."),
        ({"foe:footpad": 40}, "A fight holds 40 at most."),
        ({"foe:dragon": 1}, "There is no such creature in this campaign’s bestiary."),
        ({"foe:footpad": 1, "party": ["Ada"]}, "Choose characters from those on offer."),
    ],
)
def test_a_bad_muster_gets_a_sentence_from_the_estimate_and_the_start(gm, hers, form, sentence):
    form = {"party": [hers.id], **form}
    assert gm.is_refused("open-fight", **form) == sentence
    assert sentence in gm.get("fight-danger", **form).text
    assert not Match.objects.exists()


def test_a_move_has_its_own_frame_at_once_however_long_the_bots_go_on(db, monkeypatch):
    monkeypatch.setattr(sitting, "DICE", Random(1))
    monkeypatch.setattr(sitting, "MOST_FRAMES", 3)
    _, match = start_practice(Random(1))
    with sitting.sitting(match.pk) as sat:
        seats = {key: replace(each, bot=True) for key, each in match.cast.seats.items()}
        sat.set(cast=replace(match.cast, seats=seats))
        sat.note()
    sat.show()
    first, *rest = sat.message["frames"]
    assert sum(each.paced for each in sat.moments) > 3 and len(rest) == 2
    assert (first["version"], first["paced"]) == (sat.since + 1, False)
    assert rest[-1]["version"] == sat.match.version


def test_the_estimate_is_of_the_fight_that_would_start(gm, hers):
    assert "Hopeless" in gm.get("fight-danger", party=hers.id, **{"foe:quetzalcoatl": 3}).text


def test_an_attack_shows_its_odds_and_rolls_under_every_mechanic(gm, ada, hers):
    brawl = Brawl(gm, [hers], Troop("mother-patience"))
    for mechanic in MECHANICS:
        nights.switch_mechanic(gm.campaign, mechanic.ABOUT.key)
        assert brawl.state.mechanic == mechanic.ABOUT.key
        brawl.move(gm, "inflict", who=brawl.key(hers), damage=-20)
        brawl.skip_to(hers)
        form = brawl.form(brawl.offered(hers, "Sword"))
        dialog = ada.get("wager", brawl.match.id, **form).text
        assert "Your roll succeeds" in dialog and "All out: twice" in dialog and "On average" not in dialog
        assert "On average" in gm.get("wager", brawl.match.id, **form).text
        ada.does("wager-roll", brawl.match.id, **form)
        blow = brawl.state.blow
        assert bool((blow.attack if blow.who == brawl.key(hers) else blow.defence or blow.attack).card) == (
            mechanic.ABOUT.has_deck
        )


def test_real_dice_are_read_and_wrong_ones_change_nothing(gm, ada, hers):
    nights.switch_mechanic(gm.campaign, "starperc")
    brawl = Brawl(gm, [hers])
    brawl.skip_to(hers)
    form, before = brawl.form(brawl.offered(hers, "Sword")), brawl.state
    assert "200" in ada.is_refused("wager-roll", brawl.match.id, **form, entered="200")
    assert brawl.state == before
    ada.does("wager-roll", brawl.match.id, **form, entered="7")
    assert [die.face for die in brawl.state.blow.attack.dice] == [7]


def test_a_bad_move_gets_a_sentence_and_changes_nothing(gm, ada, bo, hers, his):
    brawl = Brawl(gm, [hers, his], Troop("watchman", 3))
    near, far, down = (each.key for each in brawl.foes)
    brawl.move(gm, "override", who=far, figure="band", value=5)
    brawl.move(gm, "declare", who=down, status="out")
    brawl.skip_to(hers)
    before = brawl.state
    for person, who, target, sentence in [
        (bo, his, near, "must wait"),
        (bo, hers, near, "not your character"),
        (ada, hers, far, "out of reach"),
        (ada, hers, down, "already down"),
    ]:
        with pytest.raises(Refusal, match=sentence):
            brawl.move(person, "act", who=brawl.key(who), action="attack", target=target, weapon="Sword")
    assert "runs from 1 to 5" in gm.is_refused("override", brawl.match.id, who=far, figure="band", value=9)
    assert brawl.state == before


def test_the_gms_hand_outlasts_a_turn_but_not_a_rewind(gm, hers):
    brawl = Brawl(gm, [hers])
    start, stale, foe = brawl.now(), brawl.turn, brawl.foes[0].key
    brawl.move(gm, "skip", who=brawl.state.turn.who)
    brawl.move(gm, "inflict", stale, who=foe, damage=1)
    with pytest.raises(Refusal, match="round that is over"):
        brawl.move(gm, "skip", stale, who=brawl.state.turn.who)
    brawl.rewind(start)
    with pytest.raises(Refusal, match="round that is over"):
        brawl.move(gm, "inflict", stale, who=foe, damage=1)


def test_a_rewind_returns_wounds_doses_and_points_and_keeps_what_was_marked_by_hand(gm, ada, hers):
    brawl = Brawl(gm, [hers])
    start = brawl.now()
    gm.does("inflict", brawl.match.id, who=brawl.key(hers), damage=6)
    assert marked(hers) == 6
    marking.mark(ada.player, hers, "CHAR", 1)
    assert brawl.fighter(hers).block.wounds.marked["CHAR"] == 1
    brawl.skip_to(hers)
    brawl.move(ada, **brawl.offered(hers, "Knitbone"))
    assert (marked(hers), hers.potions.get().doses) == (3, 1)
    brawl.skip_to(hers)
    ada.does(
        "wager-roll", brawl.match.id, **brawl.form(brawl.offered(hers, "Sword")), traits=hers.traits[0][0]
    )
    assert SpentTrait.objects.count() == 1

    brawl.rewind(start)
    assert (marked(hers), hers.potions.get().doses, SpentTrait.objects.count()) == (1, 2, 0)
    assert brawl.fighter(hers).block.wounds.marked == hers.marked == {"CHAR": 1}


def test_a_player_moves_fresh_damage_and_the_sheet_follows(gm, ada, hers):
    brawl = Brawl(gm, [hers])
    brawl.move(gm, "inflict", who=brawl.key(hers), damage=1)
    [source] = brawl.fighter(hers).block.wounds.fresh
    assert "move-damage" in brawl.seen_by(ada)["mine"]
    brawl.move(ada, "move-damage", who=brawl.key(hers), source=source, to="INT")
    hers.refresh_from_db()
    assert hers.marked == {"INT": 1}


def test_a_dose_that_was_used_on_the_sheet_is_gone_from_the_fight(gm, ada, hers):
    brawl = Brawl(gm, [hers])
    brawl.skip_to(hers)
    drink = brawl.offered(hers, "Knitbone")
    hers.potions.update(doses=0)
    with pytest.raises(Refusal, match="none of that potion"):
        brawl.move(ada, **drink)


def test_a_latecomer_joins_leaves_and_returns_and_a_rewind_sends_them_out(gm, ada, bo, hers, his):
    brawl = Brawl(gm, [hers])
    brawl.skip_to(hers)
    before, id = brawl.now(), brawl.match.id
    assert "a fight" in bo.get("summons").text and "must act" in ada.get("summons").text
    assert "Join the fight" in bo.get("fight", id).text
    assert "not your character" in ada.is_refused("join-fight", id, character=his.id)
    bo.does("join-fight", id, character=his.id)
    assert "already" in bo.is_refused("join-fight", id, character=his.id)
    brawl.move(bo, "leave", who=brawl.key(his))
    assert "Join the fight" in bo.get("outside-fight", id).text
    bo.does("join-fight", id, character=his.id)
    assert (len(brawl.state.fighters), brawl.state.turn.who) == (3, brawl.key(hers))
    brawl.rewind(before)
    assert len(brawl.state.fighters) == 2 and not brawl.match.cast.seat_of(bo.player.id)


def test_a_player_with_two_characters_has_the_buttons_of_whichever_is_to_act(gm, ada, hers):
    other = swordsman(ada, 5)
    brawl = Brawl(gm, [hers, other])
    for character in (hers, other):
        brawl.skip_to(character)
        seen = brawl.seen_by(ada)
        assert f"What does <bdi>{character}</bdi> do?" in seen["dock"]
        assert str(hers) in seen["mine"] and str(other) in seen["mine"]


def test_nobody_who_is_removed_retired_or_deleted_holds_up_the_fight(gm, ada, bo, hers, his):
    third = swordsman(Person.joining(gm.campaign, "Cy"), 3)
    brawl = Brawl(gm, [hers, his, third], Troop("mother-patience"))
    brawl.skip_to(his)
    gm.does("remove-player", bo.player.id)
    assert brawl.state.turn.who != brawl.key(his)
    brawl.skip_to(third)
    roster.update_member(gm.campaign, third.id, status="dead")
    assert brawl.fighter(third).status == "dead" and brawl.state.turn.who != brawl.key(third)
    key = brawl.key(his)
    his.delete()
    brawl.move(gm, "survey")
    assert brawl.state.find(key).status == "left"


def test_a_rename_reaches_the_field_and_the_log(gm, ada, hers):
    brawl = Brawl(gm, [hers])
    brawl.move(gm, "inflict", who=brawl.key(hers), damage=1)
    had = str(hers)
    ada.does("rename-character", hers.id, name="Wren <b>")
    for text in (ada.get("fight", brawl.match.id).text, ada.get("log", brawl.match.id).text):
        assert "Wren &lt;b&gt;" in text and had not in text


def test_a_hidden_foe_and_a_foes_figures_reach_no_player(gm, ada, hers):
    brawl = Brawl(gm, [hers], Troop("watchman"))
    id = brawl.match.id
    gm.does("reinforce", id, **{"foe:assassin": 1, "foe:watchman": 1}, hidden=["assassin", "watchman"])
    gm.does("open-fight", party=hers.id, **{"foe:assassin": 1}, hidden="assassin")
    lurkers = [each.key for each in brawl.foes if each.hidden]
    watchman = next(each.key for each in brawl.foes if not each.hidden)
    brawl.skip_to(hers)
    pages = [
        ada.get("fight", id),
        ada.get("fighter", id, who=watchman),
        ada.get("fights"),
        ada.get("log", id),
    ]
    screen = Client().get(f"/screen/{gm.campaign.screen_key}/")
    text = "".join(each.text for each in (*pages, screen, ada.get("summons")))
    for secret in (
        "Assassin",
        "assassin",
        "Watchman 1",
        "Watchman 2",
        "0/4",
        "cannot turn quickly",
        *lurkers,
    ):
        assert secret not in text
    assert ada.get("fighter", id, who=lurkers[0]).status_code == 422
    assert "cannot turn quickly" in gm.get("fighter", id, who=watchman).text

    brawl.move(gm, "disclose", who=watchman, fact="weakness")
    assert "cannot turn quickly" in ada.get("fighter", id, who=watchman).text
    assert "weakness" in species_of(gm.campaign, "watchman").learned


def test_people_of_the_cast_fight_on_either_side_and_keep_their_wounds(gm, ada, hers):
    friend, rival = (roll_character(gm.campaign, Random(seed)) for seed in (7, 8))
    brawl = Brawl(gm, [hers, friend], rivals=[rival.id])
    assert list(brawl.match.cast.seats) == [brawl.key(hers)]
    brawl.move(gm, "inflict", who=brawl.key(rival), damage=2)
    assert marked(rival) == 2
    assert "boxes" not in ada.get("fighter", brawl.match.id, who=brawl.key(rival)).text.lower()


def test_the_end_is_in_the_journal_and_the_last_turn_can_be_taken_back(gm, ada, hers):
    brawl = Brawl(gm, [hers])
    assert "Nobody has had a turn" in gm.get("last-turn", brawl.match.id).text
    brawl.skip_to(hers)
    before = brawl.now()
    brawl.move(ada, "act", who=brawl.key(hers), action="yield")
    assert "The party lost" in noted(gm.campaign, brawl.match).get().text
    assert gm.get("last-turn", brawl.match.id).context["version"] == before
    brawl.rewind(before)
    assert brawl.state.turn.who == brawl.key(hers) and not noted(gm.campaign, brawl.match)


def test_a_fight_under_way_goes_on_in_a_copy_and_rewinds_there(gm, ada, hers):
    brawl = Brawl(gm, [hers], Troop("watchman"), Troop("assassin", hidden=True))
    brawl.move(gm, "inflict", who=brawl.key(hers), damage=5)
    brawl.skip_to(hers)
    brawl.move(ada, **brawl.offered(hers, "Knitbone"))
    data = export_campaign(gm.campaign, for_gm=True)
    for file, has_it in ((data, True), (export_campaign(gm.campaign, for_gm=False), False)):
        games = json.dumps(json.loads(file)["games"])
        assert "Watchman" in games and ("Assassin" in games) == has_it and "seed" not in games
    player, was = import_campaign(data), brawl.state
    brawl.gm, brawl.match = Person(player.campaign, player), player.campaign.matches.get()
    copy = player.campaign.characters.get()
    assert brawl.state == was and marked(copy) == 1

    brawl.skip_to(copy)
    brawl.move(brawl.gm, **brawl.offered(copy, "Knitbone"))
    assert (marked(copy), copy.potions.get().doses) == (0, 0)
    brawl.rewind(1)
    assert (marked(copy), copy.potions.get().doses) == (0, 2)
    assert (marked(hers), hers.potions.get().doses) == (1, 1)


def test_a_practice_fight_is_one_tap_from_the_front_page(db):
    client = Client()
    assert "Try a fight" in client.get("/").text
    page = client.post("/practice/", {"game": "fight"}, follow=True)
    assert "Riposte" in page.text and "Knitbone" in page.text
    assert Match.objects.get().campaign.practice


def test_a_move_is_announced_to_other_pages_and_not_to_the_fights_own(listen, gm, ada, hers):
    brawl = Brawl(gm, [hers], Troop("footpad", 1))
    here, elsewhere = listen(ada, brawl.match), listen(ada)
    gm.does("pause", brawl.match.pk, paused="on")
    elsewhere.until("changed", topics=["games"])
    announce(gm.campaign.pk, Topic.JOURNAL)
    assert here.until("changed")["topics"] == ["journal"]
