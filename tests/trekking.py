"""Expeditions for the pure tests and the bench, with the games that they open played by bots."""

from random import Random

from msgspec.structs import replace

from cards.games.danger import QuickDice
from cards.games.dogfight.state import DogfightSetup, Mount
from cards.games.dogfight.trials import flown_out
from cards.games.expedition import bots, homeward, mapping, moves, parleys
from cards.games.expedition.game import EXPEDITION
from cards.games.expedition.state import HIRED, Briefing, Folk, Steed, Trek, TrekSetup, Wayfarer
from cards.games.expedition.trail import Trail
from cards.games.fight.melee import NOWHERE
from cards.games.fight.moves import Restat
from cards.games.fight.trials import played_out
from cards.games.negotiation.game import NEGOTIATION
from cards.games.negotiation.moves import Write
from cards.games.negotiation.state import SIDES, Party, Setup, Wiles
from chargen.rules.expeditions.jobs import Contract, secret_for
from chargen.rules.expeditions.wilds import PURPOSES
from tests.fighting import SETTING, company, creatures, setup_of

WILDS = SETTING.wilds
RAVEN = SETTING.aviary.breeds["glossy-ravens"]
AROUND = mapping.Surroundings(WILDS, SETTING.bestiary.creatures, SETTING.ingredients, list(WILDS.countries))
FOLK = Folk("tribe", "The Reed Walkers", "Curse", "", "Music")


def trek_of(seed, purpose="", mechanic="starpool", party=None, **briefing):
    rng = Random(seed)
    purpose, country = purpose or PURPOSES[seed % 6], rng.choice(list(WILDS.countries))
    errand, land = WILDS.errands[purpose], WILDS.countries[country]
    contract = Contract(
        purpose, 0, "Odile", "", errand.goals[0], rng.randint(*errand.reward), rng.randint(5, 24)
    )
    steeds = {str(at): Steed(f"Raven {at}", "glossy-ravens", RAVEN.name, 4, (0, at)) for at in range(6)}
    told = Briefing(
        "job", errand.label, errand.task, errand.prize, errand.load, country, land.landing, land.skies, 0,
        mapping.goals_for(purpose, rng), FOLK, {**steeds, HIRED: Steed("A hired bird", "storks", "Stork", 3)},
        ("Petrel",), {key: it.name for key, it in SETTING.outfitter.items.items()},
    )  # fmt: skip
    blocks = party or company(seed % 25)
    wayfarers = [Wayfarer(each.name, each, str(at)) for at, each in enumerate(blocks)]
    told, contract = replace(told, **briefing), secret_for(contract, WILDS, rng)
    return mapping.explorable(
        Trek(told, contract, mechanic, wayfarers, mapping.landing_in(country)), AROUND, rng
    )


class Outing:
    def __init__(self, trek, seed=1, lines=()):
        self.rng, self.log, self.marks, self.decisions = Random(seed), [], [], 0
        self.room = replace(NOWHERE, hand=QuickDice(self.rng))
        self._keep(EXPEDITION.begin(TrekSetup(trek, tuple(lines)), self.room))

    def _keep(self, outcome):
        self.trek = outcome.state
        self.log += [line.text.format(*line.names) for line in outcome.lines]
        self.marks += outcome.marks

    @property
    def trail(self):
        return Trail(self.trek, self.room)

    @property
    def keys(self):
        return tuple(each.key for each in self.trek.party)

    def play(self, move):
        before = self.trek
        self._keep(EXPEDITION.apply(self.trek, move, self.room))
        self.decisions += before.stage in ("way", "scene", "peril") and before.count != self.trek.count

    def vote(self, option):
        self.play(moves.Vote(option, by=self.keys))

    def step(self, temper="ordinary"):
        if self.trek.stage == "fitting":
            for supply in ("spares", "spares", "food", "food", "food", "food") * (temper == "greedy"):
                self.play(moves.Pack(supply, 1))
            for _ in range(2 * (temper == "careful")):
                self.play(moves.Pack("smoke", 1))
            self.play(moves.Arrange(berthing="upwind" if temper == "greedy" else "overhead"))
            self.play(moves.SetOut())
        elif self.trek.stage == "away":
            self._parley() if self.trek.affair.kind == "negotiation" else self._fight()
        else:
            self.play(bots.choose(self.trail, self.keys, temper))

    def to_the_end(self, temper="ordinary"):
        while self.trek.stage != "landed":
            self.step(temper)
        return homeward.reckon(self.trek)

    def _fight(self):
        trek, peril = self.trek, self.trek.encounter.peril
        blocks, foes = [each.block for each in self.trail.up], creatures(peril.species, peril.count)
        ground = setup_of(blocks, foes, trek.mechanic, distance=trek.affair.distance)
        if peril.flies:
            field = flown_out(DogfightSetup(ground, {it.name: Mount(RAVEN) for it in blocks}), self.rng)
        else:
            field = played_out(ground, self.rng)
        ours = [field.by_key[each.name] for each in blocks]
        for each in ours:
            self.play(Restat(each.key, replace(each.block, wounds=each.block.wounds.settled())))
        fallen = tuple(each.key for each in ours if each.block.wounds.out)
        self.play(moves.Rejoin(field.ending or "neither", fallen))

    def _parley(self):
        wiles = Wiles(self.trek.mechanic, 2, 8)
        setup = Setup("Passage", Party("Us", wiles=wiles), Party("Them", wiles=wiles), 3, 1, "first")
        talks = NEGOTIATION.begin(setup, self.room).state
        for side, (firm, *others) in zip(SIDES, parleys.demands_of(self.trek), strict=True):
            talks = NEGOTIATION.apply(talks, Write(side, (firm,), tuple(others)), self.room).state
        while move := NEGOTIATION.own_move(talks, self.room):
            talks = NEGOTIATION.apply(talks, move, self.room).state
        self.play(moves.Rejoin(talks.ending, gained={each.key: bool(each.was) for each in talks.terms}))
