"""The lines of backstory that cards leave on characters."""

from django.db.models import QuerySet

from chargen.models.campaign import Player
from chargen.models.character import StoryLine
from chargen.rules.lives.people import ROLE_OF
from chargen.rules.lives.rewording import reworded
from chargen.rules.lives.saga import Telling
from chargen.rules.refusal import Refusal
from chargen.services.changes import changing
from chargen.services.lives import casting
from chargen.services.topics import Topic


def _of_same_card(line: StoryLine) -> QuerySet[StoryLine]:
    """A card with no event of its own leaves one wording on every life, and that changes as one."""
    if line.batch_id is None or line.event_id or line.frame:
        return StoryLine.objects.filter(pk=line.pk)
    return StoryLine.objects.filter(batch=line.batch_id, beat=line.beat, frame="")


def check_author(line: StoryLine, player: Player, text: str, *, struck: bool) -> None:
    if not player.is_gm and line.author_id != player.id:
        raise Refusal(f"Only {line.played_by}, who played the card, or the GM can rewrite this.", "text")
    if struck:
        raise Refusal("The GM has struck this line.", "text")
    if not text and line.batch and line.batch.stories_required:
        raise Refusal("This table asks for a line of backstory with each card.", "text")


def rewrite_story(
    line: StoryLine, player: Player, text: str, who: str = "", dies: bool | None = None
) -> None:
    """Its person stays while the text names them, unless `who` is someone else."""
    with changing(player.campaign, Topic.STORIES, Topic.CHARACTERS):
        line.refresh_from_db()
        check_author(line, player, text, struck=line.struck)
        had = line.person.acquaintance if line.person else None
        told = reworded(Telling(line.text, person=had, dies=line.dies), text)
        # A player who put their own character in a story need not name it there.
        person = had if had and had.character else None if who else told.person
        person = person or casting.person_in(player.campaign_id, text, ROLE_OF[line.kind], who)
        is_same = had is not None and person is not None and had.id == person.id and not had.character
        dies = is_same and (told.dies if dies is None else dies)
        with casting.tidying(lines := _of_same_card(line)):
            lines.update(text=text, person=casting.stored(player.campaign_id, person), dies=dies)


def strike_story(line: StoryLine, *, struck: bool) -> None:
    with changing(line.character.campaign, Topic.STORIES, Topic.CHARACTERS):
        _of_same_card(line).update(struck=struck)
