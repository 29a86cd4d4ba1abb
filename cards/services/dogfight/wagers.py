"""What the dice dialog says of a manoeuvre before it is sealed."""

from msgspec.structs import replace

from cards.games.dogfight.air import Air
from cards.games.dogfight.choosing import check_choice, may_stall, ride_check
from cards.games.dogfight.manoeuvres import MANOEUVRES
from cards.games.dogfight.moves import AT_THE_MOUNT, AnyAloft, Choose
from cards.games.dogfight.rounds import HANGS_ON
from cards.games.dogfight.state import Dogfight
from cards.games.dogfight.strikes import tricks_of
from cards.models import Match
from cards.services.live.efforts import Wager, sealed_wager, vouched
from cards.services.live.showing import room_of
from chargen.rules.dice.mechanics import mechanic_named


def vouch(match: Match, dogfight: Dogfight, move: AnyAloft) -> AnyAloft:
    if not isinstance(move, Choose):
        return move
    with_deck = mechanic_named(dogfight.fight.mechanic).ABOUT.has_deck
    return replace(move, effort=vouched(match, move.who, move.effort, with_deck=with_deck))


def wager(match: Match, dogfight: Dogfight, move: AnyAloft) -> Wager | None:
    if not isinstance(move, Choose):
        return None
    check_choice(air := Air(dogfight, room_of(match)), move)
    who, mark, manoeuvre = air.flier(move.who), air.by_key.get(move.mark), MANOEUVRES[move.manoeuvre]
    notes, ways = [manoeuvre.use], dict[str, dict[str, object]]()
    if may_stall(air.wing(who), manoeuvre):
        notes.append(f"It leaves you with no speed: with fewer than {HANGS_ON} successes, you stall.")
    if not air.wing(who).breath:
        notes.append("Your mount is spent, which is a Large penalty.")
    if mark and manoeuvre.chases:
        mounted = bool(air.wing(mark).bird)
        ways["Strike the rider" if mounted else "Strike"] = {"way": ""}
        ways |= {"Strike the mount": {"way": AT_THE_MOUNT}} if mounted else {}
        ways |= {name: {"way": name} for name in tricks_of(air, who)}
    title = f"{manoeuvre.label} → {air.name(mark)}" if mark else manoeuvre.label
    check = move.effort.on(ride_check(air, who, move.manoeuvre))
    return sealed_wager(title, air.mechanic, check, "Ride", move.who, notes, ways, "Seal it")
