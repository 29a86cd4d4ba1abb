"""The working copy of a fight. One move does many things, so the rules change this and then close it."""

from copy import copy
from typing import cast

from msgspec.structs import replace

from cards.games.fight.conditions import Condition
from cards.games.fight.marks import Learned, Wounded
from cards.games.fight.state import Fight, Fighter
from cards.games.game import CHARACTER, Line, Outcome, Room
from chargen.rules.catalogue import Catalogue
from chargen.rules.powers import POWERS, WEAKNESSES, Power, Weakness
from chargen.rules.refusal import Refusal
from chargen.rules.wounds.boxes import Boxes
from chargen.rules.wounds.tracks import Wounds

NOWHERE = Room(Catalogue())


class Melee:
    """A `quiet` one keeps no lines, for bots that play a fight many times over."""

    put_out = "{} falls."

    def __init__(self, fight: Fight, room: Room = NOWHERE, *, quiet: bool = False) -> None:
        self.room, self.quiet, self.title = room, quiet, fight.title
        self.order = [replace(each, conditions=dict(each.conditions)) for each in fight.fighters]
        self.by_key = {each.key: each for each in self.order}
        self.mechanic, self.daylight, self.stone = fight.mechanic, fight.daylight, fight.stone
        self.turn, self.acted = copy(fight.turn), list(fight.acted)
        self.round, self.count, self.blow, self.ending = fight.round, fight.count, fight.blow, fight.ending
        self.taken = dict(fight.taken)
        self.lines: list[Line] = []
        self.marks: list[object] = []

    def closed(self) -> Outcome[Fight]:
        fight = Fight(
            self.mechanic,
            tuple(self.order),
            self.turn,
            self.round,
            self.count,
            tuple(self.acted),
            self.daylight,
            self.stone,
            self.title,
            self.blow,
            self.ending,
            self.taken,
        )
        return Outcome(fight, tuple(self.lines), tuple(self.marks))

    def fighter(self, key: str, *, even_hidden: bool = False) -> Fighter:
        """A hidden foe is refused in the same words as one that does not exist."""
        found = self.by_key.get(key)
        if found is None or (found.hidden and not even_hidden):
            raise Refusal("There is nobody of that name in this fight." if key else "Choose a target.")
        return found

    def enemies(self, of: Fighter) -> list[Fighter]:
        side = of.side
        return [each for each in self.order if each.side != side and each.up]

    def name(self, who: Fighter) -> str:
        return self.room.renamed.get(who.key, who.block.name)

    def say(self, text: str, *names: Fighter | str | int, kind: str = "") -> None:
        """Every line is public, so one that names a hidden foe is not said."""
        if self.quiet or any(isinstance(each, Fighter) and each.hidden for each in names):
            return
        words = tuple(self.name(each) if isinstance(each, Fighter) else str(each) for each in names)
        roles = "".join(CHARACTER if isinstance(each, Fighter) and each.character else "-" for each in names)
        self.lines.append(Line(text, words, kind, roles=roles))

    def engage(self, one: Fighter, other: Fighter) -> None:
        if other.key not in one.engaged and one.up and other.up:
            one.engaged += (other.key,)
            other.engaged += (one.key,)

    def part(self, who: Fighter) -> None:
        """From everyone that they are engaged with, hold, or are held by."""
        for key in who.engaged:
            other = self.by_key[key]
            other.engaged = tuple(each for each in other.engaged if each != who.key)
            if other.held_by == who.key:
                self.release(other)
        who.engaged = ()
        if who.held_by:
            self.release(who)

    def release(self, who: Fighter) -> None:
        who.held_by = ""
        who.conditions.pop(Condition.HELD, None)

    def place(self, who: Fighter, band: int) -> None:
        if band != who.band:
            self.part(who)
            who.band = band
            who.conditions.pop(Condition.ABOVE, None)
            who.conditions.pop(Condition.HOLDING, None)

    def set_wounds(self, who: Fighter, wounds: Wounds) -> None:
        if wounds != who.block.wounds:
            who.block = replace(who.block, wounds=wounds)
            if isinstance(wounds, Boxes):
                self.marks.append(Wounded(who.key, wounds))

    def learn(self, about: Fighter, key: str) -> None:
        """A power or a weakness of one foe is known from then on of all its kind."""
        if key in about.known or about.hidden:
            return
        for each in self.order:
            if (each is about or (about.source and each.source == about.source)) and key not in each.known:
                each.known += (key,)
        if power := POWERS.get(cast(Power, key)):
            self.say("{} shows its power. {}", about, power, kind="learned")
            self.marks.append(Learned(about.source, "power"))
        elif weakness := WEAKNESSES.get(cast(Weakness, key)):
            self.say("{} has a weakness. {}", about, weakness, kind="learned")
            self.marks.append(Learned(about.source, "weakness"))
