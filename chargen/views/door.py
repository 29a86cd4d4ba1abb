"""The pages before a seat: starting, joining and coming back. A GET never takes or uses up anything."""

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe

from chargen.models.campaign import CODE_LENGTH, CODE_LETTERS, NAME_LENGTH, Campaign, Player
from chargen.rules.addresses import code_in, key_in, keyed_path
from chargen.rules.refusal import Refusal
from chargen.services import campaigns, seats
from chargen.services.allowances import NEW_CAMPAIGNS, WRONG_CODES
from chargen.services.idioms import speaking_in
from chargen.views.access import address_of, knows_browser
from chargen.views.answers import refused
from chargen.views.fields import MOST_ID, Line, Tick, Whole, posted
from chargen.views.packs.choosing import chosen_pack
from chargen.views.starting import starts_campaigns

DEAD_INVITE = Refusal("This invite has been changed or never existed. Ask the GM for the new one.")


def _again(request: HttpRequest, template: str, refusal: Refusal, **context: object) -> HttpResponse:
    return render(request, template, {"refusal": refusal, **context}, status=422)


def _seats_of(browser: str) -> dict[str, list[Player]]:
    sitting = [admission.player for admission in seats.admissions(browser).order_by("-id")]
    return {"seats": sitting, "other_seats": list(seats.seats_set_aside(browser))}


@require_safe
@knows_browser
def front(request: HttpRequest, browser: str) -> HttpResponse:
    return render(request, "door/front.html", _seats_of(browser))


@knows_browser
@starts_campaigns
def start(request: HttpRequest, browser: str) -> HttpResponse:
    if request.method != "POST":
        return render(request, "door/start.html")
    try:
        form = posted(request, campaign=Line("The campaign's name", 80), name=Line("Your name", NAME_LENGTH))
        NEW_CAMPAIGNS.spend(address_of(request))
        pack = chosen_pack(request)
    except Refusal as refusal:
        return _again(request, "door/start.html", refusal)
    gm = campaigns.start_campaign(form["campaign"], form["name"], setting=pack)
    seats.admit(gm, browser)
    return redirect("home", gm.campaign_id)


@require_POST
@knows_browser
def enter_code(request: HttpRequest, browser: str) -> HttpResponse:
    if path := keyed_path(typed := request.POST.get("code", "")):
        return HttpResponseRedirect(path)
    code = code_in(typed, CODE_LETTERS, CODE_LENGTH)
    try:
        # Spent before looking, or a guesser who is past the limit would still learn which code is right.
        WRONG_CODES.spend(address_of(request))
        if (campaign := Campaign.objects.filter(code=code).first()) is None:
            raise Refusal(
                "No campaign has that code. It is six letters, shown beside the GM's invite.", "code"
            )
    except Refusal as refusal:
        return _again(request, "door/front.html", refusal, **_seats_of(browser))
    WRONG_CODES.refund(address_of(request))
    return redirect("join", campaign.invite)


@knows_browser
def join(request: HttpRequest, browser: str, invite: str) -> HttpResponse:
    if (campaign := Campaign.objects.filter(invite=invite).first()) is None:
        return refused(request, DEAD_INVITE, 404)
    if seats.admissions(browser).filter(player__campaign=campaign).exists():
        return redirect("home", campaign.id)
    context = {"inviting": campaign, "people": seats.askable(campaign)}
    with speaking_in(campaign.pk):
        if request.method != "POST":
            return render(request, "door/join.html", context)
        try:
            seats.join(campaign, posted(request, name=Line("Your name", NAME_LENGTH))["name"], browser)
        except Refusal as refusal:
            return _again(request, "door/join.html", refusal, **context)
    return redirect("home", campaign.id)


@knows_browser
def ask(request: HttpRequest, browser: str, invite: str) -> HttpResponse:
    if (campaign := Campaign.objects.filter(invite=invite).first()) is None:
        return refused(request, DEAD_INVITE, 404)
    if request.method == "POST":
        wanted = posted(request, player=Whole("The seat", 1, MOST_ID))["player"]
        seats.ask_for_seat(get_object_or_404(seats.askable(campaign), pk=wanted), browser)
        return redirect("ask", invite)
    seated = seats.admissions(browser).filter(player__campaign=campaign).exists()
    waiting = seats.asks(campaign).filter(browser=browser).first()
    if "HX-Request" in request.headers:
        return HttpResponse(status=204, headers={} if waiting else {"HX-Refresh": "true"})
    if seated:
        return redirect("home", campaign.id)
    with speaking_in(campaign.pk):
        return render(request, "door/ask.html", {"inviting": campaign, "ask": waiting})


@knows_browser
def come_back(request: HttpRequest, browser: str) -> HttpResponse:
    """The key rides after `#` in a private link, so no server log, Referer or link preview ever has it."""
    if request.method != "POST":
        return render(request, "door/return.html")
    key = key_in(posted(request, key=Line("The link", 200, required=False))["key"])
    player = Player.objects.filter(key=key, removed=False, is_bot=False).first()
    if player is None:
        raise Refusal("This private link is incomplete or has been replaced. Ask the GM to let you back in.")
    held = seats.admissions(browser).filter(player__campaign=player.campaign).exclude(player=player).first()
    if held and not posted(request, switch=Tick())["switch"]:
        with speaking_in(player.campaign_id):
            return render(request, "door/switch.html", {"held": held.player, "wanted": player})
    seats.admit(player, browser)
    return redirect("home", player.campaign_id)


@require_POST
@knows_browser
def switch_seat(request: HttpRequest, browser: str) -> HttpResponse:
    """To a seat that this browser has set aside; or, with `forget`, lets go of it."""
    form = posted(request, player=Whole("The seat", 1, MOST_ID), forget=Tick())
    held = Player.objects.filter(admissions__browser=browser, admissions__granted=True)
    player = held.filter(pk=form["player"]).first()
    if form["forget"]:
        if player:
            seats.forget_seat(player, browser)
        return redirect("front")
    if player is None:
        raise Refusal("This browser no longer has that seat. Open its private link again.")
    seats.admit(player, browser)
    return redirect("home", player.campaign_id)
