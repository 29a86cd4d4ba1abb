"""A fight as its players saw it, for a player's file. Its moves would give away the foes' figures."""

from collections.abc import Sequence

from cards.games.fight.state import MOST_LINES, Chronicle, Fight, Fighter, FightSetup, Turn
from cards.games.game import Line, Outcome
from chargen.rules.belongings.arms import Arms, Weapon
from chargen.rules.dice.mechanics import mechanic_named
from chargen.rules.stats import StatBlock
from chargen.rules.wounds.tracks import Hits, Strikes, severity

# A row of boxes that has each look, and says no more.
LOOKALIKES = tuple(Hits(12, marked) for marked in (0, 1, 4, 8, 12))


def filed_log(lines: Sequence[Line]) -> tuple[tuple[str, str], ...]:
    """The kind and the words of each."""
    return tuple((line.kind, line.text.format(*line.names)) for line in lines[-MOST_LINES:])


def reopened_log(filed: Sequence[tuple[str, str]]) -> tuple[Line, ...]:
    """The words are a file's, and so are names in a line and never its text."""
    return tuple(Line("{}", (words,), kind, roles="-") for kind, words in filed)


def _as_seen(who: Fighter, won: bool) -> Fighter:
    block, wounds = who.block, who.block.wounds
    if not who.character:
        block = StatBlock(
            name=block.name,
            wounds=wounds if who.is_open or isinstance(wounds, Strikes) else LOOKALIKES[severity(wounds)],
            arms=Arms((Weapon(who.weapon.name),)),
            powers=tuple(each for each in block.powers if each in who.known),
            weaknesses=tuple(each for each in block.weaknesses if each in who.known),
        )
    return Fighter(
        who.key,
        who.side,
        block,
        who.band,
        who.initiative,
        character=who.character,
        source=who.source,
        known=who.known,
        status=who.status,
        picture=who.picture,
        prizes=who.prizes if won and who.beaten else (),
    )


def as_seen(fight: Fight, lines: Sequence[Line]) -> FightSetup:
    """One that is still going on is broken off where it stands."""
    chronicle = Chronicle(
        tuple(_as_seen(each, fight.ending == "party") for each in fight.fighters if not each.hidden),
        fight.round,
        fight.ending or "neither",
        filed_log(lines),
        fight.taken,
    )
    return FightSetup((), fight.mechanic, daylight=fight.daylight, title=fight.title, chronicle=chronicle)


def reopen(setup: FightSetup, told: Chronicle) -> Outcome[Fight]:
    fight = Fight(
        mechanic_named(setup.mechanic).ABOUT.key,
        told.fighters,
        Turn(),
        told.round,
        daylight=setup.daylight,
        title=setup.title,
        ending=told.ending,
        taken=told.taken,
    )
    return Outcome(fight, reopened_log(told.lines))
