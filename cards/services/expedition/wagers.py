"""Holding a move against the campaign, and what the dice dialog says of it."""

from msgspec.structs import replace

from cards.games.expedition import options
from cards.games.expedition.course import check_venture
from cards.games.expedition.moves import AnyAfield, Enlist, SetOut, Venture
from cards.games.expedition.state import Trek
from cards.games.expedition.trail import Trail
from cards.models import Match
from cards.services.expedition.outfitting import elsewhere
from cards.services.live.efforts import Wager, vouched
from cards.services.live.showing import room_of
from chargen.rules.dice.check import modifier_terms
from chargen.rules.dice.mechanics import mechanic_named
from chargen.rules.refusal import Refusal


def _check_here(match: Match, trail: Trail, keys: list[str]) -> None:
    busy = elsewhere(match.campaign)
    for key in keys:
        if where := busy.get(match.cast.characters.get(key, 0)):
            raise Refusal(f"{trail.name(trail.wayfarer(key))} is {where}, and cannot go until that is over.")


def vouch(match: Match, trek: Trek, move: AnyAfield) -> AnyAfield:
    if isinstance(move, Venture):
        with_deck = mechanic_named(trek.mechanic).ABOUT.has_deck
        return replace(move, effort=vouched(match, move.who, move.effort, with_deck=with_deck))
    if trek.stage == "fitting" and isinstance(move, Enlist | SetOut):
        going = (
            [move.who] * move.going if isinstance(move, Enlist) else [it.key for it in trek.party if it.going]
        )
        _check_here(match, Trail(trek, room_of(match)), going)
    return move


def wager(match: Match, trek: Trek, move: AnyAfield) -> Wager | None:
    if not isinstance(move, Venture):
        return None
    who, option, skill = check_venture(trail := Trail(trek, room_of(match)), move)
    if not option.skills:
        return None
    mechanic, check = mechanic_named(trek.mechanic), move.effort.on(options.check_for(who, option, skill))
    terms = ", ".join([f"{skill} {check.rank}", *modifier_terms(check.small, check.large)])
    winded = f"{trail.name(who)} stepped up last, which is a Large penalty." * (who.key == option.winded)
    ways = {
        f"{each} {who.block.knack(each).rank}": {"skill": each}
        for each in options.chances(trail, who, option)
    }
    return Wager(
        f"{trail.name(who)}: {option.label}",
        trek.mechanic,
        float(mechanic.odds(check).success_or_better),
        "Success",
        mechanic.aim(check),
        who.key,
        tuple(
            filter(
                None,
                (f"{terms}.", winded, option.words, f"A failure risks {option.risks}." * bool(option.risks)),
            )
        ),
        ways if len(ways) > 1 else {},
    )
