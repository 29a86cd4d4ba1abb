"""A finished table's finale: followed with the room, or read at one's own pace with `?scene=`."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django_htmx.http import HttpResponseClientRedirect

from cards.models import Finale, Match
from cards.services.finale import looking_back, running
from cards.views.table import match_of
from chargen.models.campaign import Campaign, Player
from chargen.services.prose import biographies
from chargen.services.ties.web import web_of
from chargen.views.access import member_action, member_page, page
from chargen.views.answers import is_htmx
from chargen.views.fields import Line, posted


def _scene(campaign: Campaign, match: Match, key: str) -> dict[str, Any]:
    party = list(running.party_of(match).select_related("owner").prefetch_related("stack"))
    scenes = running.programme(party)
    at = next((index for index, each in enumerate(scenes) if each.key == key), 0)
    scene = scenes[at]
    context: dict[str, Any] = {
        "match": match,
        "batch": match.batch,
        "party": party,
        "scenes": scenes,
        "scene": scene,
        "number": at + 1,
        "earlier": scenes[at - 1] if at else None,
        "later": next(iter(scenes[at + 1 :]), None),
    }
    match scene.kind:
        case "life":
            character = party[at - 1]
            context |= {
                "character": character,
                "biography": biographies(campaign, [character.id])[character.id],
                "bends": looking_back.bends_of(character),
                "begun_by": looking_back.beginners(match).get(character.id),
            }
        case "endings":
            context["partings"] = looking_back.partings(match, party)
        case "chronicle":
            context["annals"] = looking_back.chronicle(match)
        case "web":
            context["web"] = web_of(campaign, match.batch)
    return context


@member_page
def finale(request: HttpRequest, me: Player, batch_id: int) -> HttpResponse:
    batch = me.campaign.batches.get(pk=batch_id)
    if (match := Match.objects.filter(batch=batch, over=True).select_related("batch").first()) is None:
        if is_htmx(request):
            return HttpResponseClientRedirect(reverse("table", args=[me.campaign_id, batch_id]))
        return page(request, me, "finale/not_yet.html", batch=batch)
    shared = Finale.objects.filter(match=match).values_list("scene", flat=True).first()
    own = request.GET.get("scene", "")
    # Whoever was following when it ended is left with what to do next.
    context = _scene(
        me.campaign, match, own or shared or (running.CLOSE if "following" in request.GET else "")
    )
    return page(
        request,
        me,
        "finale/page.html",
        shared=shared,
        own=own,
        following=bool(shared and not own),
        may_lead=running.may_lead(me),
        mine=[each for each in context["party"] if each.owner_id == me.id],
        **context,
    )


@member_action
def turn(request: HttpRequest, me: Player, batch_id: int) -> HttpResponse | None:
    scene = posted(request, scene=Line("The scene", 40, required=False))["scene"]
    running.turn_to(match_of(me, batch_id), me, scene)
    return redirect("finale", me.campaign_id, batch_id) if "rejoin" in request.POST else None


def on_screen(request: HttpRequest, campaign: Campaign, shared: Finale, showing: str) -> HttpResponse:
    context = {"campaign": campaign, "showing": showing, **_scene(campaign, shared.match, shared.scene)}
    return render(request, "finale/screen.html", context)
