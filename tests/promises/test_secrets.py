"""All that one seat, the GM and the room's screen receive, searched for what they may not know."""

import logging
import re

from django.test import Client

from cards.games.meddling.deck import spoken
from chargen.services.association import notes
from chargen.templatetags.parts import face
from tests.promises.routes import pages, things_of
from tests.tables import Dealt


def cards_in(text, cards):
    """However a card is written: 9H, 9♥ or nine of hearts. A drawing's paths only look like cards."""
    text = re.sub(r' d="[^"]*"', "", text)
    ways = {
        card: rf"(?<![\w-]){card}\b|held-{card}|laid-{card}|{face(card)}|{spoken(card)}" for card in cards
    }
    return {card for card, way in ways.items() if re.search(way, text)}


def test_no_page_frame_log_or_file_holds_another_hand_the_stack_or_the_seed(listen, gm, ada, bo, caplog):
    caplog.set_level(logging.INFO)
    campaign = gm.campaign
    campaign.batches.all().delete()
    campaign.characters.all().delete()
    table = Dealt({ada: "9H 2C 4S", bo: "KD 7S 3C"}, then="QH JC", redraw="each-round")
    sockets = {who: listen(who, table.match) for who in (ada, bo, gm, campaign)}
    played = set()

    def search():
        state = table.state
        things = things_of(campaign, table.characters[1])
        for who, socket in sockets.items():
            socket.reach(table.match.version)
            if who is campaign:
                own, texts = set(), {"screen": Client().get(f"/screen/{campaign.screen_key}/").text}
            else:
                own = set(table.hand(who).split()) if who is not gm else set()
                texts = {name: each.text for name, each in pages(who, things).items()}
            texts["socket"] = "".join(socket.heard)
            unplayed = {*state.stack, *(card for seat in state.seats for card in seat.hand)} - played
            for name, text in texts.items():
                found = cards_in(text, unplayed)
                assert found == own - played if name in ("table", "socket") else not found, (name, found)
                assert state.seed not in text, name
        assert not cards_in(caplog.text, unplayed) and state.seed not in caplog.text

    def play(who, card, **target):
        assert sockets[who].move("play", card=card, story="So it went.", **target) is None
        played.add(card)

    table.announce_all()
    play(ada, "9H", character="Birch", template="warrior")
    assert sockets[ada].move("play", card="2C", character="Nobody")
    play(bo, "KD", on="9H")
    search()
    play(bo, "7S")
    table.pass_all()
    assert (table.hand(ada), table.hand(bo)) == ("2C 4S QH", "3C JC")
    search()


def test_a_private_link_is_on_its_owners_own_pages_and_nowhere_else(gm, ada):
    things, keys = things_of(gm.campaign), dict(gm.campaign.players.values_list("key", "name"))
    for person in (gm, ada):
        found = {
            (name, keys[key])
            for name, page in pages(person, things).items()
            for key in keys
            if key in page.text
        }
        assert found == {("evening", person.player.name), ("more", person.player.name)}
    assert not any(key in Client().get(f"/screen/{gm.campaign.screen_key}/").text for key in keys)


def test_the_gms_notes_and_secret_rolls_reach_no_player_and_no_screen(gm, ada):
    notes.add_note(gm.campaign, "The heron did it.")
    things, screen = things_of(gm.campaign), Client().get(f"/screen/{gm.campaign.screen_key}/")
    for secret in ("The heron did it.", "Something below"):
        assert sum(secret in page.text for page in pages(gm, things).values()) >= 2
        assert not any(secret in page.text for page in [screen, *pages(ada, things).values()])
