"""What each viewer may see of a battle. Ships are plain to all; orders and real dice are a side's own."""

from msgspec import Struct

from cards.games.battle import orders as o
from cards.games.battle.course import is_lost
from cards.games.battle.engagement import Engagement, Post
from cards.games.battle.moves import GiveOrder
from cards.games.battle.orders import Option
from cards.games.battle.state import Battle, Sortie, Volley, Warship
from cards.games.battle.wording import Wording, wording_of
from cards.games.game import Room, Views
from chargen.rules.ships.stations import SHARED, STATIONS

# The stations of a ship that the GM commands. Bots hold the rest.
BY_HAND = ("helm", "guns", "deck")


class PostView(Struct, frozen=True):
    """Of a sailor. `order` is its label."""

    key: str
    name: str
    ship: str
    station: str
    order: str
    fit: bool


class BattleView(Struct, frozen=True):
    title: str
    round: int
    count: int
    wind: str
    bearing: int
    ships: tuple[Warship, ...]
    posts: tuple[PostView, ...]
    volleys: tuple[Volley, ...]
    sortie: Sortie | None
    ending: str
    lost: tuple[str, ...]


class Helm(Struct, frozen=True):
    """One station as its holder sees it. `free` are the stations to which they could go instead."""

    key: str
    name: str
    station: str
    offers: tuple[tuple[Option, Wording], ...]
    given: GiveOrder | None
    label: str
    free: tuple[str, ...] = ()


class BattlePanel(Struct, frozen=True):
    battle: BattleView
    helms: tuple[Helm, ...]


def is_by_hand(post: Post) -> bool:
    return post.ship.by_hand and not post.sailor and post.station in BY_HAND


def _label(field: Engagement, post: Post | None) -> str:
    if post and (order := field.orders.get(post.key)):
        return wording_of(field, post, Option(order.order, order.at, order.on)).label
    return ""


def _helm(field: Engagement, post: Post) -> Helm:
    manned = {each.station for each in field.sailors.values() if each.ship == post.ship.key}
    return Helm(
        post.key,
        field.name(post.sailor or post.ship),
        post.station,
        tuple((option, wording_of(field, post, option)) for option in o.options(field, post)),
        field.orders.get(post.key),
        _label(field, post),
        tuple(
            it for it in STATIONS if post.sailor and it != post.station and (it in SHARED or it not in manned)
        ),
    )


def views(battle: Battle, room: Room) -> Views:
    field = Engagement(battle, room)
    posts = {} if battle.ending or battle.sortie else {each.key: each for each in field.all_posts}
    public = BattleView(
        battle.title,
        battle.round,
        battle.count,
        battle.wind,
        battle.bearing,
        battle.ships,
        tuple(
            PostView(
                it.key, field.name(it), it.ship, it.station, _label(field, posts.get(it.key)), it.key in posts
            )
            for it in battle.sailors
        ),
        battle.volleys,
        battle.sortie,
        battle.ending,
        tuple(each.key for each in battle.ships if battle.ending and is_lost(each, battle.ending)),
    )
    seats = {
        key: BattlePanel(public, (_helm(field, posts[key]),) if key in posts else ()) for key in field.sailors
    }
    return Views(
        public, seats, BattlePanel(public, tuple(_helm(field, it) for it in posts.values() if is_by_hand(it)))
    )
