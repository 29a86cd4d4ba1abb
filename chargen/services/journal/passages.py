"""Writing in the journal. Anyone adds a passage, and its author or a GM changes it."""

from django.db.models import QuerySet, Sum
from django.db.models.functions import Length

from chargen.models.campaign import Player
from chargen.models.journal import Passage
from chargen.rules.refusal import Refusal
from chargen.services.changes import announce, changing
from chargen.services.journal import nights
from chargen.services.journal.happenings import journal_topic
from chargen.services.undoing import Scope

MOST_PASSAGES, MOST_ON_A_PAGE, MOST_LETTERS = 10_000, 100, 5_000_000


def passages_seen_by(me: Player) -> QuerySet[Passage]:
    passages = Passage.objects.filter(night__campaign=me.campaign)
    return passages if me.is_gm else passages.filter(secret=False)


def changeable(me: Player, passage_id: int) -> Passage:
    if (passage := passages_seen_by(me).filter(pk=passage_id).first()) is None:
        raise Refusal("That passage has been removed.")
    if not me.is_gm and passage.author_id != me.id:
        raise Refusal(f"Only {passage.author or 'its author'} or the GM can change that passage.")
    return passage


def _check_room(me: Player, letters: int) -> None:
    written = Passage.objects.filter(night__campaign=me.campaign).aggregate(all=Sum(Length("text")))["all"]
    if letters > 0 and (written or 0) + letters > MOST_LETTERS:
        raise Refusal(f"A journal holds at most {MOST_LETTERS:,} letters.", "text")


def write_passage(me: Player, number: int, text: str, secret: bool = False) -> Passage:
    with changing(me.campaign, journal_topic(secret=secret)):
        if secret and not me.is_gm:
            raise Refusal("Only the GM can write in secret.", "secret")
        night = nights.opened(me.campaign, number)
        if night.passages.count() >= MOST_ON_A_PAGE:
            raise Refusal(f"A night's page holds at most {MOST_ON_A_PAGE} passages.", "text")
        if Passage.objects.filter(night__campaign=me.campaign).count() >= MOST_PASSAGES:
            raise Refusal(f"A journal holds at most {MOST_PASSAGES:,} passages.", "text")
        _check_room(me, len(text))
        if not secret and not night.date and night == nights.tonight(me.campaign):
            nights.stir(night)
        return night.passages.create(author=me, text=text, secret=secret)


def rewrite_passage(me: Player, passage_id: int, text: str) -> None:
    with changing(me.campaign):
        passage = changeable(me, passage_id)
        _check_room(me, len(text) - len(passage.text))
        passage.text = text
        passage.save()
        announce(me.campaign_id, journal_topic(secret=passage.secret))


def reveal_passage(gm: Player, passage_id: int) -> None:
    with changing(gm.campaign, journal_topic(secret=False)):
        passage = changeable(gm, passage_id)
        passage.secret = False
        passage.save()


def remove_passage(me: Player, passage_id: int) -> None:
    with changing(me.campaign):
        passage = changeable(me, passage_id)
        passage.delete()
        announce(me.campaign_id, journal_topic(secret=passage.secret))


def passage_at_stake(me: Player, passage_id: int, secret: int) -> Scope:
    if secret and not me.is_gm:
        raise Refusal("Only the GM can do that.")
    return Scope([passages_seen_by(me).filter(pk=passage_id)], [journal_topic(secret=bool(secret))])
