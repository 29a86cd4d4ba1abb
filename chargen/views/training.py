"""Training: speaking up, giving points and planning practice."""

from django.http import HttpRequest, HttpResponse

from chargen.models.campaign import Player
from chargen.models.character import Character
from chargen.models.training import PRAISE_LENGTH, SUBJECT_LENGTH
from chargen.rules.attributes import FULL_NAMES
from chargen.rules.training.studies import MOST_AWARDED, POINT_KINDS, Study
from chargen.rules.words import alphabetical
from chargen.services.calendar.clock import calendar_of
from chargen.services.catalogues import catalogue_of
from chargen.services.play.nights import play_of
from chargen.services.sheets import party
from chargen.services.training import awards, practice
from chargen.views.access import gm_action, member_action, member_page, page
from chargen.views.fields import MOST_ID, Line, Tick, Whole, posted

WAITING_SHOWN, AWARDS_SHOWN = 40, 12
WHO_AND_WHAT = {
    "character_id": Whole("The character", 1, MOST_ID),
    "subject": Line("The skill", SUBJECT_LENGTH),
}


def _progress(character: Character, study: Study) -> dict[str, object]:
    life = character.life
    if study.is_attribute:
        stands = character.final_attributes.get(study.name)
    else:
        stands = (life.skills.get(study.name) if life else None) or (0 if study.raises else None)
    kinds = [(kind, study.spare(kind), study.price(kind)) for kind in POINT_KINDS if study.points(kind)]
    return {"study": study, "stands": stands, "kinds": kinds}


@member_page
def training(request: HttpRequest, me: Player) -> HttpResponse:
    campaign = me.campaign
    members = [each for each in party(campaign).prefetch_related("stack") if each.is_apprenticed]
    planned, commendations = practice.unfinished(campaign), awards.commendations_of(campaign)
    commendations = commendations.select_related("character").prefetch_related("voices__player")
    return page(
        request,
        me,
        "training/training.html",
        is_on=calendar_of(campaign).training,
        night=play_of(campaign).night,
        pupils=[
            (
                each,
                [_progress(each, it) for it in sorted(each.studies, key=lambda it: alphabetical(it.name))],
                [(regimen, done) for regimen, done in planned if regimen.character_id == each.pk],
            )
            for each in members
        ],
        mine=[each for each in members if each.may_be_edited_by(me)],
        others=[each for each in members if each.owner_id != me.id],
        skills=catalogue_of(campaign).skills,
        attributes=FULL_NAMES,
        waiting=commendations.filter(points=None)[:WAITING_SHOWN],
        given=commendations.filter(points__gt=0).reverse()[:AWARDS_SHOWN],
        scale=range(1, MOST_AWARDED + 1),
    )


@member_action
def speak_up(request: HttpRequest, me: Player) -> None:
    remark = Line("What they did", PRAISE_LENGTH, required=False)
    awards.speak_up(me, **posted(request, **WHO_AND_WHAT, remark=remark))


@gm_action
def award(request: HttpRequest, me: Player) -> None:
    awards.award(me, **posted(request, **WHO_AND_WHAT, points=Whole("The points", 1, MOST_AWARDED)))


@gm_action
def judge(request: HttpRequest, me: Player, commendation_id: int) -> None:
    awards.judge(me, commendation_id, **posted(request, points=Whole("The points", 0, MOST_AWARDED)))


@member_action
def plan_practice(request: HttpRequest, me: Player) -> None:
    weeks = Whole("The number of weeks", 1, practice.MOST_WEEKS)
    practice.plan_practice(me, **posted(request, **WHO_AND_WHAT, weeks=weeks))


@gm_action
def approve_practice(request: HttpRequest, me: Player, regimen_id: int) -> None:
    practice.approve_practice(me.campaign, regimen_id, **posted(request, approved=Tick()))


@member_action
def stop_practice(request: HttpRequest, me: Player, regimen_id: int) -> None:
    practice.stop_practice(me, regimen_id)
