"""What the dice dialog says of an order before it is given."""

from msgspec.structs import replace

from cards.games.battle.engagement import Engagement
from cards.games.battle.moves import AnyAboard, GiveOrder
from cards.games.battle.orders import Option, check_of, check_order
from cards.games.battle.state import Battle
from cards.games.battle.wording import RULES, wording_of
from cards.models import Match
from cards.services.live.efforts import Wager, sealed_wager, vouched
from cards.services.live.showing import room_of
from chargen.rules.dice.mechanics import mechanic_named
from chargen.rules.ships.stations import STATIONS


def vouch(match: Match, battle: Battle, move: AnyAboard) -> AnyAboard:
    if not isinstance(move, GiveOrder):
        return move
    with_deck = mechanic_named(battle.mechanic).ABOUT.has_deck
    return replace(move, effort=vouched(match, move.post, move.effort, with_deck=with_deck))


def wager(match: Match, battle: Battle, move: AnyAboard) -> Wager | None:
    if not isinstance(move, GiveOrder):
        return None
    check_order(field := Engagement(battle, room_of(match)), move)
    post = field.post(move.post)
    wording = wording_of(field, post, Option(move.order, move.at, move.on))
    ways: dict[str, dict[str, object]] = {"As we are": {"trait": ""}}
    ways |= {f"She is {word} ({left})": {"trait": word} for word, left in post.ship.traits.items() if left}
    check, skill = move.effort.on(check_of(post, move.trait)), STATIONS[post.station].skill
    return sealed_wager(
        wording.label, field.mechanic, check, skill, move.post, [RULES[move.order]], ways, "Give the order"
    )
