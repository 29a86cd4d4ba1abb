"""How dangerous something is, from bots that play it out many times. Any game can be tried in this way."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from math import sqrt
from random import Random
from statistics import median_low
from typing import Any

from msgspec import Struct

from chargen.rules.dice.deck import Card

# Right 19 times in 20.
SURENESS = 1.96
FEWEST_TRIALS, MOST_TRIALS = 10, 1000


class Trial(Struct, frozen=True):
    """One playing, as the party would tell it. `fallen` are the names of those of them who went down."""

    won: bool
    rounds: int
    fallen: tuple[str, ...] = ()


# A function of a module, so that another process can be told its name.
Playing = Callable[[Any, Random], Trial]


class QuickDice:
    """A hand for trials, which roll too often to afford `Random.randint`."""

    def __init__(self, rng: Random) -> None:
        self.random = rng.random

    def die(self, sides: int) -> int:
        return int(self.random() * sides) + 1

    def card(self, pile: Sequence[Card]) -> Card:
        return pile[int(self.random() * len(pile))]


class Likelihood(Struct, frozen=True):
    """In 100. The truth lies within `margin` of the `figure`, 19 times in 20."""

    figure: int
    margin: int

    @property
    def least(self) -> int:
        return max(0, self.figure - self.margin)

    @property
    def width(self) -> int:
        return min(100, self.figure + self.margin) - self.least

    @classmethod
    def of(cls, times: int, trials: int) -> "Likelihood":
        """By Wilson's interval, which stays honest when something always or never happened."""
        share, spread = times / trials, SURENESS**2 / trials
        centre = (share + spread / 2) / (1 + spread)
        half = sqrt(spread * share * (1 - share) + spread**2 / 4) / (1 + spread)
        return cls(round(100 * share), max(1, round(100 * (half + abs(centre - share)))))


class Danger(Struct, frozen=True):
    """Eight trials in ten took from `shortest` to `longest` rounds. `falls` has the likeliest first."""

    trials: int
    win: Likelihood
    fall: Likelihood
    rounds: int
    shortest: int
    longest: int
    falls: Mapping[str, int]

    @property
    def likeliest(self) -> list[tuple[str, int]]:
        return list(self.falls.items())[:3]

    @property
    def verdict(self) -> str:
        win, fall = self.win.figure, self.fall.figure
        if win >= 90:
            return "Easy" if fall < 15 else "Winnable, at a price"
        return "Hard" if win >= 65 else "A toss-up" if win >= 35 else "Deadly" if win >= 10 else "Hopeless"


def reckon(trials: Sequence[Trial]) -> Danger:
    count, rounds = len(trials), sorted(each.rounds for each in trials)
    falls = Counter(name for each in trials for name in each.fallen)
    return Danger(
        trials=count,
        win=Likelihood.of(sum(each.won for each in trials), count),
        fall=Likelihood.of(sum(bool(each.fallen) for each in trials), count),
        rounds=median_low(rounds),
        shortest=rounds[count // 10],
        longest=rounds[-1 - count // 10],
        falls={name: max(1, round(100 * times / count)) for name, times in falls.most_common()},
    )


def estimate(
    play: Playing, setup: object, seed: int, most: int = MOST_TRIALS, more: Callable[[], bool] = lambda: True
) -> Danger:
    """Plays a few times, and then for as long as `more` says that there is time."""
    rng = Random(seed)
    trials: list[Trial] = []
    while len(trials) < most and (len(trials) < FEWEST_TRIALS or more()):
        trials.append(play(setup, rng))
    return reckon(trials)
