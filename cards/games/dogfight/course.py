"""The course of a dogfight: taking off, what follows any move, and its end."""

from typing import Literal

from msgspec.structs import replace

from cards.games.dogfight import falls
from cards.games.dogfight.air import Air
from cards.games.dogfight.rounds import fly_round
from cards.games.dogfight.state import (
    FIRST_SPEED,
    LONGEST,
    MIDDLE,
    MOST_A_SIDE,
    Dogfight,
    DogfightSetup,
    Mount,
    Wing,
)
from cards.games.dogfight.strikes import PILLION
from cards.games.fight.arrivals import enlist, show
from cards.games.fight.endings import VERDICTS
from cards.games.fight.harm import retire, settle
from cards.games.fight.marks import FightOver
from cards.games.fight.state import FIGURES, Fight, Recruit, Turn
from cards.games.game import Room
from chargen.rules.birds.riders import block_of_mount, breed_of_creature, in_the_saddle, on_the_wing, pillion
from chargen.rules.dice.mechanics import mechanic_named
from chargen.rules.refusal import Refusal
from chargen.rules.words import counted, listed
from chargen.rules.wounds.tracks import Hits

BIRD = "-bird"


def _mount_up(air: Air, recruit: Recruit, mount: Mount | None, height: int) -> None:
    block = in_the_saddle(recruit.block) if mount else on_the_wing(recruit.block)
    show(
        air,
        enlist(
            air, replace(recruit, block=block, hidden=False, known=(*recruit.known, "flight"), prizes=()), 0
        ),
    )
    breed = mount.breed if mount else breed_of_creature(block)
    wing = air.wings[recruit.key] = Wing(breed, height, FIRST_SPEED, breed.breath)
    if mount is None:
        return
    wing.bird, wing.perch = recruit.key + BIRD, mount.perch
    name = mount.name or f"{block.name}’s {'bat' if breed.is_bat else 'bird'}"
    if mount.marked >= breed.bolts_at:
        raise Refusal(f"{name} is too badly hurt to fly.")
    enlist(
        air,
        Recruit(wing.bird, recruit.side, block_of_mount(breed, name, mount.marked, block), known=(FIGURES,)),
        0,
    )
    if "carries-two" in breed.gifts:
        enlist(air, Recruit(recruit.key + PILLION, recruit.side, pillion(block.name), known=(FIGURES,)), 0)


def take_off(setup: DogfightSetup, room: Room, *, quiet: bool = False) -> Air:
    ground = setup.ground
    empty = Fight(
        mechanic_named(ground.mechanic).ABOUT.key, (), Turn(), 1, daylight=ground.daylight, title=ground.title
    )
    air = Air(Dogfight(empty, {}), room, quiet=quiet)
    air.say("A dogfight begins.")
    for recruit in ground.recruits:
        _mount_up(
            air, recruit, setup.mounts.get(recruit.key), MIDDLE + setup.above * (recruit.side == "foes")
        )
    for side, lack in (("party", "somebody in the party"), ("foes", "at least one foe")):
        if not any(each.side == side for each in air.fliers):
            raise Refusal(f"A dogfight needs {lack} who is fit to fly.")
        if sum(each.side == side for each in ground.recruits) > MOST_A_SIDE:
            raise Refusal(f"A dogfight has at most {MOST_A_SIDE} on a side.")
    air.say("Round 1.", kind="round")
    return air


def _follow_mounts(air: Air) -> None:
    for who in air.fliers:
        wing, bird = air.wing(who), air.mount(who)
        if not wing.bird or wing.falling:
            continue
        if not bird.up:
            falls.unseat(air, who, "{} goes down with it.")
        elif isinstance(wounds := bird.block.wounds, Hits) and wounds.marked >= wing.breed.bolts_at:
            retire(air, who, "fled")
            wing.fate = "Bolted"
            air.say("{} has had enough, and bolts with {} aboard.", bird, who, kind="fall")


def go_on(air: Air) -> None:
    """After any move. A tail is lost with its owner, or once two heights lie between them."""
    _follow_mounts(air)
    for key, wing in air.wings.items():
        if ahead := air.by_key.get(wing.tail):
            both_fly = air.is_flying(ahead) and air.is_flying(air.by_key[key])
            wing.tail *= both_fly and abs(air.wing(ahead).height - wing.height) <= 1
    sides = {each.side for each in air.fliers}
    if not air.ending and len(sides) < 2 and not any(air.wing(each).falling for each in air.fliers):
        finish(air, sides.pop() if sides else "neither")


def next_round(air: Air) -> None:
    fly_round(air)
    _follow_mounts(air)
    for who in air.fliers:
        if air.wing(who).falling:
            falls.go_on_falling(air, who)
    go_on(air)
    if air.ending:
        return
    if air.round == LONGEST:
        finish(air, "neither")
    else:
        air.round += 1
        air.say(f"Round {air.round}.", kind="round")


def finish(air: Air, winner: Literal["party", "foes", "neither"]) -> None:
    air.ending, air.choices, air.hurried, air.count = winner, {}, False, air.count + 1
    riders = [air.by_key[key] for key in air.wings]
    for who in riders:
        settle(air, who)
    if air.quiet:
        return
    verdict = f"{VERDICTS[winner]} after {counted(air.round, 'round')}."
    air.say(verdict, kind="round")
    party, foes = (listed(air.name(it) for it in riders if it.side == side) for side in ("party", "foes"))
    account = [f"{party} flew against {foes}.", verdict]
    if fallen := [air.name(it) for it in riders if air.wing(it).fate == "Fallen"]:
        account.append(f"{listed(fallen)} fell out of the sky.")
    air.marks.append(FightOver(winner, " ".join(account), ()))
