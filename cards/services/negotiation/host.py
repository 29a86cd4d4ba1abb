"""Negotiation on the live layer."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.urls import reverse

from cards.games.game import Outcome
from cards.games.negotiation.game import NEGOTIATION
from cards.games.negotiation.state import SIDES, Side, Talks
from cards.games.negotiation.turns import Agreed
from cards.models import Match
from cards.presenters import negotiation
from cards.services.live.host import Host
from cards.services.negotiation import speakers
from chargen.models.agreement import Clause, Signatory
from chargen.services.agreements import file_agreement, unfile_agreement
from chargen.services.topics import Topic

GAME = "negotiation"


def _signatory(talks: Talks, side: Side) -> Signatory:
    gained = (each for each in talks.terms if each.side == side)
    return Signatory(talks.name(side), tuple(Clause(each.text, each.standing != "firm") for each in gained))


def _record(match: Match, outcome: Outcome[Talks]) -> None:
    if Agreed() in outcome.marks:
        talks = outcome.state
        sides = [_signatory(talks, side) for side in SIDES]
        file_agreement(match.campaign_id, match.pk, talks.setup.subject, sides)


@contextmanager
def _rewinding(match: Match) -> Iterator[None]:
    unfile_agreement(match.campaign_id, match.pk)
    yield


HOST = Host(
    game=NEGOTIATION,
    draw=negotiation.draw,
    address=lambda match: reverse("negotiation", args=[match.campaign_id, match.pk]),
    record=_record,
    rewinding=_rewinding,
    topics=(Topic.NEGOTIATIONS,),
    characters=speakers.side_names,
    rename=speakers.rename_side,
    sitters=speakers.speakers,
)
