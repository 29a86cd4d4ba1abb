"""How any feature tells the journal what happened, and takes it back. Neither ever refuses."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from django.db.models import Model, QuerySet
from django.utils.text import Truncator

from chargen.models.campaign import Campaign, Player
from chargen.models.journal import HAPPENING_LENGTH, Happening
from chargen.rules.refusal import Refusal
from chargen.services.changes import FOR_GM, announce, changing
from chargen.services.journal import nights
from chargen.services.topics import Topic
from chargen.services.undoing import Scope

MOST_HAPPENINGS, MOST_IN_A_NIGHT = 30_000, 300

_replaying = ContextVar("replaying", default=False)


@contextmanager
def replaying() -> Iterator[None]:
    """While a file's games are played again nothing is noted, since the file has its own journal."""
    token = _replaying.set(True)
    try:
        yield
    finally:
        _replaying.reset(token)


def journal_topic(*, secret: bool) -> str:
    return FOR_GM + Topic.JOURNAL if secret else Topic.JOURNAL


def all_noted(campaign: Campaign) -> QuerySet[Happening]:
    return Happening.objects.filter(night__campaign=campaign)


def noted(campaign: Campaign, about: Model) -> QuerySet[Happening]:
    return all_noted(campaign).filter(about_model=about._meta.label_lower, about_id=about.pk)


def note(
    campaign: Campaign,
    kind: str,
    text: str,
    *,
    about: Model | None = None,
    part: str = "",
    secret: bool = False,
) -> None:
    """Onto tonight's page, unless it is full. The same `about` and `part` again rewrites it where it is."""
    if _replaying.get():
        return
    with changing(campaign):
        had = noted(campaign, about).filter(part=part).first() if about else None
        if (happening := had or _fresh(campaign, secret)) is None:
            return
        announce(campaign.pk, journal_topic(secret=secret and happening.secret))
        if about:
            happening.about_model, happening.about_id = about._meta.label_lower, about.pk
        happening.kind, happening.part, happening.secret = kind, part, secret
        happening.text = Truncator(text).chars(HAPPENING_LENGTH)
        happening.save()


def _fresh(campaign: Campaign, secret: bool) -> Happening | None:
    night = nights.tonight(campaign)
    if not nights.has_room_for(night) or all_noted(campaign).count() >= MOST_HAPPENINGS:
        return None
    if night.pk and night.happenings.count() >= MOST_IN_A_NIGHT:
        return None
    if secret:
        # A date on the page would tell the players that something had happened.
        night.save()
    else:
        nights.stir(night)
    return Happening(night=night, secret=secret)


def take_back(campaign: Campaign, about: Model, part: str | None = None) -> None:
    """Call it before deleting `about`, which then loses its id."""
    rows = noted(campaign, about) if part is None else noted(campaign, about).filter(part=part)
    if secrets := list(rows.values_list("secret", flat=True)):
        with changing(campaign, journal_topic(secret=all(secrets))):
            rows.delete()


def leave_out(campaign: Campaign, happening: Happening) -> None:
    with changing(campaign, journal_topic(secret=happening.secret)):
        all_noted(campaign).filter(pk=happening.pk).delete()


def happening_at_stake(me: Player, happening_id: int, secret: int) -> Scope:
    if not me.is_gm:
        raise Refusal("Only the GM can do that.")
    return Scope([all_noted(me.campaign).filter(pk=happening_id)], [journal_topic(secret=bool(secret))])
