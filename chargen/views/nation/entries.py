"""Writing, picking, rolling and keeping one entry. With no slot, the entry is added to its list."""

from collections.abc import Iterator
from contextlib import contextmanager
from random import Random

from django.http import Http404, HttpRequest, HttpResponse

from chargen.models.campaign import NAME_LENGTH, Player
from chargen.models.nation import ENTRY_LENGTH
from chargen.rules.gazetteer.entries import texts
from chargen.rules.gazetteer.headings import HEADINGS, MOST_IN_A_LIST, Heading
from chargen.rules.gazetteer.region import MOST_POINTS
from chargen.rules.gazetteer.tables import Option
from chargen.rules.refusal import Refusal
from chargen.services.nation import entries
from chargen.services.nation.articles import dice_for
from chargen.services.setting import nation_tables
from chargen.views.access import member_action, member_page, page
from chargen.views.fields import Line, Tick, Whole, posted

NAMED = ("name", "city")
NAMES_OFFERED = 12


def _heading(me: Player, article_id: int, key: str, slot: int | None) -> Heading:
    heading = HEADINGS[me.campaign.articles.get(pk=article_id).kind].get(key)
    if heading is None or (slot or 0) >= MOST_IN_A_LIST:
        raise Http404
    return heading


@contextmanager
def _beside(field: str) -> Iterator[None]:
    """A budget knows nothing of forms, so its refusal is told here which field broke it."""
    try:
        yield
    except Refusal as refusal:
        raise Refusal(str(refusal), field) from None


@member_action
def write(request: HttpRequest, me: Player, article_id: int, key: str, slot: int | None = None) -> None:
    heading = _heading(me, article_id, key, slot)
    label, most = ("A name", NAME_LENGTH) if key in NAMED else ("An entry", ENTRY_LENGTH)
    form = posted(request, text=Line(label, most, required=slot is None))
    with _beside("text"):
        entries.write(me.campaign, article_id, heading, slot, **form)


@member_action
def roll(request: HttpRequest, me: Player, article_id: int, key: str, slot: int | None = None) -> None:
    entries.roll(me.campaign, article_id, _heading(me, article_id, key, slot), slot, Random())


@member_action
def keep(request: HttpRequest, me: Player, article_id: int, key: str, slot: int) -> None:
    entries.keep(
        me.campaign, article_id, _heading(me, article_id, key, slot), slot, **posted(request, kept=Tick())
    )


@member_action
def remove(request: HttpRequest, me: Player, article_id: int, key: str, slot: int) -> None:
    entries.remove(me.campaign, article_id, _heading(me, article_id, key, slot), slot)


@member_action
def set_points(request: HttpRequest, me: Player, article_id: int, key: str, slot: int) -> None:
    heading = _heading(me, article_id, key, slot)
    if key not in MOST_POINTS:
        raise Http404
    form = posted(request, points=Whole("The points", 1, MOST_POINTS[key]))
    with _beside("points"):
        entries.set_points(me.campaign, article_id, heading, slot, **form)


@member_action
def write_good(request: HttpRequest, me: Player, article_id: int, slot: int) -> None:
    good = posted(request, text=Line("A good", ENTRY_LENGTH, required=False))["text"]
    entries.write_good(me.campaign, article_id, slot, good)


@member_action
def roll_good(request: HttpRequest, me: Player, article_id: int, slot: int) -> None:
    entries.roll_good(me.campaign, article_id, slot, Random())


def _offer(request: HttpRequest, me: Player, title: str, options: list[Option]) -> HttpResponse:
    action = request.path.removesuffix("options/")
    return page(request, me, "nation/options.html", title=title, options=options, action=action)


@member_page
def options(
    request: HttpRequest, me: Player, article_id: int, key: str, slot: int | None = None
) -> HttpResponse:
    if (heading := _heading(me, article_id, key, slot)).choices:
        raise Http404
    article, dice = me.campaign.articles.get(pk=article_id), dice_for(me.campaign, Random())
    if key in NAMED:
        offered = [Option(dice.text(article.kind, (), key)) for _ in range(NAMES_OFFERED)]
    else:
        offered = dice.tables.offered(key, but=texts(article.contents, key))
    return _offer(request, me, heading.label, offered)


@member_page
def good_options(request: HttpRequest, me: Player, article_id: int, slot: int) -> HttpResponse:
    region, offered = me.campaign.articles.get(pk=article_id).contents, nation_tables(me.campaign)
    goods = [*offered.local_goods(region), *(each.text for each in offered.offered("good"))]
    return _offer(request, me, "Goods", [Option(good, offered.source_of(region, good)) for good in goods])
