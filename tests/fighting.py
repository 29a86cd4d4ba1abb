"""Fighters and fights for the pure tests and the bench."""

from functools import cache
from random import Random

from msgspec.structs import replace

from cards.games.fight import moves
from cards.games.fight.game import FIGHT
from cards.games.fight.melee import NOWHERE
from cards.games.fight.state import FightSetup, Recruit
from cards.games.throws import Effort
from chargen.content.house import house_setting
from chargen.rules import surprise
from chargen.rules.age import band_of
from chargen.rules.attributes import ATTRIBUTES, aged
from chargen.rules.belongings.arms import BARE_HANDS, Arms, Weapon
from chargen.rules.belongings.gear import Holding, arms_from, kit_of
from chargen.rules.life import born, lived
from chargen.rules.monsters.blocks import block_of_creature
from chargen.rules.stats import Knack, StatBlock, Technique
from chargen.rules.wounds.boxes import Boxes

SETTING = house_setting()
SWORD = Weapon("Sword", 3, "cut", family="Sword")
BOW = Weapon("Bow", 3, "pierce", 3, "Bow", two_handed=True)


def technique(name, weapon="Sword"):
    entry = next(each for each in SETTING.catalogue.maneuvers if each.name == name)
    return Technique(name, weapon, name, entry.price, entry.effect)


def fencer(name="Ada", rank=2, score=10, weapon=SWORD, knows=(), armour=None, shield="", **more):
    """The same rank in all that a fight asks for, and 5 boxes to an attribute."""
    scores = dict.fromkeys(ATTRIBUTES, score)
    skills = {"Strike": "STR", "Shoot": "COOR", "Athletics": "AGY", "Heal": "INT", "Lore": "INT"}
    block = StatBlock(
        name=name,
        scores=scores,
        skills={skill: Knack(rank, attribute) for skill, attribute in skills.items()},
        wounds=Boxes.of(scores),
        arms=Arms((weapon, BARE_HANDS), armour, shield),
        maneuvers=tuple(technique(each, weapon.family) for each in knows),
    )
    return replace(block, **more)


def rolled(rng, age, calling="", name="Someone"):
    """As "Surprise me" makes them, with their kit. Anyone whose kit has no real weapon is given a sword."""
    catalogue, scores = SETTING.catalogue, surprise.scores(rng)
    steps = surprise.rest_of_life(catalogue, born(age, scores), rng, calling)
    life = lived(age, scores, steps)
    final = aged(life.attributes, surprise.aging(life, rng))
    kit = kit_of(SETTING.kits.kit("Middle", calling or steps[-1].template.calling), SETTING.outfitter)
    if arms_from(kit).wielded.damage < 2:
        kit.append(Holding(SETTING.outfitter.items["sword"]))
    arms = arms_from(kit)
    families = [each.family for each in arms.weapons]
    tied = surprise.maneuvers_for(
        catalogue.maneuvers, band_of(age).maneuvers, rng, families, SETTING.stand_ins
    )
    return StatBlock(
        name=name,
        scores=final,
        skills={each.name: Knack(life.skills.get(each.name, 0), each.attribute) for each in catalogue.skills},
        wounds=Boxes.of(final),
        arms=arms,
        maneuvers=tuple(technique(each.name, each.weapon) for each in tied),
    )


@cache
def company(seed, size=4):
    """Aged 30: a soldier, a scout, and whoever else turns up."""
    rng = Random(seed)
    callings = ["soldier", "scout", *[""] * (size - 2)]
    return [rolled(rng, 30, calling, f"Hero {place}") for place, calling in enumerate(callings, 1)]


def creatures(key, count=1):
    creature = SETTING.bestiary.creatures[key]
    return [block_of_creature(creature, f"{creature.name} {place + 1}") for place in range(count)]


def setup_of(party, foes, mechanic="starpool", **more):
    recruits = [Recruit(block.name, "party", block, character=True) for block in party]
    recruits += [Recruit(f"f{place}", "foes", block, source="beast") for place, block in enumerate(foes)]
    return FightSetup(tuple(recruits), mechanic, **more)


class Loaded:
    """Dice that show these faces, and then their highest, on which a StarPool die fails."""

    def __init__(self, *faces):
        self.faces = list(faces)

    def die(self, sides):
        return self.faces.pop(0) if self.faces else sides

    def card(self, pile):
        return pile[self.die(len(pile)) - 1]


class Bout:
    """A fight in which everyone is known by name, and acts in the order given. No foe fights by itself."""

    def __init__(self, party, foes, hidden=(), **more):
        recruits = [Recruit(each.name, "party", each, character=True) for each in party]
        recruits += [
            Recruit(each.name, "foes", each, source="beast", hidden=each.name in hidden, auto=False)
            for each in foes
        ]
        initiative = [max(1, 6 - place) for place in range(len(recruits))]
        room = replace(NOWHERE, hand=Loaded(*initiative, *range(1, len(recruits) + 1)))
        self.log, self.marks = [], []
        self._keep(FIGHT.begin(FightSetup(tuple(recruits), **more), room))

    def _keep(self, outcome):
        self.fight = outcome.state
        self.said = [line.text.format(*line.names).strip() for line in outcome.lines]
        self.log += self.said
        self.marks += outcome.marks

    def play(self, move, *faces):
        self._keep(FIGHT.apply(self.fight, move, replace(NOWHERE, hand=Loaded(*faces))))

    def act(self, action, target="", dice="", then=(), traits=(), **more):
        """Whoever has the turn. `dice` are their real dice, and `then` the faces of all other rolls."""
        effort = Effort(entered=dice, traits=traits)
        self.play(moves.Act(self.turn, action, target, effort=effort, **more), *then)

    def until(self, key):
        while self.turn != key:
            self.act("wait")

    @property
    def turn(self):
        return self.fight.turn.who

    def __getitem__(self, key):
        return self.fight.find(key)

    def damage(self, key):
        marked = self[key].block.wounds.marked
        return marked if isinstance(marked, int) else sum(marked.values())
