"""A battle of ships as panels: one set for everybody, the GM's over those, and each player's over both."""

from collections.abc import Sequence

from msgspec import Struct

from cards.games.battle import orders as o
from cards.games.battle.gunnery import called
from cards.games.battle.moves import Belay, Command, Dispose, GiveOrder, SailOn, TakeStation
from cards.games.battle.state import Warship
from cards.games.battle.view import BattlePanel, BattleView, Helm
from cards.games.battle.wording import RULES
from cards.presenters.battle.plot import skyscape_of
from cards.presenters.fight import Mine
from cards.presenters.fight.dock import as_json
from cards.presenters.frames import Drawing, Panels, Sight
from cards.presenters.rounds import Call, Choosing, Named, Offering, Reins, Verdict, awaited_seats, drawn
from chargen.rules.association.wares import crowns
from chargen.rules.ships.design import prize_money
from chargen.rules.ships.stations import STATIONS

ENDINGS = {"party": "The sky is ours", "foes": "The party is beaten", "neither": "The ships part"}
SORTIES = {
    "board": ("There is fighting on deck", "To the fight"),
    "launch": ("The birds are up", "To the dogfight"),
}
# What is likeliest to matter comes first.
URGENCY = ("battery", "keel", "mast", "helm", "roost", "ram", "hold", "")
MOST_BRACES, MOST_VOLLEYS = 4, 4


class Salvo(Struct, frozen=True):
    """Each of its `dice` is a face, and "hit" or "miss"."""

    side: str
    name: str
    on: str
    number: int
    dice: tuple[tuple[int, str], ...]


class Stations(Struct, frozen=True):
    """Each of `posts` is a name, a station and its order. `changes` move the viewer to other stations."""

    posts: tuple[tuple[str, str, str], ...]
    changes: tuple[tuple[str, tuple[Named, ...]], ...] = ()


def _offerings(helm: Helm) -> tuple[Offering, ...]:
    def urgency(place: int) -> tuple[bool, int]:
        option, wording = helm.offers[place]
        return option.order in (o.BRACE, o.LAY), URGENCY.index(wording.die[0]) if wording.die else 0

    places = sorted(range(len(helm.offers)), key=urgency)
    spare = [place for place in places if helm.offers[place][0].order == o.BRACE][MOST_BRACES:]
    return tuple(
        Offering(
            f"order-{place}",
            wording.label,
            wording.hint,
            as_json(GiveOrder(helm.key, option.order, option.at, option.on)),
            use=RULES[option.order] * (option.order not in (o.STEER, o.FIRE, o.MEND, o.BRACE, o.RALLY)),
            tone=option.order,
            die=wording.die,
        )
        for place in places
        if place not in spare
        for option, wording in [helm.offers[place]]
    )


def _choosing(helms: Sequence[Helm]) -> Panels:
    if (helm := next((each for each in helms if not each.given), None)) is None:
        chosen = tuple(
            (
                f"{STATIONS[it.station].label}: {it.label}{f', with your dice {dice}' * bool(dice)}",
                as_json(Belay(it.key)),
            )
            for it in helms
            for dice in [it.given.effort.entered if it.given else ""]
        )
        return drawn("rounds", dock=Choosing("Ordered", chosen=chosen), prompt=Call("Your order is given."))
    station = STATIONS[helm.station]
    dock = Choosing(f"{station.label} · {station.skill}", _offerings(helm), "orders")
    return drawn("rounds", dock=dock, prompt=Call(f"{{}}, you have the {station.label.lower()}.", helm.name))


def _unready(battle: BattleView) -> list[Named]:
    return [(each.key, each.name) for each in battle.posts if each.fit and not each.order]


def _stations(battle: BattleView, helms: Sequence[Helm] = ()) -> Stations:
    return Stations(
        tuple((each.name, STATIONS[each.station].label, each.order) for each in battle.posts),
        tuple(
            (helm.name, tuple((STATIONS[it].label, as_json(TakeStation(helm.key, it))) for it in helm.free))
            for helm in helms
        ),
    )


def _salvos(battle: BattleView) -> tuple[int, tuple[Salvo, ...]]:
    ships, salvos = {each.key: each for each in battle.ships}, []
    for volley in battle.volleys[:MOST_VOLLEYS]:
        section = next(each for each in ships[volley.at].hull.sections if each.id == volley.on)
        dice = tuple((die, "miss" if die < volley.number else "hit") for die in sorted(volley.dice))
        salvos.append(
            Salvo(ships[volley.by].side, ships[volley.at].name, called(section), volley.number, dice)
        )
    return battle.count, tuple(salvos)


def _prize(ship: Warship, *, gm: bool) -> tuple[str, str, tuple[Named, ...]]:
    if ship.disposed:
        return ship.name, ship.disposed.capitalize(), ()
    moves = (("Keep her", as_json(Dispose(ship.key, keep=True))), ("Sell her", as_json(Dispose(ship.key))))
    return ship.name, f"Would fetch {crowns(prize_money(ship.design, ship.hull.scars()))}", moves * gm


def _verdict(battle: BattleView, *, gm: bool = False) -> Verdict | None:
    if not battle.ending:
        return None
    ours = [each for each in battle.ships if each.side == "party"]
    if any(each.key in battle.lost for each in ours):
        epitaph = "A ship is a long time being paid for, and no time at all being lost."
    elif any(each.hull.scars() for each in ours):
        epitaph = "The damage stays until the masons have been paid."
    else:
        epitaph = "Not a chip out of her."
    links = (("Repairs", "../../ships/"),) * any(
        each.asset is not None and each.hull.scars() for each in ours
    )
    taken = (it for it in battle.ships if it.side == "foes" and it.key in battle.lost and it.fate == "struck")
    return Verdict(
        battle.ending,
        ENDINGS[battle.ending],
        epitaph,
        battle.round,
        links,
        tuple(_prize(it, gm=gm) for it in taken),
    )


def _for_the_gm(view: BattlePanel, sight: Sight) -> Panels:
    battle, manned = view.battle, {each.ship for each in view.battle.posts}
    others = (each for each in battle.ships if each.key not in manned and not each.fate)
    reins = Reins(
        "battle",
        bool(battle.ending),
        sight.paused,
        as_json(SailOn()),
        awaited_seats(sight, _unready(battle)),
        tuple(
            (f"I command {it.name}", as_json(Command(it.key, not it.by_hand)), it.by_hand) for it in others
        ),
        "Go on, and dice settle the boarding or the birds."
        if battle.sortie
        else "Tap a ship to hole or mend any section.",
        sight.routes,
    )
    panels = drawn("rounds", steering=reins, aftermath=_verdict(battle, gm=True))
    if sight.paused:
        return panels | drawn("rounds", dock=Choosing(paused=True, routes=sight.routes))
    return panels | (_choosing(view.helms) if view.helms else {})


def _for_a_player(player: int, seats: Sequence[BattlePanel], sight: Sight) -> Panels:
    battle, sitters = seats[0].battle, sight.cast.seats
    minded = (
        (it.key, it.name)
        for it in battle.posts
        if it.key in sitters and sitters[it.key].bot and sitters[it.key].player == player
    )
    helms = [each for view in seats for each in view.helms if not sitters[each.key].bot]
    panels = drawn("fight", mine=Mine((), tuple(minded), bool(battle.ending), player, sight.routes))
    panels |= drawn("battle", stations=_stations(battle, helms))
    return panels | (_choosing(helms) if helms and not sight.paused else {})


def present(sight: Sight) -> Drawing:
    battle: BattleView = sight.views.public
    words, link = (
        SORTIES[battle.sortie.kind] if battle.sortie else ("The stations are giving their orders", "")
    )
    words = ENDINGS.get(battle.ending) or ("The GM has paused the battle" if sight.paused else words)
    public = drawn("battle", board=skyscape_of(battle), stations=_stations(battle), spotlight=_salvos(battle))
    public |= drawn("fight", mine=Mine())
    public |= drawn(
        "rounds",
        prompt=Call(f"{words}."),
        waiting=(battle.round, tuple(name for _, name in _unready(battle))),
        dock=Choosing(link=(link, "sortie/") if link else None),
        aftermath=_verdict(battle),
    )
    private = {id: _for_a_player(id, seats, sight) for id, seats in sight.by_player.items()}
    return Drawing(public, {}, _for_the_gm(sight.views.gm, sight), private)
