"""The characters of a campaign, batch by batch."""

from typing import Any

from django.http import HttpRequest, HttpResponse

from chargen.models.batch import Batch
from chargen.models.campaign import NAME_LENGTH, Player
from chargen.rules.age import OLDEST, YOUNGEST
from chargen.services import batches
from chargen.services.association.roster import long_departed
from chargen.services.packs import SAMPLE_BATCH
from chargen.services.setting import setting_of
from chargen.services.ties.reading import has_a_past
from chargen.views.access import gm_action, member_page, page
from chargen.views.edits import edit_of, fields_of
from chargen.views.fields import Line, OneOf, Tick, Whole, posted


@member_page
def characters(request: HttpRequest, me: Player) -> HttpResponse:
    party = (
        me.campaign.characters.filter(npc=False)
        .exclude(long_departed(me.campaign))
        .select_related("owner", "batch", "membership")
        .prefetch_related("stack")
    )
    troupe = [
        (batch, [each for each in party if each.batch_id == batch.id]) for batch in me.campaign.batches.all()
    ]
    return page(
        request,
        me,
        "campaign/characters.html",
        troupe=[
            (batch, made, any(each.owner_id == me.id and not each.departure for each in made))
            for batch, made in troupe
        ],
        others=[each for each in party if each.batch_id is None],
        has_lives=any(map(has_a_past, party)),
        blank=Batch(),
        long_departed=me.campaign.characters.filter(long_departed(me.campaign)).count(),
        sample=me.is_gm
        and all(batch.name != SAMPLE_BATCH for batch, _ in troupe)
        and setting_of(me.campaign).party,
    )


def _options(request: HttpRequest) -> dict[str, Any]:
    heading = posted(
        request, name=Line("A batch’s name", NAME_LENGTH), age=Whole("The age", YOUNGEST, OLDEST)
    )
    if "hand_size" not in request.POST:
        return heading
    return heading | posted(
        request,
        cards=Tick(),
        hand_size=Whole("The hand size", 1, 5),
        redraw=OneOf("Redraws", Batch.Redraw.values),
        keep=OneOf("Who keeps a character", Batch.Keep.values),
        jokers=Tick(),
        stories_required=Tick(),
    )


@gm_action
def add(request: HttpRequest, me: Player) -> None:
    batches.add_batch(me.campaign, **_options(request))


@gm_action
def add_troupe(request: HttpRequest, me: Player) -> None:
    batches.add_designers_troupe(me.campaign)


def _stored(request: HttpRequest, me: Player, batch_id: int) -> dict[str, object]:
    batch = me.campaign.batches.get(pk=batch_id)
    return fields_of(batch, *(field.name for field in Batch._meta.fields if not field.is_relation))


@gm_action
@edit_of(_stored)
def change(request: HttpRequest, me: Player, batch_id: int) -> None:
    batches.change_batch(me.campaign.batches.get(pk=batch_id), **_options(request))


@gm_action
def remove(request: HttpRequest, me: Player, batch_id: int) -> None:
    batches.remove_batch(me.campaign.batches.get(pk=batch_id))
