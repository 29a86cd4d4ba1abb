"""The shared log, and the GM's controls beside it."""

from typing import Any

from django.http import HttpRequest, HttpResponse

from chargen.models.campaign import Player
from chargen.models.character import Character
from chargen.rules.attributes import HIGHEST, LOWEST
from chargen.rules.dice.check import MOST_RANK
from chargen.rules.dice.mechanics import MECHANICS
from chargen.services.calendar.passing import pass_day
from chargen.services.cast.sight import open_to
from chargen.services.catalogues import catalogue_of
from chargen.services.play import calls, nights
from chargen.services.play.potions import awaiting_verdict
from chargen.services.play.rolling import rolls_seen_by
from chargen.views.access import gm_action, member_page, page
from chargen.views.calendar.passing import ask_before_a_new_month
from chargen.views.edits import edit_of
from chargen.views.fields import MOST_ID, Line, Whole, posted
from chargen.views.play.asking import ask
from chargen.views.play.forms import LIMITS

ROLLS_A_PAGE = 30


def _controls(gm: Player, characters: list[Character]) -> dict[str, Any]:
    return {
        "mechanics": [mechanic.ABOUT for mechanic in MECHANICS],
        "skills": catalogue_of(gm.campaign).skills,
        "npcs": [each for each in characters if each.npc],
        "waiting": awaiting_verdict(gm.campaign),
        "most_rank": MOST_RANK,
        "lowest": LOWEST,
        "highest": HIGHEST,
        **LIMITS,
    }


def table_context(
    me: Player, characters: list[Character], most: int, before: int | None = None
) -> dict[str, Any]:
    """The log, what is waited for, and a GM's controls."""
    rolls = list(rolls_seen_by(me).filter(id__lt=before or MOST_ID)[: most + 1])
    play = nights.play_of(me.campaign)
    unsettled = list(rolls_seen_by(me).filter(buying=True).select_related("character").reverse())
    mine = [roll for roll in unsettled if roll.character and roll.character.owner_id == me.id]
    return {
        "play": play,
        "about": play.mechanic.ABOUT,
        "rolls": rolls[:most],
        "earlier": rolls[-2].id if len(rolls) > most else None,
        "before": before,
        "party": [each for each in characters if not each.npc and each.may_be_edited_by(me)],
        "calls": calls.open_calls(me.campaign).filter(open_to(me, "character")),
        "unsettled": unsettled,
        "mine": [] if me.is_gm else mine,
        **(_controls(me, characters) if me.is_gm else {}),
    }


@member_page
def dice(request: HttpRequest, me: Player) -> HttpResponse:
    if not nights.has_finished_character(me.campaign) and not (me.is_gm and nights.at_hand(me)):
        return page(request, me, "play/not_yet.html")
    before = posted(request, before=Whole("The place in the log", 1, MOST_ID, required=False))["before"]
    return page(request, me, "play/log.html", **table_context(me, nights.at_hand(me), ROLLS_A_PAGE, before))


@member_page
def call_banner(request: HttpRequest, me: Player) -> HttpResponse:
    besides = posted(request, besides=Whole("The character", 1, MOST_ID, required=False))["besides"]
    asked = list(calls.calls_to(me).exclude(character=besides))
    # The Dice page shows the GM the recipes themselves.
    recipe = awaiting_verdict(me.campaign).first() if me.is_gm and "at_dice" not in request.GET else None
    return page(request, me, "play/banner.html", calls=asked, recipe=recipe)


@gm_action
@edit_of(lambda request, me: {"mechanic": nights.mechanic_of(me.campaign).ABOUT.key}, unquoted=("mechanic",))
def switch_mechanic(request: HttpRequest, me: Player) -> None:
    nights.switch_mechanic(me.campaign, **posted(request, mechanic=Line("The mechanic", 40)))


@gm_action
def start_night(request: HttpRequest, me: Player) -> None:
    nights.start_night(me.campaign, **posted(request, after=Whole("The night", 1, 10**6)))


@gm_action
def start_day(request: HttpRequest, me: Player) -> None:
    form = posted(request, after=Whole("The day", 1, 10**6))
    ask_before_a_new_month(request, me, 1)
    pass_day(me, **form)


@gm_action
def call_for_check(request: HttpRequest, me: Player) -> None:
    ask(request, me)


@gm_action
def withdraw_call(request: HttpRequest, me: Player, call_id: int) -> None:
    calls.withdraw_call(me.campaign, call_id)
