"""One check: its form, its odds as the form changes, the roll, and its stakes."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse

from chargen.models.campaign import NAME_LENGTH, Player
from chargen.rules.attributes import HIGHEST, LOWEST
from chargen.rules.dice.check import MOST_RANK, Check
from chargen.rules.dice.protocol import Mechanic
from chargen.rules.dice.stakes import MOST_STAKES
from chargen.rules.refusal import Refusal
from chargen.services.changes import changing
from chargen.services.nation.reading import belief_edges
from chargen.services.play import rolling, striking
from chargen.services.play.attempts import Prepared, prepare
from chargen.services.play.checks import traits_of
from chargen.services.play.helping import companions_of
from chargen.services.play.nights import mechanic_of
from chargen.services.play.prospects import prospects_of
from chargen.services.play.rights import check_plays
from chargen.views.access import MemberView, gm_action, gm_page, member_action, member_page, page
from chargen.views.fields import Line, Whole, posted
from chargen.views.forgiving import ask_first
from chargen.views.play.forms import (
    LIMITS,
    Several,
    character_of,
    modifiers,
    read_attempt_with_help,
    read_throw,
)


def forecast(mechanic: Mechanic, check: Check) -> dict[str, Any]:
    return {"about": mechanic.ABOUT, "aim": mechanic.aim(check), "odds": mechanic.odds(check)}


def _forecast_of(me: Player, prepared: Prepared) -> dict[str, Any]:
    company = {"prospects": prospects_of(me, prepared), "help": prepared.help}
    return forecast(mechanic_of(me.campaign), prepared.check) | company


def odds_box(request: HttpRequest, me: Player, read_check: Callable[[], Check]) -> HttpResponse:
    """A refusal takes the place of the odds, which must not stay on show for a form that has changed."""
    try:
        return page(request, me, "play/forecast.html", **forecast(mechanic_of(me.campaign), read_check()))
    except Refusal as refusal:
        return page(request, me, "play/forecast.html", sentence=str(refusal))


def kept_current(view: MemberView) -> MemberView:
    """An open form fetches itself `again`. If it has lapsed it is left alone, and its odds say why."""

    @wraps(view)
    def wrapper(request: HttpRequest, me: Player, **arguments: Any) -> HttpResponse | None:
        try:
            return view(request, me, **arguments)
        except Refusal:
            if "again" in request.GET:
                return None
            raise

    return wrapper


@member_page
@kept_current
def check_form(request: HttpRequest, me: Player, character_id: int) -> HttpResponse:
    character = character_of(me, character_id)
    check_plays(me, character)
    prepared = prepare(character, read_attempt_with_help(request))
    return page(
        request,
        me,
        "play/check.html",
        character=character,
        prepared=prepared,
        foraging="forage" in request.GET,
        traits=[trait for trait in traits_of(character) if trait.left],
        belief=belief_edges(character),
        companions=[] if prepared.call or "forage" in request.GET else companions_of(character),
        **_forecast_of(me, prepared),
        **LIMITS,
    )


@member_page
def check_odds(request: HttpRequest, me: Player, character_id: int) -> HttpResponse:
    character = character_of(me, character_id)
    check_plays(me, character)
    try:
        prepared = prepare(character, read_attempt_with_help(request))
        return page(request, me, "play/forecast.html", **_forecast_of(me, prepared))
    except Refusal as refusal:
        return page(request, me, "play/forecast.html", sentence=str(refusal))


@member_action
def roll(request: HttpRequest, me: Player, character_id: int) -> None:
    rolling.roll_for(me, character_of(me, character_id), read_attempt_with_help(request), read_throw(request))


@member_action
def buy_stakes(request: HttpRequest, me: Player, roll_id: int) -> None:
    places = posted(request, stakes=Several(Whole("A stake", 0, 2 * MOST_STAKES)))["stakes"]
    rolling.buy_stakes(me, rolling.rolls_seen_by(me).get(pk=roll_id), places)


@gm_action
def strike_roll(request: HttpRequest, me: Player, roll_id: int) -> None:
    with changing(me.campaign):
        roll = me.campaign.rolls.get(pk=roll_id)
        ask_first(request, " ".join([f"Strike this roll by {roll.who}?", *striking.what_striking_does(roll)]))
        striking.strike(me, roll_id)


def _bare_check(request: HttpRequest) -> Check:
    rank, attribute = Whole("The rank", 0, MOST_RANK), Whole("The attribute", LOWEST, HIGHEST)
    return Check(**posted(request, rank=rank, attribute=attribute, **modifiers()))


@gm_page
def bare_odds(request: HttpRequest, me: Player) -> HttpResponse:
    return odds_box(request, me, lambda: _bare_check(request))


@gm_action
def roll_bare(request: HttpRequest, me: Player) -> None:
    who, skill = Line("The name", NAME_LENGTH, required=False), Line("The skill", 80, required=False)
    words = posted(request, who=who, skill=skill)
    rolling.roll_bare(me, **words, check=_bare_check(request), throw=read_throw(request))
