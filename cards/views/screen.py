"""The screen for the room. Its link takes no seat, and it shows only what everyone may see."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseClientRefresh

from cards.services.finale import running
from cards.services.live.showing import snapshot
from cards.views import finale, negotiations
from cards.views.table import board
from chargen.models.campaign import Campaign
from chargen.rules.refusal import Refusal
from chargen.services import progress, seats
from chargen.views.answers import is_htmx, refused
from chargen.views.links import invitation
from chargen.views.play.screen import screen_rolls


@require_safe
def screen(request: HttpRequest, screen_key: str) -> HttpResponse:
    if (campaign := Campaign.objects.filter(screen_key=screen_key).first()) is None:
        return refused(
            request, Refusal("This screen’s link has been changed. Ask the GM for the new one."), 404
        )
    match = campaign.matches.filter(over=False).last() or negotiations.lingering(request, campaign)
    shared = None if match else running.under_way(campaign)
    showing = str(match.pk) if match else f"finale-{shared.pk}" if shared else ""
    if is_htmx(request) and request.GET.get("showing", showing) != showing:
        return HttpResponseClientRefresh()
    if shared:
        return finale.on_screen(request, campaign, shared, showing)
    if match and match.game == "negotiation":
        return negotiations.on_screen(request, campaign, match)
    context = {
        "campaign": campaign,
        "match": match,
        "showing": showing,
        "players": seats.people(campaign),
        "invitation": invitation(request, campaign)
        if campaign.invite_on_screen and campaign.door_open
        else None,
        "steps": [] if match else [step for step in progress.steps(campaign) if step.next or step.done],
        **screen_rolls(campaign),
        **(board(snapshot(match), None) if match and not is_htmx(request) else {}),
    }
    return render(request, "table/screen.html", context)
