"""The list of negotiations, a board, and the call to one from any other page."""

from random import SystemRandom

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from cards.games.negotiation.state import MOST_DEMANDS, NAME_LENGTH, SIDES, SUBJECT_LENGTH
from cards.models import Match
from cards.services.live.showing import state_of
from cards.services.negotiation import meetings
from cards.services.negotiation.meetings import Envoy, negotiations_of
from cards.views import screen
from cards.views.match import call_to_match, match_context
from chargen.models.campaign import Campaign, Player
from chargen.services.play.nights import in_play, on_stage
from chargen.views.access import gm_action, member_action, member_page, page
from chargen.views.fields import MOST_ID, Line, Whole, posted

NEGOTIATIONS_A_PAGE = 20


@member_page
def listing(request: HttpRequest, me: Player) -> HttpResponse:
    matches = negotiations_of(me.campaign).order_by("over", "-id")
    paged = Paginator(matches, NEGOTIATIONS_A_PAGE).get_page(request.GET.get("page"))
    met = [(match, state_of(match)) for match in paged]
    characters = [each for each in in_play(on_stage(me)) if me.is_gm or not each.npc]
    if not characters and not met:
        return page(request, me, "play/not_yet.html")
    usual = next((each for each in characters if me.is_gm or each.owner_id == me.id), None)
    context = {"met": met, "characters": characters, "usual": usual, "most_demands": MOST_DEMANDS}
    return page(request, me, "negotiation/list.html", paged=paged, **context)


def _envoy(request: HttpRequest, side: str) -> Envoy:
    fields = {
        side: Whole("The character", 1, MOST_ID, required=False),
        f"{side}_name": Line("A side’s name", NAME_LENGTH, required=False),
    }
    return Envoy(*posted(request, **fields).values())


@member_action
def open_one(request: HttpRequest, me: Player) -> HttpResponse:
    terms = posted(
        request,
        subject=Line("The matter", SUBJECT_LENGTH),
        demands=Whole("The number of demands", 1, MOST_DEMANDS),
        firm=Whole("The number that are non-negotiable", 0, MOST_DEMANDS - 1),
    )
    first, second = (_envoy(request, side) for side in SIDES)
    match = meetings.open_negotiation(me, first=first, second=second, rng=SystemRandom(), **terms)
    return redirect("negotiation", me.campaign_id, match.pk)


@gm_action
def delete(request: HttpRequest, me: Player, match_id: int) -> None:
    meetings.delete_negotiation(me.campaign, match_id)


@member_page
def summons(request: HttpRequest, me: Player) -> HttpResponse:
    return call_to_match(request, me)


@member_page
def board(request: HttpRequest, me: Player, match_id: int) -> HttpResponse:
    match = negotiations_of(me.campaign).get(pk=match_id)
    shown = match_context(match, me)
    desks = [
        {
            "name": shown["panels"][f"name_{side}"],
            "side": side,
            "own": own,
            "controls": shown["panels"][f"desk_{side}"],
            "bonus": shown["panels"][f"bonus_{side}"],
        }
        for side in SIDES
        if (own := meetings.speaks_for(me, match, side)) or me.is_gm
    ]
    return page(request, me, "negotiation/page.html", desks=desks, talks=state_of(match), **shown)


def lingering(request: HttpRequest, campaign: Campaign) -> Match | None:
    """One that has just ended stays on the room's screen, which reloads itself once it has been read."""
    showing = screen.asked_for(request)
    return negotiations_of(campaign).filter(pk=showing).first() if showing else None


def on_screen(request: HttpRequest, campaign: Campaign, match: Match) -> HttpResponse:
    return screen.showing_match(request, campaign, match)
