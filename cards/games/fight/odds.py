"""The exact odds of an action, as far as the viewer may know them."""

from msgspec import Struct
from msgspec.structs import replace

from cards.games.fight.actions import intend
from cards.games.fight.melee import Melee
from cards.games.fight.moves import Act
from cards.games.fight.plans import Intention
from cards.games.fight.rolls import BY_KEY, chance_of_success, chances_of
from cards.games.fight.state import Fight, Fighter
from cards.games.fight.swings import contest_of, outlook
from cards.games.fight.turns import check_turn
from chargen.rules.dice.check import modifier_terms
from chargen.rules.dice.combat_deck import pile_of


class Prospect(Struct, frozen=True):
    """`success` is of the roller's own dice, and `aim` says what to roll.

    The chance to `hit` and the mean `damage` would betray a foe's figures, so a player may have neither.
    """

    success: float
    aim: str
    terms: str
    hit: float | None = None
    damage: float | None = None
    opposed: bool = False


def prospect(fight: Fight, act: Act, *, gm: bool = False) -> Prospect | None:
    """With the effort that the move holds. None for an action with no roll; refused if it is not allowed."""
    melee = Melee(fight)
    who = check_turn(melee, act.who)
    return prospect_of(melee, who, act, intend(melee, who, act), gm)


def prospect_of(melee: Melee, who: Fighter, act: Act, intention: Intention, gm: bool) -> Prospect | None:
    swing, target, hit, damage = intention.swing, intention.target, None, None
    if swing and target:
        contest = contest_of(melee, who, target, swing, intention.band, act.effort)
        chances = contest.attack
        if gm or target.is_open:
            hit = outlook(contest)[0]
            damage = (
                sum(outlook(each)[2] for each in (contest, *map(contest.flurried, swing.flurry)))
                * swing.wounds
            )
    elif intention.check:
        chances = chances_of(melee, who, intention.check)
    else:
        return None
    check = replace(chances.check, pile=pile_of(who.block.combat_deck, who.drawn))
    figures = f"{f'Rank {check.rank}' if check.skilled else 'Unskilled'}, attribute {check.attribute}"
    terms = " · ".join([figures, *modifier_terms(check.small, check.large)])
    aim = BY_KEY[melee.mechanic].aim(check)
    return Prospect(chance_of_success(chances), aim, terms, hit, damage, bool(swing and not swing.unopposed))
