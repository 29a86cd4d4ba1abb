"""Rolling offers, and writing one."""

from random import Random

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from chargen.models.campaign import Player
from chargen.rules.expeditions.jobs import MOST_REWARD, PARTS, PATRON_LENGTH, WORDS_LENGTH
from chargen.rules.expeditions.wilds import PURPOSES, TWISTS
from chargen.services.calendar.clock import story_day
from chargen.services.calendar.passing import MOST_DAYS
from chargen.services.expeditions import charting, jobs
from chargen.services.setting import setting_of
from chargen.views.access import gm_action, gm_page, member_action, page
from chargen.views.edits import edit_of, fields_of
from chargen.views.expeditions.chart import tract_choices, tract_field
from chargen.views.fields import Line, OneOf, Whole, posted
from chargen.views.forgiving import undoable

FIELDS = ("purpose", "tract", "patron", "goal", "reward", "secret", "twist")
SECRETS = ("secret", "twist")


def _hidden(me: Player) -> tuple[str, ...]:
    return () if charting.sees_secrets(me, charting.chart_of(me.campaign)) else SECRETS


@member_action
def fresh_offers(request: HttpRequest, me: Player) -> HttpResponse | None:
    charting.check_leads(me)
    charting.unroll(me.campaign, rng := Random())
    return undoable(
        request,
        me,
        lambda: jobs.fresh_offers(me, rng),
        lambda: "There are fresh offers.",
        jobs.board_at_stake,
    )


@gm_action
def add(request: HttpRequest, me: Player) -> HttpResponse:
    rng = Random()
    return redirect("job", me.campaign_id, jobs.add_job(me.campaign, rng.choice(PURPOSES), rng).pk)


def _stored(request: HttpRequest, me: Player, job_id: int) -> dict[str, object]:
    job, hidden = jobs.on_the_board(me.campaign).get(pk=job_id), _hidden(me)
    shown = fields_of(job, *(name for name in FIELDS if name not in hidden))
    return shown | {"days": max(0, job.deadline - story_day(me.campaign))}


@gm_page
def job(request: HttpRequest, me: Player, job_id: int) -> HttpResponse:
    values, whole = _stored(request, me, job_id), not _hidden(me)
    return page(
        request,
        me,
        "expeditions/job.html",
        job_id=job_id,
        job=values,
        errands=setting_of(me.campaign).wilds.errands,
        choices=tract_choices(charting.the_chart(me.campaign).sky, story_day(me.campaign), whole=whole),
        twists=TWISTS if whole else None,
    )


@gm_action
@edit_of(_stored, unquoted=("purpose", "tract", "twist"))
def rewrite(request: HttpRequest, me: Player, job_id: int) -> None:
    fields = {
        "purpose": OneOf("The purpose", PURPOSES),
        "tract": tract_field(),
        "patron": Line("The patron", PATRON_LENGTH),
        "goal": Line("Their goal", WORDS_LENGTH, required=False),
        "reward": Whole("The reward", 0, MOST_REWARD),
        "days": Whole("The days allowed", 0, MOST_DAYS),
        "secret": Line("The secret", WORDS_LENGTH, required=False),
        "twist": OneOf("Its effect", TWISTS, required=False),
    }
    sent = request.POST.keys() - _hidden(me)
    form = posted(request, **{name: field for name, field in fields.items() if name in sent})
    if "days" in form:
        form["deadline"] = story_day(me.campaign) + form.pop("days")
    jobs.rewrite(me.campaign, job_id, **form)


@gm_action
def reroll(request: HttpRequest, me: Player, job_id: int) -> HttpResponse | None:
    part = posted(request, part=OneOf("The part", PARTS))["part"]
    return undoable(
        request,
        me,
        lambda: jobs.reroll(me.campaign, job_id, part, Random()),
        lambda: f"The {part} is rolled again.",
        jobs.board_at_stake,
    )


@gm_action
def take_down(request: HttpRequest, me: Player, job_id: int) -> HttpResponse | None:
    return undoable(
        request,
        me,
        lambda: jobs.take_down(me.campaign, job_id),
        lambda: f"{jobs.on_the_board(me.campaign).get(pk=job_id)} is off the board.",
        jobs.board_at_stake,
    )
