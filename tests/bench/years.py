"""Pages on the first night and after five years of weekly play: `python -m tests.bench.years`.

It times the processor and not the clock, so that a busy machine gives much the same figure.
"""

import json
import os
from functools import partial
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time

from volant.site import open_site

folder = TemporaryDirectory(prefix="volant-bench-")
os.environ["VOLANT_DATA_DIR"] = folder.name
open_site()

# Models load only once Django has.
from chargen.services import seats  # noqa: E402
from tests.cast import Person  # noqa: E402
from tests.promises.routes import things_of  # noqa: E402
from tests.years import MONTHS_A_YEAR, OF_THE_WHOLE, address_of, everyday_pages, play_month, play_night  # noqa: E402
from volant.demo import make_demo  # noqa: E402

YEARS, ROUNDS = 5, 9


def timed(act):
    began = process_time()
    act()
    return (process_time() - began) * 1000


class Table:
    def __init__(self):
        self.rng, self.gm = Random(0), make_demo()
        self.campaign = self.gm.campaign
        ada = seats.people(self.campaign).get(name="Ada")
        self.hero = ada.characters.earliest("id")
        self.people = {"GM": Person(self.campaign, self.gm), "player": Person(self.campaign, ada)}
        for person in self.people.values():
            person.client.defaults["HTTP_HOST"] = "localhost"

    def acts(self):
        things, gm, ada = things_of(self.campaign, self.hero), *self.people.values()
        for route in everyday_pages():
            for who, person in self.people.items():
                visit = partial(person.client.get, address_of(route, things))
                if visit().status_code == 200:
                    yield f"{route.name}, {who}", visit
        yield "POST a check", lambda: ada.does("roll-check", self.hero.id, skill="Notice")
        yield "POST a rolled person", lambda: gm.does("roll-cast", kind="person")
        yield "POST a passage", lambda: ada.does("write-passage", 1, text="The heron again.")


young, old = Table(), Table()
play_night(young.gm, young.rng, last=True)
for _ in range(YEARS * MONTHS_A_YEAR):
    play_month(old.gm, old.rng)

first, later, figures = dict(young.acts()), dict(old.acts()), {}
for name in [each for each in first if each in later]:
    rounds = [(timed(first[name]), timed(later[name])) for _ in range(ROUNDS)]
    figures[name] = [median(side) for side in zip(*rounds, strict=True)]
print(f"{'ms of CPU':32}{'first night':>12}{'five years':>12}")
for name, (before, after) in sorted(figures.items(), key=lambda each: each[1][1] - each[1][0]):
    print(f"{name:32}{before:12.1f}{after:12.1f}")
for name in OF_THE_WHOLE:
    print(f"{name:44}{timed(partial(old.people['GM'].get, name)):12.1f}")
summary = {
    "pages": len(figures),
    "median_ratio": median(after / before for before, after in figures.values()),
    "slowest_ms": max(after for _, after in figures.values()),
}
print(json.dumps({name: round(value, 2) for name, value in summary.items()}))
