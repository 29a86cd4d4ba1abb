"""The end of a fight, and its account."""

from typing import Literal

from cards.games.fight.harm import settle
from cards.games.fight.marks import FightOver
from cards.games.fight.melee import Melee
from cards.games.fight.state import Turn
from chargen.rules.words import counted, listed

VERDICTS = {"party": "The party won", "foes": "The party lost", "neither": "It broke off with no winner"}
FATES = (("dead", "died"), ("out", "fell"), ("fled", "fled"), ("yielded", "yielded"))


def finish(melee: Melee, winner: Literal["party", "foes", "neither"]) -> None:
    melee.ending, melee.turn, melee.count = winner, Turn(), melee.count + 1
    for who in melee.order:
        settle(melee, who)
    if melee.quiet:
        return
    seen = [each for each in melee.order if not each.hidden]
    beaten = (each.key for each in seen if each.beaten)
    verdict = f"{VERDICTS[winner]} after {counted(max(melee.round, 1), 'round')}."
    melee.say(verdict, kind="round")
    party, foes = (
        listed(melee.name(each) for each in seen if each.side == side) for side in ("party", "foes")
    )
    account = [f"{party} fought {foes}."] if party and foes else []
    account.append(verdict)
    for status, verb in FATES:
        if names := [melee.name(each) for each in seen if each.status == status]:
            account.append(f"{listed(names)} {verb}.")
    melee.marks.append(FightOver(winner, " ".join(account), tuple(beaten)))
