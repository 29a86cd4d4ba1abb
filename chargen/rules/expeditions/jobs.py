"""Offers of work, rolled whole or a part at a time."""

from collections.abc import Collection, Sequence
from random import Random
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from chargen.rules.calendar.events import OldFace
from chargen.rules.expeditions.chart import SkyChart, TractNumber
from chargen.rules.expeditions.wilds import Purpose, Secret, Twist, Wilds
from chargen.rules.names import Culture, name_from
from chargen.rules.phrases import possessive, with_article

PATRON_LENGTH, WORDS_LENGTH, MOST_REWARD = 160, 400, 100_000
PARTS = ("tract", "patron", "goal", "reward", "deadline", "secret")
SOONEST, LATEST = 5, 24
OLD_PARTS = {"lover": "old love", "enemy": "old enemy", "obstacle": "old adversary", "rescuer": "rescuer"}
Words = Annotated[str, Meta(max_length=WORDS_LENGTH)]


class Contract(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """`deadline` is a story day, and `role` the part that the patron played in a character's life."""

    purpose: Purpose
    tract: TractNumber = 0
    patron: Words = ""
    role: Words = ""
    goal: Words = ""
    reward: Annotated[int, Meta(ge=0, le=MOST_REWARD)] = 0
    deadline: int = 0
    secret: Words = ""
    twist: Twist = ""


class Clientele(Struct, frozen=True):
    """Whom work may come from. `factions` are those that the players know, and will deal with them."""

    cultures: Sequence[Culture]
    towns: Sequence[str] = ()
    factions: Sequence[str] = ()
    faces: Sequence[OldFace] = ()


def secret_for(contract: Contract, wilds: Wilds, rng: Random) -> Contract:
    past: Sequence[Secret] = wilds.pasts.get(contract.role, ())
    pool = past if past and rng.random() < 0.7 else wilds.errands[contract.purpose].secrets
    secret = rng.choice([each for each in pool if each.text != contract.secret] or pool)
    return replace(contract, secret=secret.text, twist=secret.twist)


class Broker:
    """`taken` are the patrons who have an offer on the board already."""

    def __init__(
        self,
        wilds: Wilds,
        chart: SkyChart,
        today: int,
        clients: Clientele,
        taken: Collection[str],
        rng: Random,
    ) -> None:
        self.wilds, self.chart, self.today, self.clients, self.rng = wilds, chart, today, clients, rng
        self.taken, self.placed = set(taken), list[int]()

    def offer(self, purpose: Purpose) -> Contract:
        contract = Contract(purpose)
        for part in PARTS:
            contract = self.reroll(contract, part)
        return contract

    def reroll(self, contract: Contract, part: str) -> Contract:
        errand = self.wilds.errands[contract.purpose]
        if part == "tract":
            return replace(contract, tract=self._tract(contract))
        if part == "patron":
            patron, role = self._patron(errand.trades)
            return replace(contract, patron=patron, role=role)
        if part == "secret":
            return secret_for(contract, self.wilds, self.rng)
        pools: dict[str, Sequence[object]] = {
            "goal": errand.goals,
            "reward": range(errand.reward[0], errand.reward[1] + 1),
            "deadline": range(self.today + SOONEST, self.today + LATEST + 1),
        }
        others = [each for each in pools[part] if each != getattr(contract, part)]
        return replace(contract, **{part: self.rng.choice(others or pools[part])})

    def _tract(self, contract: Contract) -> int:
        """Where the chart has no landmark of the kind in reach, the patron brings word of one."""
        wanted = self.wilds.errands[contract.purpose].landmark
        near = [at for at in self.chart.in_reach(self.today, self.today + LATEST) if at != contract.tract]
        suited, bare = ([at for at in near if self.chart.tract(at).landmark == it] for it in (wanted, ""))
        # One board should show as many kinds of country as the winds allow.
        countries, pool = [self.chart.tract(at).country for at in self.placed], suited or bare or near
        shuffled = self.rng.sample(pool, len(pool))
        number = min(
            shuffled, key=lambda at: (at in self.placed, countries.count(self.chart.tract(at).country))
        )
        self.placed.append(number)
        if wanted and not suited:
            self.chart = self.chart.with_tract(number, replace(self.chart.tract(number), landmark=wanted))
        return number

    def _patron(self, trades: Sequence[str]) -> tuple[str, str]:
        clients, rng = self.clients, self.rng
        towns = [*clients.towns[:3], *(each.name for each in self.chart.skylands[1:])]
        home = f" of {rng.choice(towns)}".replace(" of The ", " of the ") if towns else ""
        faces = [
            (f"{it.person.name}, {possessive(it.character.name)} {OLD_PARTS[it.role]}", it.role)
            for it in clients.faces
            if it.role in OLD_PARTS
        ]
        sources = (
            [(f"{name_from(clients.cultures, rng)}, {with_article(rng.choice(trades))}{home}", "")],
            [(each, "") for each in clients.factions],
            faces,
        )
        free = [found for each in sources if (found := [it for it in each if it[0] not in self.taken])]
        patron, role = rng.choice(rng.choice(free or sources[:1]))
        self.taken.add(patron)
        return patron[:PATRON_LENGTH], role
