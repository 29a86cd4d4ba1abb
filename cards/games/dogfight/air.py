"""The working copy of a dogfight. It is a `Melee`, so that its strikes and wounds are a fight's."""

from copy import copy

from msgspec import Struct

from cards.games.dogfight.state import Dogfight, Perch, Wing
from cards.games.fight.melee import NOWHERE, Melee
from cards.games.fight.state import Fighter
from cards.games.game import Outcome, Room
from chargen.rules.refusal import Refusal
from chargen.rules.wounds.tracks import Hits, Wounds


class Plucked(Struct, frozen=True):
    """A mark: one of the association's birds has so many more boxes marked."""

    perch: Perch
    more: int


class Air(Melee):
    put_out = "{} is put out of the fight."

    def __init__(self, dogfight: Dogfight, room: Room = NOWHERE, *, quiet: bool = False) -> None:
        super().__init__(dogfight.fight, room, quiet=quiet)
        self.wings = {key: copy(wing) for key, wing in dogfight.wings.items()}
        self.choices, self.hurried = dict(dogfight.choices), dogfight.hurried

    def landed(self) -> Outcome[Dogfight]:
        fight = self.closed()
        return Outcome(
            Dogfight(fight.state, self.wings, self.choices, self.hurried), fight.lines, fight.marks
        )

    @property
    def fliers(self) -> list[Fighter]:
        """Those who are still in it, the falling among them."""
        return [who for key in self.wings if (who := self.by_key[key]).up]

    def flier(self, key: str) -> Fighter:
        if key not in self.wings:
            raise Refusal("There is nobody of that name in this dogfight." if key else "Choose a mark.")
        if not (who := self.by_key[key]).up:
            raise Refusal(f"{self.name(who)} is out of the dogfight.")
        return who

    def wing(self, who: Fighter) -> Wing:
        return self.wings[who.key]

    def mount(self, who: Fighter) -> Fighter:
        """A creature's is itself."""
        return self.by_key[self.wings[who.key].bird or who.key]

    def is_flying(self, who: Fighter) -> bool:
        return who.up and not self.wings[who.key].falling

    def foes(self, of: Fighter) -> list[Fighter]:
        return [each for each in self.fliers if each.side != of.side and self.is_flying(each)]

    def pursuers(self, of: Fighter) -> list[Fighter]:
        return [each for each in self.foes(of) if self.wings[each.key].tail == of.key]

    def falling_friends(self, of: Fighter) -> list[Fighter]:
        return [
            it for it in self.fliers if it.side == of.side and it is not of and self.wings[it.key].falling
        ]

    def set_wounds(self, who: Fighter, wounds: Wounds) -> None:
        had = who.block.wounds
        if isinstance(had, Hits) and isinstance(wounds, Hits) and (more := wounds.marked - had.marked):
            self.marks += [
                Plucked(it.perch, more) for it in self.wings.values() if it.perch and it.bird == who.key
            ]
        super().set_wounds(who, wounds)
