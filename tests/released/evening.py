"""The site that `record.py` keeps: the demo, later on, with a card game and negotiations under way."""

import json
from itertools import count
from random import Random
from unittest import mock

import msgspec
from django.test import Client
from django.urls import reverse
from seeing import act, go_back
from surface import ROOT

from cards.games.meddling.deck import full_deck
from cards.games.meddling.game import MEDDLING
from cards.games.meddling.state import Table
from cards.services.live import steering
from cards.services.live.showing import room_of, state_of
from cards.services.negotiation.meetings import Envoy, open_negotiation
from cards.services.table import dealing
from chargen.rules import surprise
from chargen.services import seats, sharing
from chargen.services.building import goals
from chargen.services.catalogues import catalogue_of
from chargen.services.characters import begin_character, roll_character
from chargen.services.homebrew import spreadsheets
from chargen.views.access import COOKIE, browser_of
from volant.demo import make_demo

LATE = "Kaźmierz Čech"
HANDS = {"Ada": "9H 5S 2C 3D X1", "Bo": "KD 7S 4H 8C 2S", "Chidi": "QC 6D 10H JS 3C"}


class Evening:
    def __init__(self):
        self.rng, self.greta = Random(7), make_demo()
        self.campaign = self.greta.campaign
        self._gather()
        self._deal()
        self._meddle()
        self._negotiate()
        visitor, batch = dealing.start_practice()
        self._admit(visitor)
        self.practice = batch.match.pk

    def _admit(self, player):
        self.cookies[player.name] = f"browser-{player.id}"
        seats.admit(player, browser_of({COOKIE: self.cookies[player.name]}))

    def _gather(self):
        campaign = self.campaign
        seats.set_gm(seats.add_player(campaign, "Владимир"), is_gm=True)
        seats.remove(seats.add_player(campaign, "O'Neil & <Sons>"))
        seats.add_player(campaign, LATE)
        self.people, self.cookies = {each.name: each for each in seats.people(campaign)}, {}
        for player in self.people.values():
            self._admit(player)
        ada, dagny = self.people["Ada"], self.people["Dagny"]
        seats.ask_for_seat(dagny, browser_of({COOKIE: "her-tablet"}))
        begin_character(campaign, dagny)
        sharing.set_shared(ada.characters.first(), ada, shared=True)
        goals.aim_at_template(ada, catalogue_of(campaign), "storm-fisher")
        story = campaign.batches.first().stories.first()
        story.batch.stories.filter(beat=story.beat).update(struck=True)
        spreadsheets.upload(
            campaign, "more.csv", b"Name,Kind,Cost,Skills\nLamplighter,Profession,1,Notice+1\n"
        )

    def _deal(self):
        self.batch = self.campaign.batches.create(
            name="The sailors", age=36, jokers=True, redraw="each-round"
        )
        for name in HANDS:
            self._begin(name)
        dealt = [card for cards in zip(*map(str.split, HANDS.values()), strict=True) for card in cards]
        deck = (*dealt, *(card for card in dealing.shuffled(full_deck(jokers=True), 1) if card not in dealt))
        with mock.patch.object(dealing, "shuffled", return_value=deck):
            self.table = dealing.deal(self.batch)

    def _begin(self, name):
        roll_character(self.campaign, self.rng, owner=self.people[name], batch=self.batch, age=self.batch.age)

    @property
    def state(self) -> Table:
        self.table.refresh_from_db()
        return state_of(self.table)

    def _move(self, name, do, **fields):
        act(self.table, name, {"do": do, **fields})

    def _held_by(self, name):
        return self.state.character(self.state.seat(name).holds)

    def _next(self):
        """What a bot would do in the first seat that is waited for."""
        state, room = self.state, room_of(self.table)
        move = MEDDLING.bot_move(state, MEDDLING.awaited(state, room), room)
        return move.seat, msgspec.to_builtins(move)

    def _announce(self):
        while self.state.phase == "announce":
            act(self.table, *self._next())

    def _settle(self):
        round = self.state.round
        while self.state.round == round:
            name, move = self._next()
            act(self.table, name, {"do": "pass"} if move["do"] == "play" else move)

    def _force(self, name, card, victim):
        """With a Profession that leaves its holder a pick."""
        catalogue, character = room_of(self.table).catalogue, self._held_by(victim)
        legal = (each for each in character.legal(catalogue) if each.id not in character.announced)
        template = next(each for each in legal if surprise.picks(each, self.rng))
        self._move(name, "play", card=card, character=character.name, template=template.id, story="For love.")
        self._move(victim, "pick", picks=list(surprise.picks(template, self.rng)))

    def _meddle(self):
        self._move("Chidi", "shield")
        self._announce()
        self._force("Ada", "9H", "Bo")
        self._move("Bo", "play", card="7S", story="The fleet sailed, and 李雲 with it.")
        self._move("Chidi", "play", card="QC", character=self._held_by("Ada").name)
        self._move("Chidi", "take-back", card="QC")
        self._begin(LATE)
        dealing.sit_down(self.table, self.people[LATE])
        self._settle()

        self._move("Greta", "allow", character=self._held_by("Ada").name, template="storm-fisher")
        self._move("Ada", "play", card="X1", story="A storm scatters everyone.")
        self._announce()
        self.table_before = self.table.version
        self._move("Ada", "play", card="5S", story="A mistake.")
        self._move("Bo", "play", card="2S", story="And another.")
        go_back(self.table, self.table_before)
        steering.nudge(self.table, self.greta, "Bo")
        self._move("Chidi", "play", card="JS", story="War.")
        self._move("Bo", "play", card="KD", on="JS", story="Peace, at the last moment.")
        self._settle()

        self._announce()
        self._move("Bo", "play", card="2S", story="This one still lies on the table.")
        self._move("Ada", "pass")

    def _negotiate(self):
        hero = self.people["Chidi"].characters.filter(batch__cards=False).get()
        sides = Envoy(hero.id), Envoy(name="The Guild")
        sealed = open_negotiation(self.greta, "A licence", *sides, demands=2, firm=1, rng=self.rng)
        act(sealed, "Chidi", {"do": "write", "side": "first", "firm": ["No inspectors"], "open": ["A still"]})
        self.talks = self.campaign.matches.filter(game="negotiation", over=False).first()
        self.talks_before = self.talks.version

    def _argument(self, seed):
        talks = state_of(self.talks)
        side = talks.awaited[0]
        move = {"do": talks.task(side), "side": side}
        match move["do"]:
            case "push":
                demand = talks.of(side, "open", "withdrawn", "locked")[0]
                move |= {
                    "demand": demand.key,
                    "softened": "" if demand.standing == "open" else f"Offer {seed}",
                }
            case "roll":
                move["seed"] = seed
            case "yield":
                move["demand"] = talks.of(side, "firm")[0].key
        return self.talks.cast.seats[side].name, move

    def play_to_the_end(self):
        moves, seeds = {"table": [], "talks": []}, count()
        while not self.table.over:
            moves["table"].append(self._next())
            act(self.table, *moves["table"][-1])
        while not self.talks.over:
            moves["talks"].append(self._argument(next(seeds)))
            act(self.talks, *moves["talks"][-1])
        return moves

    def _download(self, name, route, *arguments):
        client = Client()
        client.cookies[COOKIE] = self.cookies[name]
        response = client.get(reverse(route, args=[self.campaign.id, *arguments]))
        assert response.status_code == 200, route
        return response.content

    def files(self):
        alchemist = self.people["Chidi"].characters.filter(batch__cards=False).get()
        return {
            "campaign-in-mid-game.json": self._download("Greta", "download-campaign"),
            "campaign-of-a-player.json": self._download("Bo", "download-campaign"),
            "character.json": self._download("Greta", "download-character", alchemist.id),
            "table-in-mid-game.json": self._download("Greta", "download-table", self.batch.id),
            "templates.csv": self._download("Greta", "rules-csv"),
            "templates.xlsx": self._download("Greta", "rules-xlsx"),
        }

    def last_files(self):
        table = self._download("Greta", "download-table", self.batch.id)
        meddled = json.loads(table)
        pick = next(index for index, move in enumerate(meddled["moves"]) if move["do"] == "pick")
        meddled["moves"].insert(pick + 1, {"do": "take-back", "seat": "Ada", "card": "9H"})
        return {
            "campaign.json": self._download("Greta", "download-campaign"),
            "character-of-the-table.json": self._download(
                "Greta", "download-character", self.campaign.batches.first().characters.first().id
            ),
            "table.json": table,
            "table-with-a-refused-move.json": json.dumps(meddled).encode(),
            "region.json": (ROOT / "tests/cases/daktari.json").read_bytes(),
        }
