"""The journal: a night's page, the list of nights, and writing in it."""

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse

from chargen.models.campaign import Player
from chargen.models.journal import NIGHT_TITLE_LENGTH, PASSAGE_LENGTH
from chargen.services.journal import happenings, nights, passages, reading
from chargen.services.play.nights import play_of
from chargen.views.access import gm_action, member_action, member_page, page
from chargen.views.association.forms import DATES
from chargen.views.edits import edit_of, fields_of
from chargen.views.fields import Line, Text, Tick, Whole, posted
from chargen.views.forgiving import undoable

NIGHTS_A_PAGE, NIGHTS_BESIDE = 20, 5
PASSAGE = Text("A passage", PASSAGE_LENGTH, required=True)


@member_page
def read_night(request: HttpRequest, me: Player, number: int | None = None) -> HttpResponse:
    """With no number it is tonight's, whichever that comes to be."""
    latest = play_of(me.campaign).night
    number = latest if number is None else number
    if not 1 <= number <= latest:
        raise Http404
    top = min(latest, max(number + NIGHTS_BESIDE // 2, NIGHTS_BESIDE))
    near = range(top, max(0, top - NIGHTS_BESIDE), -1)
    beside = reading.numbered_pages(me.campaign, near, secrets=me.is_gm)
    return page(
        request,
        me,
        "journal/night.html",
        leaf=beside[near.index(number)],
        beside=beside,
        latest=latest,
        is_cold=number == latest and nights.has_gone_cold(me.campaign),
    )


@member_page
def list_nights(request: HttpRequest, me: Player) -> HttpResponse:
    latest = play_of(me.campaign).night
    numbers = Paginator(range(latest, 0, -1), NIGHTS_A_PAGE).get_page(request.GET.get("page"))
    leaves = reading.numbered_pages(me.campaign, list(numbers))
    return page(request, me, "journal/nights.html", numbers=numbers, leaves=leaves, latest=latest)


@member_page
def print_journal(request: HttpRequest, me: Player) -> HttpResponse:
    number = posted(request, night=Whole("The night", 1, 10**6, required=False))["night"]
    return page(request, me, "journal/printed.html", journal=reading.printed_pages(me.campaign, number))


@gm_action
@edit_of(lambda request, me, number: fields_of(nights.night_of(me.campaign, number), "title", "date"))
def head_night(request: HttpRequest, me: Player, number: int) -> None:
    values = posted(request, title=Line("The title", NIGHT_TITLE_LENGTH, required=False), date=DATES["date"])
    nights.head_night(me.campaign, number, **values)


@member_action
def write_passage(request: HttpRequest, me: Player, number: int) -> None:
    passages.write_passage(me, number, **posted(request, text=PASSAGE, secret=Tick()))


@member_action
@edit_of(lambda request, me, passage_id: fields_of(passages.changeable(me, passage_id), "text"))
def rewrite_passage(request: HttpRequest, me: Player, passage_id: int) -> None:
    passages.rewrite_passage(me, passage_id, **posted(request, text=PASSAGE))


@gm_action
def reveal_passage(request: HttpRequest, me: Player, passage_id: int) -> None:
    passages.reveal_passage(me, passage_id)


@member_action
def remove_passage(request: HttpRequest, me: Player, passage_id: int) -> HttpResponse | None:
    secret = passages.changeable(me, passage_id).secret
    return undoable(
        request,
        me,
        lambda: passages.remove_passage(me, passage_id),
        lambda: "The passage is removed.",
        passages.passage_at_stake,
        passage_id,
        int(secret),
    )


@gm_action
def remove_happening(request: HttpRequest, me: Player, happening_id: int) -> HttpResponse | None:
    happening = happenings.all_noted(me.campaign).get(pk=happening_id)
    return undoable(
        request,
        me,
        lambda: happenings.leave_out(me.campaign, happening),
        lambda: "That is left out of the journal.",
        happenings.happening_at_stake,
        happening_id,
        int(happening.secret),
    )
