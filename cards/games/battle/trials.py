"""A whole battle fought by bots, by a live one's rules. Dice settle its boardings and dogfights."""

from random import Random

from msgspec.structs import replace

from cards.games.battle import bots
from cards.games.battle.course import go_on, is_lost, open_battle
from cards.games.battle.engagement import Engagement
from cards.games.battle.rounds import sail_round
from cards.games.battle.state import BattleSetup
from cards.games.danger import QuickDice, Trial
from cards.games.fight.melee import NOWHERE


def fought_out(setup: BattleSetup, rng: Random) -> Engagement:
    field = open_battle(setup, replace(NOWHERE, hand=QuickDice(rng)), quiet=True)
    while not field.ending:
        field.orders = {post.key: bots.choose(field, post) for post in field.all_posts}
        sail_round(field)
        go_on(field, next_round=True)
    return field


def trial(setup: BattleSetup, rng: Random) -> Trial:
    field = fought_out(setup, rng)
    lost = (it.name for it in field.ships.values() if it.side == "party" and is_lost(it, field.ending))
    return Trial(field.ending == "party", field.round, tuple(lost))
