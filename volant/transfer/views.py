"""Downloads and uploads, and copying or deleting a campaign."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from cards.services.table import files as tables
from chargen.formats.creature import read_creature, write_creature
from chargen.formats.reading import read_document, written
from chargen.formats.ship import read_design, write_design
from chargen.models.campaign import NAME_LENGTH, Player
from chargen.rules.refusal import Refusal
from chargen.services import gifts, seats
from chargen.services.allowances import NEW_CAMPAIGNS
from chargen.services.cast.revealing import hide
from chargen.services.cast.sight import open_to
from chargen.services.changes import changing
from chargen.services.monsters.making import add_creature
from chargen.services.monsters.species import species_of
from chargen.services.sheets import leaf_of
from chargen.services.ships.fleet import owned_ship
from chargen.services.ships.yard import lay_down
from chargen.views.access import (
    address_of,
    browser_of,
    gm_action,
    gm_page,
    knows_browser,
    member_action,
    member_page,
    page,
)
from chargen.views.answers import done
from chargen.views.fields import MOST_ID, Line, Whole, posted
from chargen.views.intents import lengthy
from chargen.views.starting import starts_campaigns
from volant.transfer import campaigns, characters
from volant.transfer.attachments import Upload, download

CHARACTERS_A_PAGE = 40


@contextmanager
def _beside_the_file() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise Refusal(str(refusal), "file") from None


@member_page
def files(request: HttpRequest, me: Player) -> HttpResponse:
    listed = me.campaign.characters.filter(open_to(me)).select_related("owner", "membership")
    return page(
        request,
        me,
        "files/files.html",
        paged=Paginator(listed.order_by("npc", "id"), CHARACTERS_A_PAGE).get_page(request.GET.get("page")),
        batches=me.campaign.batches.filter(match__isnull=False),
        under_way=me.campaign.batches.filter(match__over=False).exists(),
        people=seats.people(me.campaign),
    )


@member_page
@lengthy
def download_campaign(request: HttpRequest, me: Player) -> HttpResponse:
    return download(campaigns.export_campaign(me.campaign, for_gm=me.is_gm), me.campaign.name, "campaign")


@member_page
def download_character(request: HttpRequest, me: Player, character_id: int) -> HttpResponse:
    leaf = leaf_of(me.campaign, character_id)
    return download(characters.export_character(leaf, for_gm=me.is_gm), str(leaf.character), "character")


@member_action
def upload_character(request: HttpRequest, me: Player) -> HttpResponse:
    form = posted(request, file=Upload(), owner=Whole("Its player", 0, MOST_ID, required=False))
    owner: Player | None = me
    if me.is_gm and form["owner"] is not None:
        owner = get_object_or_404(seats.people(me.campaign), pk=form["owner"]) if form["owner"] else None
    with _beside_the_file():
        newcomer = characters.read_newcomer(form["file"])
        with changing(me.campaign):
            hide(character := characters.take_in(me.campaign, newcomer, owner))
    gifts.tell_of_gift(me, character)
    return redirect("sheet", me.campaign_id, character.id)


@gm_page
def download_creature(request: HttpRequest, me: Player, creature_key: str) -> HttpResponse:
    creature = species_of(me.campaign, creature_key).whole
    return download(write_creature(creature), creature.name, "creature")


@gm_action
def upload_creature(request: HttpRequest, me: Player) -> HttpResponse:
    data = posted(request, file=Upload())["file"]
    with _beside_the_file():
        return redirect("creature", me.campaign_id, add_creature(me.campaign, read_creature(data)).key)


@member_page
def download_blueprint(request: HttpRequest, me: Player, blueprint_id: int) -> HttpResponse:
    design = me.campaign.blueprints.get(pk=blueprint_id).design
    return download(write_design(design), design.name, "ship")


@member_page
def download_ship(request: HttpRequest, me: Player, ship_id: int) -> HttpResponse:
    design = owned_ship(me.campaign, ship_id).design
    return download(write_design(design), design.name, "ship")


@member_action
def upload_blueprint(request: HttpRequest, me: Player) -> HttpResponse:
    data = posted(request, file=Upload())["file"]
    with _beside_the_file():
        return redirect("blueprint", me.campaign_id, lay_down(me.campaign, read_design(data)).pk)


@member_page
def download_table(request: HttpRequest, me: Player, batch_id: int) -> HttpResponse:
    batch = get_object_or_404(me.campaign.batches, pk=batch_id)
    return download(written(tables.table_document(batch.match)), batch.name, "table")


@gm_action
def upload_table(request: HttpRequest, me: Player) -> HttpResponse:
    with _beside_the_file():
        document = read_document(posted(request, file=Upload())["file"], "volant-table")
        batch = tables.upload_table(me.campaign, document)
    return redirect("table", me.campaign_id, batch.id)


@knows_browser
@starts_campaigns
def upload_campaign(request: HttpRequest, browser: str) -> HttpResponse:
    if request.method != "POST":
        return render(request, "files/import.html")
    form = posted(request, file=Upload(), name=Line("Your name", NAME_LENGTH, required=False))
    NEW_CAMPAIGNS.spend(address_of(request))
    with _beside_the_file():
        gm = campaigns.import_campaign(form["file"], form["name"])
    seats.admit(gm, browser)
    return done(request, redirect("home", gm.campaign_id))


@gm_action
@starts_campaigns
@lengthy
def copy_campaign(request: HttpRequest, me: Player) -> HttpResponse:
    NEW_CAMPAIGNS.spend(address_of(request))
    gm = campaigns.copy_campaign(me, **posted(request, name=Line("The copy's name", 80)))
    seats.admit(gm, browser_of(request.COOKIES))
    return redirect("home", gm.campaign_id)


@gm_page
def confirm_deletion(request: HttpRequest, me: Player) -> HttpResponse:
    return page(request, me, "files/delete.html")


@gm_action
def delete_campaign(request: HttpRequest, me: Player) -> HttpResponse:
    campaigns.delete_campaign(me.campaign, **posted(request, name=Line("The campaign's name", 200)))
    return redirect("front")
