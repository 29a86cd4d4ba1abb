"""A negotiation's panels. Demands that are still sealed appear only in their own side's."""

from msgspec import Struct

from cards.games.negotiation.choices import DROPPABLE
from cards.games.negotiation.game import NEGOTIATION
from cards.games.negotiation.state import PUSHABLE, SIDES, Case, Demand, Exchange, Side, Talks, other
from cards.games.negotiation.turns import OWED
from cards.games.negotiation.view import Hearing
from cards.presenters.frames import Drawing, Panels, Scene, Sight, panel

ENDINGS = {
    "agreed": "The two sides have an agreement.",
    "empty": "No demand stands, so there is no agreement.",
    "walked": "One side walked away, so there is no agreement.",
    "called-off": "The GM called it off, so there is no agreement.",
}


class Bench(Struct, frozen=True):
    """One side, as someone may see it."""

    side: Side
    name: str
    task: str
    # What it owes, in words.
    owed: str
    demands: tuple[Demand, ...]
    written: bool
    # How many demands each of its two areas starts with.
    firm_places: int
    open_places: int
    case: Case | None
    pushes: bool

    def _with(self, *standings: str) -> list[Demand]:
        return [each for each in self.demands if each.standing in standings]

    @property
    def firm(self) -> list[Demand]:
        return self._with("firm")

    @property
    def negotiable(self) -> list[Demand]:
        return self._with("open", "withdrawn")

    @property
    def pushable(self) -> list[Demand]:
        return self._with(*PUSHABLE)

    @property
    def droppable(self) -> list[Demand]:
        return self._with(*DROPPABLE)

    @property
    def rejected(self) -> list[Demand]:
        return self._with("rejected")

    @property
    def firm_lines(self) -> list[str]:
        return [each.text for each in self.firm] or [""] * self.firm_places

    @property
    def open_lines(self) -> list[str]:
        return [each.text for each in self.negotiable] or [""] * self.open_places


class Board(Struct, frozen=True):
    benches: tuple[Bench, ...]
    stage: str
    round: int
    exchange: Exchange | None
    argued: Demand | None
    ending: str

    def _with(self, *standings: str) -> list[tuple[Demand, str]]:
        return [
            (each, bench.name)
            for standing in standings
            for bench in self.benches
            for each in bench.demands
            if each.standing == standing
        ]

    @property
    def discussed(self) -> list[tuple[Demand, str]]:
        return self._with("pushed", "locked")

    @property
    def accepted(self) -> list[tuple[Demand, str]]:
        return self._with("accepted")

    @property
    def lost(self) -> list[tuple[Demand, str]]:
        return self._with("rejected", "dropped")


class Desk(Struct, frozen=True):
    """A side's controls. Every browser is sent both, and a page has room only for those that it may use."""

    bench: Bench
    stage: str
    round: int
    argued: Demand | None
    opponent: Bench


class Prompt(Struct, frozen=True):
    awaited: tuple[Bench, ...]
    mine: Bench | None
    paused: bool
    ending: str


def _bench(sight: Sight, side: Side, *, own: bool) -> Bench:
    hearing: Hearing = sight.views.public
    setup, exchange, seen = hearing.setup, hearing.exchange, hearing.of(side)
    return Bench(
        side=side,
        name=seen.name,
        task=seen.task,
        owed=OWED.get(seen.task, ""),
        demands=sight.views.seats[side] if own else seen.demands,
        written=seen.written,
        firm_places=setup.firm,
        open_places=setup.demands - setup.firm,
        case=exchange.case(side) if exchange else None,
        pushes=exchange is not None and exchange.pusher == side,
    )


def _panels(sight: Sight, own: tuple[Side, ...]) -> Panels:
    talks: Hearing = sight.views.public
    benches, argued = {side: _bench(sight, side, own=side in own) for side in SIDES}, talks.argued
    board = Board(tuple(benches.values()), talks.stage, talks.round, talks.exchange, argued, talks.ending)
    awaited = tuple(bench for bench in benches.values() if bench.task)
    mine = next((each for each in awaited if each.side in own), None)
    sitters = dict.fromkeys(sight.cast.seats[bench.side] for bench in awaited)
    panels = {
        "prompt": panel(
            "negotiation/prompt.html", Prompt(awaited, mine, sight.paused, ENDINGS.get(talks.ending, ""))
        ),
        "waiting": panel("negotiation/waiting.html", tuple(sitters)),
        "board": panel("negotiation/board.html", board),
        "floor": panel("negotiation/floor.html", board),
        "result": panel("negotiation/result.html", talks.ending),
        "steering": panel("negotiation/steering.html", talks.stage),
        "sides": panel("negotiation/sides.html", own),
        "pausing": panel("negotiation/pausing.html", None if talks.ending else sight.paused),
    }
    for side, bench in benches.items():
        desk = Desk(bench, talks.stage, talks.round, argued, benches[other(side)])
        panels[f"desk_{side}"] = panel("negotiation/desk.html", desk)
        panels[f"name_{side}"] = panel("negotiation/name.html", (side, bench.name))
        panels[f"bonus_{side}"] = panel("negotiation/bonus.html", desk)
    return panels


def draw(scene: Scene[Talks]) -> Drawing:
    return present(Sight.of(NEGOTIATION, scene))


def present(sight: Sight) -> Drawing:
    public, seats, by_seat = _panels(sight, ()), sight.cast.seats, {}
    for side in SIDES:
        # A GM may speak for both.
        panels = _panels(sight, tuple(each for each in SIDES if seats[each] == seats[side]))
        by_seat[str(side)] = {id: html for id, html in panels.items() if html != public[id]}
    return Drawing(public, by_seat)
