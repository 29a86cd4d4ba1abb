"""A round, once every order is given: the guns fire together, then masons mend, and then the ships move."""

from collections import Counter, defaultdict

from msgspec import Struct

from cards.games.battle import chart, gunnery, sailing, sorties
from cards.games.battle import orders as o
from cards.games.battle.course import lose_the_beaten
from cards.games.battle.engagement import Engagement, Post
from cards.games.battle.moves import GiveOrder
from cards.games.battle.state import Sortie, Warship
from cards.games.throws import spent, throw
from chargen.rules.ships.hull import SIDES
from chargen.rules.ships.stations import STATIONS

# In 100 of her sail. Crowding adds the second for each success.
FULL_SAIL, CROWDED, EASED = 100, 15, 50
LAID, LOT = 2, 100


class Duty(Struct):
    post: Post
    order: GiveOrder
    successes: int


class Watch:
    """All that one ship's company does in a round."""

    def __init__(self, ship: Warship, duties: list[Duty], lot: int) -> None:
        self.ship, self.duties, self.lot = ship, duties, lot
        self.braces: Counter[str] = Counter()
        self.helm, self.guns, self.masts, self.deck = (
            next(each for each in duties if each.post.station == station)
            for station in ("helm", "guns", "masts", "deck")
        )
        if self.deck.order.order == o.RALLY:
            rallied = next(each for each in duties if each.post.station == self.deck.order.on)
            rallied.successes += halved(self.deck.successes)

    def doing(self, order: str) -> list[Duty]:
        return [each for each in self.duties if each.order.order == order]

    def help_from(self, *orders: str) -> int:
        return sum(halved(each.successes) for order in orders for each in self.doing(order))


def halved(successes: int) -> int:
    return (successes + 1) // 2


def _roll(field: Engagement, post: Post) -> Duty:
    order = field.orders[post.key]
    result = throw(field.room, field.mechanic, o.check_of(post, order.trait), order.effort)
    if order.trait:
        post.ship.traits = {**post.ship.traits, order.trait: post.ship.traits[order.trait] - 1}
        field.say("{} lives up to her name for being {}.", post.ship, order.trait.lower())
    if post.sailor:
        field.marks += spent(post.key, order.effort, result)
        count = f"{result.successes or 'no'} success{'' if result.successes == 1 else 'es'}"
        field.say(f"{{}}, at the {STATIONS[post.station].label.lower()}: {count}.", post.sailor)
    return Duty(post, order, result.successes)


def _fire(field: Engagement, watches: dict[str, Watch]) -> None:
    """Every battery's dice are counted before any of them falls."""
    firing = [(it, field.ships[it.guns.order.at]) for it in watches.values() if it.guns.order.order == o.FIRE]
    for watch, foe, batteries in [(watch, foe, o.dice_against(watch.ship, foe)) for watch, foe in firing]:
        theirs = watches[foe.key]
        aim = watch.guns.successes + watch.help_from(o.SEAM, o.EASE) + watch.ship.laid
        lead = aim - theirs.helm.successes - theirs.help_from(o.CALL)
        on = watch.guns.order.on if watch.guns.successes else ""
        gunnery.fire(field, watch.ship, foe, on, batteries, lead, theirs.braces)
    for watch in watches.values():
        watch.ship.laid = LAID * bool(watch.guns.order.order == o.LAY and watch.guns.successes)


def _mend(field: Engagement, watch: Watch) -> None:
    ship = watch.ship
    for duty in watch.doing(o.MEND):
        if section := ship.hull.aboard.get(duty.order.on):
            before = ship.hull
            for _ in range(1 + halved(duty.successes) + bool(ship.hull.working("hold"))):
                if ship.hull.wants_repair(section):
                    ship.hull = ship.hull.repaired(section.id, field.room.dice.die(SIDES))
            if ship.hull != before:
                again = (
                    ship.hull.works(section)
                    and not before.works(section)
                    and section.function not in ("", "keel")
                )
                text = "{} has her {} working again." if again else "{} patches her {}."
                field.say(text, ship, gunnery.called(section), kind="play" if again else "")


def _canvas(field: Engagement, watch: Watch) -> int:
    ship, duty = watch.ship, watch.masts
    ship.furled = duty.order.order == o.FURL
    if duty.order.order != o.CROWD:
        return 0 if ship.furled else EASED
    if not duty.successes and (masts := ship.hull.working("mast")) and field.room.dice.die(SIDES) <= 2:
        before, ship.hull = ship.hull, ship.hull.damaged({max(masts, key=ship.hull.integrity).id: 1})
        field.say("{} crowds on too much, and a spar goes.", ship, kind="play")
        gunnery.tell_harm(field, ship, before)
    return FULL_SAIL + CROWDED * duty.successes


def _move(field: Engagement, watches: dict[str, Watch]) -> None:
    turns, rams = defaultdict[str, int](int), []
    for key, watch in watches.items():
        ship, order = watch.ship, watch.helm.order
        if order.order == o.RUN:
            turns[key] = sailing.away_from(field, ship)
        elif order.order == o.STEER:
            turns[key] = int(order.on) if watch.helm.successes else max(-1, min(1, int(order.on)))
        elif (
            order.at in watches
            and (course := o.ramming_course(field, ship, field.ships[order.at])) is not None
        ):
            turns[key] = course
            rams.append((watch, watches[order.at]))
    for key, watch in watches.items():
        sailing.turn(watch.ship, turns[key])
        sailing.sail(field, watch.ship, _canvas(field, watch))
    for watch, theirs in rams:
        if not (watch.ship.hull.mass and theirs.ship.hull.mass):
            continue
        if watch.helm.successes and watch.helm.successes >= theirs.helm.successes and not watch.ship.furled:
            sailing.ram(field, watch.ship, theirs.ship)
        else:
            field.say("{} tries to ram, and {} slips aside.", watch.ship, theirs.ship, kind="play")
    sailing.fend_off(field)
    running = (each.ship for each in watches.values() if each.helm.order.order == o.RUN)
    for ship in [
        it
        for it in running
        if all(chart.distance(it.place, foe.place) > chart.CLEAR_AWAY for foe in field.enemies(it))
    ]:
        ship.fate = "fled"
        field.say("{} is hull down, and gone.", ship, kind="play")


def _lead_the_deck(field: Engagement, watch: Watch) -> None:
    ship, order, successes = watch.ship, watch.deck.order, watch.deck.successes
    if ship.fate or order.order == o.RALLY or (foe := field.ships[order.at]).fate:
        return
    if order.order == o.HAIL:
        if (needed := o.resolve_of(foe)) and successes >= needed:
            foe.fate = "struck"
            field.say("{} calls on {} to strike, and her colours come down.", ship, foe, kind="fall")
        else:
            field.say("{} calls on {} to strike, and gets a rude answer.", ship, foe, kind="play")
    elif not successes:
        text = (
            "The grapnels of {} fall short."
            if order.order == o.BOARD
            else "The birds of {} will not leave the roost."
        )
        field.say(text, ship, kind="play")
    elif not field.sortie:
        sorties.begin(field, Sortie("board" if order.order == o.BOARD else "launch", ship.key, foe.key))


def _shift_wind(field: Engagement) -> None:
    if shift := {1: -1, SIDES: 1}.get(field.room.dice.die(SIDES)):
        field.bearing = (field.bearing + shift) % len(chart.COMPASS)
        field.say("The wind shifts, and blows towards the {}.", chart.POINTS[field.bearing])


def sail_round(field: Engagement) -> None:
    field.volleys = []
    rolled = [
        Watch(it, [_roll(field, post) for post in field.posts(it)], field.room.dice.die(LOT))
        for it in field.sailing
    ]
    watches = {each.ship.key: each for each in sorted(rolled, key=lambda each: each.lot)}
    for watch in rolled:
        for duty in watch.doing(o.BRACE):
            watch.braces[duty.order.on] += duty.successes
    _fire(field, watches)
    for watch in watches.values():
        _mend(field, watch)
    lose_the_beaten(field)
    watches = {key: each for key, each in watches.items() if not each.ship.fate}
    if len({each.ship.side for each in watches.values()}) > 1:
        _move(field, watches)
        lose_the_beaten(field)
        for watch in watches.values():
            _lead_the_deck(field, watch)
        _shift_wind(field)
    field.orders, field.hurried, field.count = {}, False, field.count + 1
