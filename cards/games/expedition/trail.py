"""The working copy of an expedition. A move does many things, so the rules change this and then close it."""

from collections.abc import Sequence
from copy import copy
from math import ceil
from typing import TypeVar

from msgspec.structs import replace

from cards.games.expedition import figures as f
from cards.games.expedition.state import Spot, Stage, Trek, Wayfarer
from cards.games.fight.marks import Wounded
from cards.games.fight.melee import NOWHERE
from cards.games.game import CHARACTER, Line, Outcome, Room
from chargen.rules.cast.factions import shifted
from chargen.rules.expeditions.vignettes import WHO
from chargen.rules.refusal import Refusal
from chargen.rules.wounds.boxes import Boxes

T = TypeVar("T")
MOST_TOLD = 12
# It looks like a round in the log, but a bot that brings it on is not waited for.
HEADING = "round day"


class Trail:
    def __init__(self, trek: Trek, room: Room = NOWHERE) -> None:
        self.trek = replace(
            trek,
            party=list(map(copy, trek.party)),
            spots={key: copy(each) for key, each in trek.spots.items()},
            supplies=dict(trek.supplies),
            haul=list(trek.haul),
            ground=list(trek.ground),
            tale=list(trek.tale),
        )
        self.room, self.briefing = room, trek.briefing
        self.lines: list[Line] = []
        self.marks: list[object] = []

    def closed(self) -> Outcome[Trek]:
        return Outcome(self.trek, tuple(self.lines), tuple(self.marks))

    @property
    def here(self) -> Spot:
        return self.trek.spots[self.trek.at]

    @property
    def present(self) -> list[Wayfarer]:
        return [each for each in self.trek.party if each.present]

    @property
    def up(self) -> list[Wayfarer]:
        return [each for each in self.trek.party if each.up]

    def has(self, supply: str) -> int:
        return self.trek.supplies.get(supply, 0)

    @property
    def load(self) -> int:
        packed = sum(f.SUPPLIES[key].load * count for key, count in self.trek.supplies.items())
        return packed + f.GUIDE_LOAD * bool(self.trek.guide) + sum(each.load for each in self.trek.haul)

    @property
    def room_left(self) -> int:
        return self.trek.capacity - self.load

    @property
    def appetite(self) -> int:
        """In loads a day. A guide feeds themselves."""
        return max(1, ceil(len(self.present) / f.MOUTHS_A_LOAD))

    @property
    def regard(self) -> int:
        return shifted(self.briefing.folk.regard, self.trek.regard)

    def leg_from(self, depth: int, days: int = 0) -> int:
        """The way home from so far in, so many days from now."""
        trek = self.trek
        ship = trek.ship + days + f.SKIES[trek.sky].drift * bool(days)
        gap = max(0, abs(ship - depth) - f.ANCHORAGES[trek.berthing].nearer)
        leg = f.LEG_FOR_GAP[min(gap, len(f.LEG_FOR_GAP) - 1)]
        return leg + ((trek.forecast if days else trek.sky) == "storm" and leg < f.DESPERATE)

    def wayfarer(self, key: str) -> Wayfarer:
        if (found := next((each for each in self.trek.party if each.key == key), None)) is None:
            raise Refusal("There is nobody of that name in this expedition.")
        return found

    def name(self, who: Wayfarer) -> str:
        return self.room.renamed.get(who.key, who.block.name)

    def pick(self, things: Sequence[T]) -> T:
        return things[self.room.dice.die(len(things)) - 1] if len(things) > 1 else things[0]

    def say(self, text: str, *names: Wayfarer | str | int, kind: str = "") -> str:
        words = tuple(self.name(each) if isinstance(each, Wayfarer) else str(each) for each in names)
        roles = "".join(CHARACTER if isinstance(each, Wayfarer) else "-" for each in names)
        self.lines.append(Line(text, words, kind, roles=roles))
        return text.format(*words)

    def tell(self, text: str, *names: Wayfarer | str | int) -> None:
        """It is said, and stays on the board until the next thing is decided."""
        self.trek.tale = [*self.trek.tale, self.say(text, *names, kind="taken")][-MOST_TOLD:]

    def narrate(self, prose: str, who: Wayfarer | None = None) -> None:
        """Content may come from a file, so it is a name in the line, and never the line's own text."""
        parts: list[Wayfarer | str] = [it for part in prose.split(WHO) for it in (part, who or "someone")][
            :-1
        ]
        self.tell("{}" * len(parts), *parts)

    def turn_to(self, stage: Stage) -> None:
        self.trek.stage, self.trek.count = stage, self.trek.count + 1
        for each in self.trek.party:
            each.vote = ""
            if stage in ("work", "flight"):
                each.chore, each.result = "", None

    def set_wounds(self, who: Wayfarer, wounds: Boxes) -> None:
        was_out = who.block.wounds.out
        if wounds.settled() != who.block.wounds:
            who.block = replace(who.block, wounds=wounds.settled())
            self.marks.append(Wounded(who.key, wounds.settled()))
        if wounds.out != was_out:
            self.tell("{} can no longer stand." if wounds.out else "{} can stand again.", who)

    def hurt(self, who: Wayfarer, damage: int) -> None:
        self.set_wounds(who, boxes_of(who).hurt(damage))

    def lose(self, who: Wayfarer, how: str) -> None:
        who.lost = how
        self.tell("{} is lost: {}.", who, how)

    def make_noise(self, more: int) -> None:
        self.trek.noise = max(0, min(f.LOUDEST, self.trek.noise + more))

    def please(self, more: int, deed: str) -> None:
        """`deed` is how the tribe will tell it."""
        self.trek.regard = max(-9, min(f.MOST_WON_OVER, self.trek.regard + more))
        self.trek.deeds = (*self.trek.deeds, deed)[-3:]


def boxes_of(who: Wayfarer) -> Boxes:
    assert isinstance(who.block.wounds, Boxes)
    return who.block.wounds
