"""Negotiation through its pages and sockets."""

import json

import pytest
from django.urls import reverse
from django.utils.html import escape

from cards.games.negotiation import versions
from cards.games.negotiation.moves import Bonus, Conclude, Write
from cards.services import people
from cards.services.live import rewinding, steering
from cards.services.negotiation import meetings
from chargen.rules.dice.mechanics import MECHANICS
from chargen.rules.refusal import Refusal
from chargen.services.play import nights
from chargen.services.play.decks import deck_of
from tests.negotiating import DEMANDS, FAIL, WIN, Meeting
from tests.playing import gisten
from volant.transfer.campaigns import export_campaign, import_campaign


@pytest.fixture
def hero(ada):
    return gisten(ada)


@pytest.fixture
def meeting(gm, hero):
    return Meeting(gm, hero)


def text(response):
    assert response.status_code == 200
    return response.content.decode()


def opening(hero, **form):
    return {"subject": "Mooring", "first": hero.id, "second_name": "Harbour", "demands": 2, "firm": 1, **form}


def test_it_is_offered_once_a_character_is_finished(ada):
    assert f'href="{ada.url("negotiations")}"' not in text(ada.get("home"))
    assert "can wait" in text(ada.get("negotiations"))
    hero = gisten(ada)
    for page in (ada.get("home"), ada.get("dice"), ada.get("play", hero.id)):
        assert f'href="{ada.url("negotiations")}"' in text(page)


def test_those_awaited_are_called_on_any_other_page(campaign, gm, ada, bo, hero):
    ada.does("open-negotiation", **opening(hero))
    match = campaign.matches.get()
    assert "Gisten</bdi> must write the demands" in text(ada.get("summons"))
    assert "Harbour</bdi> must write" in text(gm.get("summons"))
    assert text(bo.get("summons")) == text(ada.get("summons", besides=match.pk)) == ""


def test_a_bad_opening_gets_a_sentence_and_opens_nothing(campaign, gm, ada, bo, hero, monkeypatch):
    for person, form, sentence in (
        (ada, {"subject": " "}, "cannot be empty"),
        (ada, {"second_name": ""}, "name cannot be empty"),
        (ada, {"second_name": "GISTEN"}, "different names"),
        (ada, {"firm": 2}, "must be negotiable"),
        (ada, {"demands": 9}, "from 1 to 8"),
        (ada, {"second": 10**9}, "not on offer"),
        (gm, {"second": hero.id}, "on both sides"),
        (ada, {"second": gisten(ada, "Twin").id}, "cannot speak for both"),
        (bo, {}, "your own character"),
    ):
        assert sentence in person.is_refused("open-negotiation", **opening(hero, **form))
    monkeypatch.setattr(meetings, "MOST_NEGOTIATIONS", 0)
    assert "delete an old one" in gm.is_refused("open-negotiation", **opening(hero))
    assert not campaign.matches.exists()


def test_sealed_demands_reach_their_writer_alone(campaign, gm, ada, bo, hero, listen):
    meeting = Meeting(gm, hero, written=())
    mine, *others = (listen(who, meeting.match) for who in (ada, gm, bo, campaign))
    for draft in ("A pardon", "A berth"):
        assert mine.move("write", side="first", firm=[draft], open=["No toll"]) is None
    assert "A berth" in mine.panels["board"]
    for socket in others:
        socket.reach(meeting.match.version)
        assert "Sealed" in socket.panels["board"]
    seen = [text(person.get(route, meeting.id)) for person in (gm, bo) for route in ("negotiation", "log")]
    seen += ["".join(each.heard) for each in others] + [export_campaign(campaign, for_gm=True).decode()]
    assert not any("A berth" in each for each in seen)

    meeting.play(DEMANDS[1])
    others[-1].reach(meeting.match.version)
    assert "A berth" in others[-1].panels["board"]
    assert b"A pardon" not in export_campaign(campaign, for_gm=True)


def test_moves_are_the_sides_own_and_a_repeat_counts_once(campaign, gm, ada, bo, meeting, listen):
    mine, onlooker, screen = (listen(who, meeting.match) for who in (ada, bo, campaign))
    version, push = meeting.match.version, {"side": "first", "demand": "first-2"}
    assert "do not speak for Gisten" in onlooker.move("push", **push)
    assert "only watches" in screen.move("push", **push)
    assert "Only the GM" in mine.move("bonus", to="first", size="large")
    assert "could not be understood" in mine.move("rolled", side="first")
    for _ in range(2):
        assert mine.move("push", id="once", **push) is None
    assert meeting.match.version == version + 1
    assert "Being argued" in listen(bo, meeting.match).panels["board"]


def test_a_check_uses_the_sheet_the_bonus_and_trait_points_once(campaign, ada, hero, meeting):
    meeting.argue("first")
    meeting.play(Bonus("first", "large", gm="Greta"))
    assert "3d20: each under 10" in text(ada.get("negotiation-check", meeting.id, side="first"))
    check = meeting.check("first", traits="Quiet", small=10)
    assert "4d20: each under 10" in text(ada.get("negotiation-odds", meeting.id, **check))
    ada.does("negotiation-roll", meeting.id, **check)
    assert "not the moment" in ada.is_refused("negotiation-roll", meeting.id, **check)
    assert meeting.talks.exchange.push.throw.result == campaign.rolls.get().outcome
    assert (len(campaign.rolls.get().outcome.dice), hero.spent_traits.count()) == (4, 1)


def test_a_refused_check_throws_no_dice(campaign, gm, ada, bo, outsider, meeting):
    meeting.argue("first")
    for person, check, sentence in (
        (bo, meeting.check("first"), "not your character"),
        (ada, meeting.check("second"), "the GM rolls for it"),
        (ada, meeting.check("first", turn="0.0"), "round that is over"),
        (ada, meeting.check("first", skill="Juggling"), "no skill"),
        (ada, meeting.check("first", "3 99"), "99"),
        (gm, meeting.check("second", rank=99), "from 0 to 30"),
        (outsider, meeting.check("first"), "no seat"),
    ):
        assert sentence in person.is_refused("negotiation-roll", meeting.id, **check)
    steering.pause(meeting.match, gm.player, paused=True)
    assert "paused" in ada.is_refused("negotiation-roll", meeting.id, **meeting.check("first"))
    assert not campaign.rolls.exists()
    assert outsider.get("negotiation", meeting.id).status_code == 404


@pytest.mark.parametrize("mechanic", [each.ABOUT for each in MECHANICS], ids=lambda about: about.key)
def test_both_sides_roll_with_the_mechanic_of_the_moment(campaign, gm, ada, meeting, mechanic):
    meeting.argue("first")
    nights.switch_mechanic(campaign, mechanic.key)
    for person, side in ((ada, "first"), (gm, "second")):
        person.does("negotiation-roll", meeting.id, **meeting.check(side))
    assert meeting.talks.exchange.verdict
    assert text(ada.get("negotiation", meeting.id)).count(f"· {mechanic.name}</p>") == 2


def test_the_gm_acts_for_a_side_whose_player_and_sheet_have_gone(gm, ada, hero, meeting, listen):
    people.remove_player(gm.player, ada.player)
    hero.delete()
    assert "Gisten</bdi> must push" in text(gm.get("summons"))
    socket = listen(gm, meeting.match)
    assert socket.move("push", side="first", demand="first-2") is None
    assert socket.move("rebut", side="second") is None
    assert socket.log.count("as GM, moves for") == 1
    for side, faces in (("first", WIN), ("second", FAIL)):
        gm.does("negotiation-roll", meeting.id, **meeting.check(side, faces))
    assert meeting.talks.demand("first-2").standing == "accepted"


def test_an_agreement_is_filed_and_a_rewind_takes_it_out(campaign, gm, ada, meeting, listen):
    before, socket = (meeting.match.version, meeting.talks), listen(ada, meeting.match)
    for side in ("first", "second"):
        meeting.argue(side)
        ada.does("negotiation-roll", meeting.id, **meeting.check("first", WIN))
        gm.does("negotiation-roll", meeting.id, **meeting.check("second", FAIL))
    for page in (ada.get("agreement", meeting.id), ada.get("agreements"), ada.get("print-book")):
        assert all(clause in text(page) for clause in ("A berth", "No toll", "A manifest"))
        assert "A tithe" not in text(page)

    assert "taken out of the association" in text(gm.get("preview-rewind", meeting.id, before[0]))
    gm.does("rewind", meeting.id, version=before[0], previewed=meeting.match.version)
    socket.reach(meeting.match.version)
    assert (meeting.talks, campaign.agreements.count(), socket.frame["awaited"]) == (before[1], 0, True)


def test_only_the_gm_deletes_one_and_only_when_it_is_over(campaign, gm, ada, meeting):
    assert "Call it off first" in gm.is_refused("delete-negotiation", meeting.id)
    meeting.play(Conclude(gm="Greta"))
    assert "Only the GM" in ada.is_refused("delete-negotiation", meeting.id)
    gm.does("delete-negotiation", meeting.id)
    assert (campaign.matches.count(), campaign.agreements.count()) == (0, 0)


def test_the_rooms_screen_shows_it_and_lingers_on_its_end(campaign, client, meeting):
    screen = reverse("screen", args=[campaign.screen_key])
    assert "No toll" in text(client.get(screen))
    meeting.play(Conclude(gm="Greta"))
    assert "have an agreement" in text(client.get(screen, {"showing": meeting.id}))
    assert "No toll" not in text(client.get(screen))


def test_awkward_words_stay_text(gm, ada):
    word = '<i>{0}"O\'Neil" & نور'
    written = [Write(side, (word,), (f"{word}!",)) for side in ("first", "second")]
    meeting = Meeting(gm, gisten(ada, word), word, f"{word}?", written)
    pages = [gm.get("negotiation", meeting.id), ada.get("summons")]
    meeting.argue("first")
    pages += [gm.get("negotiation", meeting.id), ada.get("negotiation-check", meeting.id, side="first")]
    meeting.play(Conclude(gm=word))
    pages += [ada.get("negotiations"), ada.get("agreements"), ada.get("agreement", meeting.id)]
    for page in map(text, pages):
        assert escape(word) in page
        assert "<i>{0}" not in page


def test_a_negotiation_goes_on_in_an_imported_campaign_and_an_agreement_keeps_its_date(campaign, gm, hero):
    done, going = Meeting(gm, hero), Meeting(gm, hero)
    done.play(Conclude(gm="Greta"))
    campaign.agreements.update(date="2020-02-29")
    going.argue("first")
    gm.does("negotiation-roll", going.id, **going.check("first"))
    data = export_campaign(campaign, for_gm=False)
    copy = import_campaign(data).campaign
    [(match, talks, side)] = meetings.awaiting(copy.players.get(name="Greta"))
    assert (talks, side) == (going.talks, "second")
    assert match.cast.characters == {"first": copy.characters.get().id}
    assert str(copy.agreements.get().date) == "2020-02-29"

    document = json.loads(data)
    document["negotiations"][1]["moves"][2]["demand"] = "first-1"
    with pytest.raises(Refusal, match=r"negotiations\[1\]: Choose one of your own negotiable"):
        import_campaign(json.dumps(document).encode())


@pytest.mark.parametrize(("rules_version", "left_spent"), [(versions.NEWEST, 0), (versions.WORDS_AS_SEEN, 1)])
def test_a_rewind_returns_trait_points_and_cards_even_in_a_copy(
    gm, ada, hero, meeting, rules_version, left_spent
):
    gm.campaign.matches.update(rules_version=rules_version)
    nights.switch_mechanic(gm.campaign, "action-deck")
    meeting.argue("first")
    ada.does("negotiation-roll", meeting.id, **meeting.check("first", traits=hero.traits[0][0]))
    for greta in (import_campaign(export_campaign(gm.campaign, for_gm=True)), gm.player):
        match, character = greta.campaign.matches.get(), greta.campaign.characters.get()
        assert character.spent_traits.count() == len(deck_of(character).drawn) == 1
        warnings = " ".join(rewinding.preview(match, match.version - 1).warnings)
        assert ("stay used" if left_spent else "come back") in warnings
        rewinding.rewind(match, greta, match.version - 1, match.version)
        assert character.spent_traits.count() == len(deck_of(character).drawn) == left_spent


def test_a_rewind_takes_no_point_from_a_later_night(gm, ada, hero, meeting):
    word = hero.traits[0][0]
    meeting.argue("first")
    ada.does("negotiation-roll", meeting.id, **meeting.check("first", traits=word))
    nights.start_night(gm.campaign, 1)
    ada.does("roll-check", hero.id, skill="Fake", traits=word)
    rewinding.rewind(meeting.match, gm.player, meeting.match.version - 1, meeting.match.version)
    assert hero.spent_traits.count() == 1
