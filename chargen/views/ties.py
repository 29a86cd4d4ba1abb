"""The party's web, the ties that wait for an answer, and the GM's hooks."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse

from chargen.models.campaign import Player
from chargen.models.character import STORY_LENGTH, Character
from chargen.models.ties import Tie
from chargen.rules.ties.bonds import BONDS
from chargen.services.cast.sight import known_to
from chargen.services.ties import answering, consent, embodying, writing
from chargen.services.ties.hooks import leads_of, party_of
from chargen.services.ties.reading import Company
from chargen.services.ties.web import web_in
from chargen.views.access import gm_action, gm_page, member_action, member_page, page
from chargen.views.edits import edit_of
from chargen.views.fields import MOST_ID, Line, OneOf, Whole, posted
from chargen.views.forgiving import undoable

LIVES_A_PAGE = 8
# The party, and then the newest of the cast.
OFFERED_FOR_A_TIE = 100


class TieCard(NamedTuple):
    tie: Tie
    awaited: list[Character]
    mine: bool
    may_answer: bool
    may_accept: bool


def _card(tie: Tie, me: Player) -> TieCard:
    speaks, agreed = consent.spoken_for(tie, me), consent.agreed(tie)
    return TieCard(
        tie,
        consent.awaited(tie) if agreed else [],
        mine=any(each.owner_id == me.id for each in tie.ends),
        may_answer=bool(speaks),
        may_accept=bool(tie.proposal) and any(each not in agreed for each in speaks),
    )


@member_page
def ties(request: HttpRequest, me: Player) -> HttpResponse:
    company = Company(me.campaign)
    batches = list({each.batch: None for each in party_of(company) if each.batch})
    batch = next((each for each in batches if str(each.id) == request.GET.get("batch")), None)
    cards = [
        _card(tie, me) for tie in company.ties if not batch or any(each.batch == batch for each in tie.ends)
    ]
    known = (
        me.campaign.characters.filter(known_to(None))
        .exclude(name="")
        .only("campaign", "name", "npc", "owner")
        .order_by("npc", "-id")[:OFFERED_FOR_A_TIE]
    )
    return page(
        request,
        me,
        "ties/ties.html",
        web=web_in(company, batch),
        batches=batches,
        batch=batch,
        mine=[each for each in cards if each.mine],
        others=[each for each in cards if not each.mine and (each.may_answer or not each.tie.declined)],
        bonds=BONDS,
        known=sorted(known, key=lambda each: (each.npc, each.id)),
        own=[each for each in party_of(company) if each.may_be_edited_by(me)],
    )


def _key(request: HttpRequest) -> str:
    return str(posted(request, key=Line("The tie", 50))["key"])


def _words(request: HttpRequest) -> dict[str, str]:
    return posted(request, bond=OneOf("The kind of tie", BONDS), text=Line("A tie", STORY_LENGTH))


def _seen(request: HttpRequest) -> str:
    return str(posted(request, seen=Line("What was read", 20, required=False))["seen"])


def _undoably(
    request: HttpRequest, me: Player, act: Callable[[Player, str, str], None], told: str
) -> HttpResponse | None:
    key, seen = _key(request), _seen(request)
    return undoable(request, me, lambda: act(me, key, seen), lambda: told, answering.ties_at_stake, key)


@member_action
def accept(request: HttpRequest, me: Player) -> None:
    answering.accept(me, _key(request), _seen(request))


@member_action
def decline(request: HttpRequest, me: Player) -> HttpResponse | None:
    return _undoably(request, me, answering.decline, "Those words are gone.")


@member_action
def another(request: HttpRequest, me: Player) -> HttpResponse | None:
    return _undoably(request, me, answering.ask_for_another, "Another tie is on offer.")


def _stored(request: HttpRequest, me: Player) -> dict[str, object]:
    tie = answering.tie_in(Company(me.campaign), _key(request))
    return {"bond": tie.latest_bond, "text": tie.latest}


@member_action
@edit_of(_stored, unquoted=("bond",))
def rewrite(request: HttpRequest, me: Player) -> None:
    answering.rewrite(me, _key(request), **_words(request))


@member_action
def write(request: HttpRequest, me: Player) -> None:
    ends = posted(request, one=Whole("Your character", 1, MOST_ID), other=Whole("The other", 1, MOST_ID))
    writing.write_tie(me, ends["one"], ends["other"], **_words(request))


@gm_page
def hooks(request: HttpRequest, me: Player) -> HttpResponse:
    deal = posted(request, deal=Whole("The deal", 0, 10**6, required=False))["deal"] or 0
    company = Company(me.campaign)
    lives = Paginator(party_of(company), LIVES_A_PAGE).get_page(request.GET.get("page"))
    leads = leads_of(me, company, list(lives), deal)
    return page(request, me, "ties/hooks.html", lives=lives, leads=leads.items(), deal=deal)


@gm_action
def embody(request: HttpRequest, me: Player) -> None:
    embodying.embody(me, posted(request, person=Line("The person", 200))["person"], Random())
