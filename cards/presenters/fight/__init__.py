"""A fight as panels: one set for everybody, the GM's over those, and each player's over both."""

from collections.abc import Hashable, Sequence

from msgspec import Struct

from cards.games.fight.spoils import STORES, Heap
from cards.games.fight.view import FighterView, FightPanel, FightView
from cards.models import Sitter
from cards.presenters.fight.dock import Deeds, deeds_of
from cards.presenters.fight.field import field_of, spotlight_of
from cards.presenters.fight.wounds import Row, rows_of
from cards.presenters.frames import Drawing, Panels, Sight, panel

ENDINGS = {"party": "The field is ours", "foes": "The party is beaten", "neither": "Nobody has won"}

Named = tuple[str, str]


class Prompt(Struct, frozen=True):
    """`case` picks the sentence."""

    case: str
    name: str = ""


class Dock(Struct, frozen=True):
    """For a GM, `seat` is the one that is being waited for, and `lurking` the foes that are."""

    deeds: Deeds | None = None
    seat: str = ""
    sitter: Sitter | None = None
    paused: bool = False
    lurking: tuple[Named, ...] = ()
    routes: str = ""


class Own(Struct, frozen=True):
    key: str
    name: str
    rows: tuple[Row, ...]
    movable: bool
    character: int | None


class Mine(Struct, frozen=True):
    own: tuple[Own, ...] = ()
    with_bots: tuple[Named, ...] = ()
    over: bool = False
    player: int = 0
    routes: str = ""


class Share(Struct, frozen=True):
    heap: Heap
    takers: tuple[str, ...]


class Aftermath(Struct, frozen=True):
    ending: str
    verdict: str
    epitaph: str
    rounds: int
    shares: tuple[Share, ...]
    takers: tuple[Named, ...] = ()
    gm: bool = False
    dead: tuple[str, ...] = ()


class Steering(Struct, frozen=True):
    over: bool
    paused: bool
    auto: bool
    daylight: bool
    stone: bool
    hidden: tuple[Named, ...]
    routes: str


def _draw(**values: Hashable) -> Panels:
    return {id: panel(f"fight/{id}.html", value) for id, value in values.items()}


def _prompt(fight: FightView, paused: bool) -> Prompt:
    if fight.ending:
        return Prompt("over", ENDINGS[fight.ending])
    who = next((each for each in fight.fighters if each.key == fight.turn), None)
    return Prompt("paused" if paused else "theirs" if who else "quiet", who.name if who else "")


def _your_turn(view: FightPanel) -> Prompt:
    assert view.me
    return Prompt("again" if view.fight.again else "yours", view.me.name)


def _next_up(fight: FightView) -> tuple[int, tuple[str, ...]]:
    """The round, and the next two to act."""
    standing = [each for each in fight.fighters if each.status == "fighting"]
    coming = [each for each in standing if not each.acted and each.key != fight.turn] + standing
    return fight.round, tuple(each.name for each in coming[:2] if fight.turn)


def _epitaph(fight: FightView) -> str:
    party = [each for each in fight.fighters if each.side == "party"]
    if any(each.status == "dead" for each in party):
        return "Not everybody is going home."
    if fight.ending == "foes":
        return "What becomes of them now is for the GM to say."
    if any(each.status == "out" for each in party):
        return "Somebody will have to be carried."
    if any(each.severity for each in party):
        return "The wounds stay, until they are rested or tended."
    return "Not a scratch on anybody. It will grow in the telling."


def _aftermath(fight: FightView, takers: Sequence[FighterView] = (), *, gm: bool = False) -> Aftermath | None:
    if not fight.ending:
        return None
    names = {STORES: "the stores", **{each.key: each.name for each in fight.fighters}}
    shares = tuple(Share(it, tuple(names[key] for key in dict.fromkeys(it.taken_by))) for it in fight.spoils)
    living = tuple((each.key, each.name) for each in takers if each.character and each.status != "dead")
    dead = tuple(each.name for each in takers if gm and each.character and each.status == "dead")
    return Aftermath(
        fight.ending, ENDINGS[fight.ending], _epitaph(fight), fight.round, shares, living, gm, dead
    )


def _for_the_gm(view: FightPanel, sight: Sight) -> Panels:
    fight, me, over = view.fight, view.me, bool(view.fight.ending)
    others = [each for each in fight.fighters if not each.character and each.status == "fighting"]
    hidden = tuple((each.key, each.name) for each in others if each.hidden)
    dock = Dock(
        None if sight.paused else deeds_of(view),
        seat=me.key if me and me.character else "",
        sitter=sight.cast.seats.get(fight.turn),
        paused=sight.paused,
        lurking=() if me or over else hidden,
        routes=sight.routes,
    )
    auto = all(each.auto for each in others)
    return _draw(
        board=field_of(fight, sight.cast),
        spotlight=spotlight_of(fight, sight.cast),
        prompt=_your_turn(view) if dock.deeds and not dock.seat else _prompt(fight, sight.paused),
        dock=dock,
        aftermath=_aftermath(fight, fight.fighters, gm=True),
        steering=Steering(over, sight.paused, auto, fight.daylight, fight.stone, hidden, sight.routes),
    )


def mine_of(player: int, mine: Sequence[FighterView], sight: Sight, *, over: bool) -> Mine:
    """The boxes of one player's characters, and those of them that a bot is minding."""
    cast = sight.cast
    own = (
        Own(it.key, it.name, rows_of(it), any(row.fresh for row in it.boxes), cast.characters.get(it.key))
        for it in mine
        if not cast.seats[it.key].bot
    )
    with_bots = tuple((each.key, each.name) for each in mine if cast.seats[each.key].bot)
    return Mine(tuple(own), with_bots, over, player, sight.routes)


def _for_a_player(player: int, seats: Sequence[FightPanel], sight: Sight) -> Panels:
    fight, mine = seats[0].fight, [each.me for each in seats if each.me]
    held = [each for each in mine if not sight.cast.seats[each.key].bot]
    panels = _draw(mine=mine_of(player, mine, sight, over=bool(fight.ending)))
    if held and fight.ending:
        panels |= _draw(aftermath=_aftermath(fight, held))
    for view in seats:
        if view.me in held and not sight.paused and (deeds := deeds_of(view)):
            panels |= _draw(prompt=_your_turn(view), dock=Dock(deeds))
    return panels


def present(sight: Sight) -> Drawing:
    fight: FightView = sight.views.public
    public = _draw(
        prompt=_prompt(fight, sight.paused),
        waiting=_next_up(fight),
        board=field_of(fight, sight.cast),
        spotlight=spotlight_of(fight, sight.cast),
        dock=Dock(),
        mine=Mine(),
        aftermath=_aftermath(fight),
    )
    private = {id: _for_a_player(id, seats, sight) for id, seats in sight.by_player.items()}
    return Drawing(public, {}, _for_the_gm(sight.views.gm, sight), private)
