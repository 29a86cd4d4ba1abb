"""The standing cast: a GM, two players and an outsider, each with a browser of their own."""

import json
from pathlib import Path
from random import Random

from django.test import Client
from django.urls import reverse

from chargen.models.campaign import new_key
from chargen.services import seats
from chargen.services.characters import roll_character
from chargen.views.access import COOKIE, browser_of

CASES = Path(__file__).parent / "cases"
AWKWARD_NAMES = ["Kaźmierz Čech", "Владимир", "李雲", "نور", "O'Neil & <Sons>", "W" * 60]


def case(name):
    return json.loads((CASES / f"{name}.json").read_text())


class Person:
    def __init__(self, campaign, player=None):
        self.campaign = campaign
        self.player = player
        self.token = new_key()
        self.browser = browser_of({COOKIE: self.token})
        self.client = Client()
        self.client.cookies[COOKIE] = self.token
        if player:
            seats.admit(player, self.browser)

    @classmethod
    def joining(cls, campaign, name):
        return cls(campaign, seats.add_player(campaign, name))

    def url(self, route, *arguments):
        return reverse(route, args=[self.campaign.id, *arguments])

    def get(self, route, /, *arguments, **query):
        return self.client.get(self.url(route, *arguments), query)

    def post(self, route, /, *arguments, **form):
        return self.client.post(self.url(route, *arguments), form, headers={"HX-Request": "true"})

    def does(self, route, /, *arguments, **form):
        response = self.post(route, *arguments, **form)
        assert response.status_code in (200, 204), response.content
        return response

    def is_refused(self, route, /, *arguments, **form):
        """The sentence that they get."""
        response = self.post(route, *arguments, **form)
        assert 400 <= response.status_code < 500, response.status_code
        return response.json()["sentence"]

    def rolls(self, seed=1, **options):
        """A character of theirs: finished, unless `batch` has cards ahead."""
        return roll_character(self.campaign, Random(seed), owner=self.player, **options)
