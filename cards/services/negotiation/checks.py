"""A side's check. It is an ordinary roll of the campaign's, whose result is then played as a move."""

from msgspec import Struct
from msgspec.structs import replace

from cards.games.negotiation import state, versions
from cards.games.negotiation.moves import Rebut, Rolled
from cards.games.negotiation.state import Side, Talks
from cards.games.negotiation.turns import check_task
from cards.models import Match
from cards.services.live import outlays
from cards.services.live.moving import claimed
from cards.services.live.sitting import sitting
from chargen.models.campaign import Player
from chargen.models.character import Character
from chargen.rules.dice.check import Check
from chargen.rules.refusal import Refusal
from chargen.services.cast.sight import may_read
from chargen.services.play import rolling
from chargen.services.play.attempts import Attempt, prepare
from chargen.services.play.rights import check_plays
from chargen.services.play.rolling import Throw

REASON = "In negotiation: "


class Figures(Struct, frozen=True):
    """What the GM gives a side that has no sheet."""

    rank: int
    attribute: int


def sheet_of(player: Player, match: Match, side: Side) -> Character | None:
    """None if the side never had one, or it has since gone, left play or gone back to the builder."""
    characters = player.campaign.characters.select_related("owner").prefetch_related("stack")
    character = characters.filter(pk=match.cast.characters.get(side, 0)).first()
    if character and character.is_finished and not character.departure and may_read(player, character):
        check_plays(player, character)
        return character
    if not player.is_gm:
        raise Refusal("That side has no finished sheet, so the GM rolls for it.")
    return None


def _with_bonus(talks: Talks, side: Side, attempt: Attempt) -> Attempt:
    """The GM's bonus is the only modifier."""
    bonus = talks.exchange.case(side).bonus if talks.exchange else ""
    return replace(attempt, small=int(bonus == "small"), large=int(bonus == "large"), call=None)


def check_of(talks: Talks, side: Side, roller: Character | Figures, attempt: Attempt) -> Check:
    attempt = _with_bonus(talks, side, attempt)
    if isinstance(roller, Figures):
        return Check(roller.rank, roller.attribute, attempt.small, attempt.large)
    return prepare(roller, attempt).check


def roll(
    player: Player,
    match: Match,
    side: Side,
    turn: str,
    roller: Character | Figures,
    attempt: Attempt,
    throw: Throw,
) -> None:
    """One transaction, so that no trait point or card is used by a roll that the board refuses."""
    throw = replace(throw, secret=False)
    with sitting(match.pk) as sat:
        talks: Talks = sat.state
        # Rights are settled before any die falls, on a move of the same side's that needs no result.
        gm = claimed(sat, player.id, player if player.is_gm else None, turn, Rebut(side)).gm
        check_task(talks, side, "roll")
        reason = REASON + talks.setup.subject
        if isinstance(roller, Figures):
            check = check_of(talks, side, roller, attempt)
            made = rolling.roll_bare(player, talks.name(side), attempt.skill, check, throw, reason)
        else:
            made = rolling.roll_for(player, roller, _with_bonus(talks, side, attempt), throw, reason)
        terms = ("Figures kept by the GM" if made.secret else made.terms) + (
            " · entered by hand" if made.entered else ""
        )
        sat.move(Rolled(side, state.Throw(made.mechanic, made.skill, terms, made.outcome), gm=gm))
        sat.lay_out([outlays.of_roll(made, returns=sat.match.rules_version >= versions.POINTS_RETURNED)])
