"""The mechanics side by side, for one character."""

import re

from django.http import HttpRequest, HttpResponse

from chargen.models.campaign import Player
from chargen.rules.dice.mechanics import MECHANICS
from chargen.rules.words import recognised
from chargen.services.play import nights
from chargen.services.play.checks import skills_of
from chargen.services.play.decks import deck_of
from chargen.views.access import member_page, page
from chargen.views.play.checks import forecast


@member_page
def chart(request: HttpRequest, me: Player) -> HttpResponse:
    """A character or skill that has gone gives way to the visitor's own, or the first."""
    wanted_id, wanted_skill = request.GET.get("character", ""), request.GET.get("skill", "")
    also = int(wanted_id) if re.fullmatch(r"[0-9]{1,18}", wanted_id) else 0
    if not (characters := nights.on_stage(me, also)):
        return page(request, me, "play/not_yet.html")
    characters = [
        each for each in characters if not each.departure or str(each.id) == wanted_id
    ] or characters
    character = max(characters, key=lambda each: (str(each.id) == wanted_id, each.owner_id == me.id))
    cards = deck_of(character).cards
    checks = {skill: skill.check(cards) for skill in skills_of(character)}
    meant = recognised(wanted_skill, (each.name for each in checks))
    skill = max(checks, key=lambda each: each.name == meant)
    return page(
        request,
        me,
        "play/chart.html",
        characters=characters,
        character=character,
        skill=skill,
        in_use=nights.mechanic_of(me.campaign).ABOUT,
        forecasts=[forecast(mechanic, checks[skill]) for mechanic in MECHANICS],
        rows=[(each, [mechanic.odds(check) for mechanic in MECHANICS]) for each, check in checks.items()],
    )
