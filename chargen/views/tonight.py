"""The home page once play is under way: a player's own sheet, the GM's screen, and where all else is."""

from django.http import HttpRequest, HttpResponse

from chargen.models.batch import Batch
from chargen.models.campaign import Player
from chargen.services import seats, tonight
from chargen.services.play import nights, rolling
from chargen.views.access import browser_of, member_page, page
from chargen.views.links import link, private_path
from chargen.views.play.log import table_context
from chargen.views.play.sheet import sheet_context

ROLLS_ON_SCREEN, NOTES_ON_SCREEN = 5, 3


def _notices(request: HttpRequest, me: Player) -> dict[str, object]:
    return {
        "newly_made": not rolling.public_rolls(me.campaign).exists()
        and nights.play_of(me.campaign).night == 1,
        "playing": me.campaign.batches.filter(stage=Batch.Stage.PLAYING),
        "other_seats": seats.seats_set_aside(browser_of(request.COOKIES)).filter(campaign=me.campaign),
    }


def gm_screen(request: HttpRequest, me: Player) -> HttpResponse:
    characters = nights.at_hand(me)
    return page(
        request,
        me,
        "tonight/screen.html",
        glances=tonight.party(me.campaign, characters),
        unmade=tonight.still_in_the_builder(me.campaign, characters),
        notes=me.campaign.gm_notes.order_by("-id")[:NOTES_ON_SCREEN],
        **table_context(me, characters, ROLLS_ON_SCREEN),
        **_notices(request, me),
    )


def own_sheet(request: HttpRequest, me: Player) -> HttpResponse | None:
    """None for a latecomer. A page that fetches itself again keeps to the character that it shows."""
    theirs = tonight.characters_of(me)
    if not (ready := [each for each in theirs if each.is_finished]):
        return None
    shown = [each for each in ready if request.GET.get("showing") == str(each.id)]
    character = shown[0] if shown else tonight.last_played(ready)
    response = page(
        request,
        me,
        "tonight/sheet.html",
        others=[each for each in ready if each != character],
        unmade=[each for each in theirs if each not in ready],
        **sheet_context(me, character),
        **_notices(request, me),
    )
    return showing(request, response, str(character.id))


def showing(request: HttpRequest, response: HttpResponse, kind: str) -> HttpResponse:
    """Each kind of home has its own styles, scripts and navigation, so a change of kind loads it afresh."""
    if request.GET.get("showing", kind) != kind:
        response["HX-Refresh"] = "true"
    return response


@member_page
def more(request: HttpRequest, me: Player) -> HttpResponse:
    return page(
        request,
        me,
        "tonight/more.html",
        players=seats.people(me.campaign),
        private_link=link(request, private_path(me)),
    )
