"""The one page on which the group builds its starship. Anyone may change her, but for her budget."""

from django.http import HttpRequest, HttpResponse

from chargen.models.campaign import Player
from chargen.rules.dice.check import MOST_RANK
from chargen.rules.modules.frame import NAME_LENGTH
from chargen.rules.modules.starship import MOST_REST, Starport, figure, read_tons
from chargen.rules.words import spelled
from chargen.services.modules import starship
from chargen.services.modules.keeping import alter_common
from chargen.services.modules.reading import bearer_of, turned_on
from chargen.views.access import gm_action, member_action, member_page, page
from chargen.views.edits import edit_of
from chargen.views.fields import MOST_ID, Line, Whole, posted
from chargen.views.modules.frame import of_module


def _tons(request: HttpRequest) -> float:
    return read_tons(posted(request, tons=Line("The tons", 30))["tons"])


def _bay(request: HttpRequest) -> int:
    return int(posted(request, bay=Whole("The fitting", 0, MOST_ID))["bay"])


def _step(request: HttpRequest) -> int:
    return 1 if posted(request, by=Whole("The step", -1, 1))["by"] > 0 else -1


def _stored(request: HttpRequest, me: Player) -> dict[str, object]:
    starport, table = turned_on(me.campaign, Starport), bearer_of(me.campaign, None)
    ship = starport.state(table)
    tons = starport.bay(table, _bay(request)).tons if "bay" in request.POST else starport.size(ship)
    return {"name": ship.name, "tons": figure(tons)}


@member_page
def yard(request: HttpRequest, me: Player) -> HttpResponse:
    found = starship.survey(me.campaign)
    starport, ship = found["module"], found["ship"]
    return page(
        request,
        me,
        "modules/yard.html",
        **found,
        on_offer=[(each, starport.first_tons(ship, each)) for each in starport.on_offer(ship)],
        words=[each for each in starport.traits if not spelled(each, dict(ship.traits))],
    )


@member_page
def printed(request: HttpRequest, me: Player) -> HttpResponse:
    return page(request, me, "modules/starship_print.html", **starship.survey(me.campaign))


@member_action
@of_module(Starport)
@edit_of(_stored)
def rename(request: HttpRequest, me: Player) -> None:
    name = Line("Her name", NAME_LENGTH, required=False)
    alter_common(me.campaign, Starport, Starport.rename, **posted(request, name=name))


@gm_action
@of_module(Starport)
@edit_of(_stored)
def set_budget(request: HttpRequest, me: Player) -> None:
    alter_common(me.campaign, Starport, Starport.set_budget, _tons(request))


@member_action
@of_module(Starport)
def add(request: HttpRequest, me: Player) -> None:
    alter_common(
        me.campaign, Starport, Starport.add, **posted(request, fitting=Line("The fitting", NAME_LENGTH))
    )


@member_action
@of_module(Starport)
@edit_of(_stored)
def resize(request: HttpRequest, me: Player) -> None:
    alter_common(me.campaign, Starport, Starport.resize, _bay(request), _tons(request))


@member_action
@of_module(Starport)
def step(request: HttpRequest, me: Player) -> None:
    alter_common(me.campaign, Starport, Starport.step, _bay(request), _step(request))


@member_action
@of_module(Starport, undo="It is taken out.")
def remove(request: HttpRequest, me: Player) -> None:
    alter_common(me.campaign, Starport, Starport.resize, _bay(request), 0)


@member_action
@of_module(Starport, undo="That design has replaced what was there.")
def take_design(request: HttpRequest, me: Player) -> None:
    alter_common(
        me.campaign, Starport, Starport.take_design, **posted(request, name=Line("The design", NAME_LENGTH))
    )


@member_action
@of_module(Starport)
def change_trait(request: HttpRequest, me: Player) -> None:
    word = posted(request, word=Line("A trait", NAME_LENGTH))["word"]
    alter_common(me.campaign, Starport, Starport.change_trait, word, _step(request))


@member_action
@of_module(Starport, undo="She has jumped.")
def jump(request: HttpRequest, me: Player) -> None:
    sent = posted(
        request,
        light_years=Whole("The light years", 1, 999),
        navigator=Whole("The navigator", 1, MOST_ID, required=False),
        ranks=Whole("The ranks", 0, MOST_RANK, required=False),
    )
    starship.jump(me, **sent)


@member_action
@of_module(Starport)
def pass_hours(request: HttpRequest, me: Player) -> None:
    alter_common(
        me.campaign, Starport, Starport.hours_on, **posted(request, hours=Whole("The hours", 1, MOST_REST))
    )
