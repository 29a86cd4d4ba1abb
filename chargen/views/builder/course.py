"""Actions on age, attributes and the stack, each of which warns before anything is lost."""

from collections.abc import Callable
from functools import partial, wraps
from random import Random

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django_htmx.http import reswap, retarget

from chargen.models.campaign import Player
from chargen.rules.age import OLDEST, YOUNGEST
from chargen.rules.attributes import ATTRIBUTES, HIGHEST, LOWEST
from chargen.rules.revision import WouldLose
from chargen.services.building import course, surprises
from chargen.services.building.editing import character_at_stake, editable
from chargen.views.access import MemberView, member_action
from chargen.views.answers import is_htmx
from chargen.views.builder.pages import SEEDS, to_step
from chargen.views.edits import edit_of
from chargen.views.fields import Line, OneOf, Tick, Whole, posted
from chargen.views.forgiving import undoable

STEP_AFTER = {"background": "apprenticeship", "apprenticeship": "professions"}


def warns(view: Callable[[HttpRequest, Player, int, list[str]], HttpResponse | None]) -> MemberView:
    """The warning is a form that sends the same request again, with the losses accepted."""

    @wraps(view)
    def wrapper(request: HttpRequest, me: Player, character_id: int) -> HttpResponse | None:
        try:
            return view(request, me, character_id, request.POST.getlist("losing"))
        except WouldLose as loss:
            if not is_htmx(request):
                raise
            sent = [(name, values) for name, values in request.POST.lists() if name != "losing"]
            context = {"lost": loss.lost, "touches": loss.touches, "sent": sent}
            warning = render(request, "builder/warning.html", context)
            return retarget(reswap(warning, "innerHTML"), "#warning")

    return wrapper


def _template(request: HttpRequest) -> str:
    return str(posted(request, template=Line("The template", 200))["template"])


def _age(request: HttpRequest, me: Player, character_id: int) -> dict[str, object]:
    """Growing older offers later ages, and does not show this one."""
    return {} if request.POST.get("onward") else {"age": editable(me, character_id).age}


def _scores(request: HttpRequest, me: Player, character_id: int) -> dict[str, object]:
    scores = editable(me, character_id).attributes
    return {name: scores.get(name) for name in ATTRIBUTES}


def _picks(request: HttpRequest, me: Player, character_id: int) -> dict[str, object]:
    steps = editable(me, character_id).steps
    return next(({"picks": list(it.picks)} for it in steps if it.template.id == _template(request)), {})


@member_action
@edit_of(_age)
@warns
def set_age(request: HttpRequest, me: Player, character_id: int, losing: list[str]) -> HttpResponse | None:
    form = posted(request, age=Whole("The age", YOUNGEST, OLDEST), onward=Tick())
    course.set_age(me, character_id, form["age"], losing)
    return to_step(me, character_id) if form["onward"] else None


@member_action
@edit_of(_scores, together=True)
@warns
def set_scores(request: HttpRequest, me: Player, character_id: int, losing: list[str]) -> None:
    scores = posted(request, **{name: Whole(name, LOWEST, HIGHEST) for name in ATTRIBUTES})
    course.set_scores(me, character_id, scores, losing)


@member_action
@warns
def take(request: HttpRequest, me: Player, character_id: int, losing: list[str]) -> HttpResponse | None:
    id, picks = _template(request), request.POST.getlist("picks")
    taken = course.take_template(me, character_id, id, picks, losing, **posted(request, allowed=Tick()))
    step = STEP_AFTER.get(taken.kind)
    return to_step(me, character_id, step) if step else None


@member_action
@edit_of(_picks)
@warns
def change_picks(request: HttpRequest, me: Player, character_id: int, losing: list[str]) -> None:
    course.change_picks(me, character_id, _template(request), request.POST.getlist("picks"), losing)


@member_action
@warns
def drop(request: HttpRequest, me: Player, character_id: int, losing: list[str]) -> None:
    course.drop_template(me, character_id, _template(request), losing)


@member_action
def stop(request: HttpRequest, me: Player, character_id: int) -> HttpResponse:
    course.stop(me, character_id)
    return to_step(me, character_id)


@member_action
@warns
def surprise(request: HttpRequest, me: Player, character_id: int, losing: list[str]) -> HttpResponse | None:
    steps = OneOf("The step", surprises.SURPRISES)
    form = posted(request, step=steps, seed=Whole("The seed", 0, SEEDS, required=False))
    act = partial(surprises.surprise_me, me, character_id, form["step"], Random(form["seed"]), losing)
    if form["step"] == "everything":
        act()
        return to_step(me, character_id)
    return undoable(
        request, me, act, lambda: "That replaced what was there.", character_at_stake, character_id
    )
