"""What a fight takes from the sheets and tells the campaign, and how a rewind gives it back."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Annotated, Any

from django.db.models import F
from msgspec import Meta, Struct

from cards.games.fight.marks import Dosed, FightOver, Learned, Shown, Wounded
from cards.games.game import Outcome
from cards.models import Match, Outlay
from cards.services.fight import spoils
from cards.services.fight.sheets import writing
from cards.services.live.efforts import roller
from cards.services.live.outlays import Refund, outlay
from chargen.models.character import Character
from chargen.models.journal import Happening
from chargen.rules.attributes import HIGHEST
from chargen.rules.wounds.boxes import Boxes
from chargen.services.changes import announce
from chargen.services.journal.happenings import note, take_back
from chargen.services.monsters.learning import learn
from chargen.services.topics import Topic
from chargen.services.wounds.marking import set_wounds

WOUND, DOSE = "wound", "dose"


class Hurt(Struct, frozen=True, omit_defaults=True):
    """A difference, so that taking it back leaves alone whatever else has happened to the sheet."""

    marked: Mapping[str, Annotated[int, Meta(ge=-HIGHEST, le=HIGHEST)]] = {}
    opened: tuple[str, ...] = ()
    treated: tuple[str, ...] = ()


class Drunk(Struct, frozen=True):
    """By its name, which no other recipe of that character has."""

    potion: str


def _wound(character: Character, wounds: Boxes) -> Iterator[Outlay]:
    had, has = character.wounds, wounds.settled()
    hurt = Hurt(
        {name: more for name in had.size if (more := has.marked.get(name, 0) - had.marked.get(name, 0))},
        tuple(name for name in has.untreated if name not in had.untreated),
        tuple(name for name in had.untreated if name not in has.untreated),
    )
    if hurt != Hurt():
        with writing():
            set_wounds(character, has)
        yield outlay(WOUND, character, hurt)


def _unwound(laid: Outlay, hurt: Hurt) -> None:
    # Read afresh, since the outlay before this one may have changed it.
    character = Character.objects.get(pk=laid.character_id or 0)
    has = character.wounds
    marked = {name: max(0, has.marked.get(name, 0) - hurt.marked.get(name, 0)) for name in has.size}
    untreated = {*has.untreated} - {*hurt.opened} | {*hurt.treated}
    with writing():
        set_wounds(character, Boxes.of(character.final_attributes, marked, untreated))


def _dose(character: Character, key: str) -> Outlay:
    potion = character.potions.get(pk=key)
    potion.doses -= 1
    potion.save(update_fields=["doses"])
    announce(character.campaign_id, Topic.PLAY)
    return outlay(DOSE, character, Drunk(potion.name))


def _undose(laid: Outlay, drunk: Drunk) -> None:
    assert laid.character
    laid.character.potions.filter(name=drunk.potion).update(doses=F("doses") + 1)
    announce(laid.match.campaign_id, Topic.PLAY)


REFUNDS = {WOUND: Refund(Hurt, _unwound), DOSE: Refund(Drunk, _undose), **spoils.REFUNDS}


def charge(match: Match, outcome: Outcome[Any]) -> Iterator[Outlay]:
    """What the players have seen of a creature they keep, even through a rewind."""
    for mark in outcome.marks:
        match mark:
            case Wounded(key, wounds) if character := roller(match, key):
                yield from _wound(character, wounds)
            case Dosed(key, potion) if character := roller(match, key):
                yield _dose(character, potion)
            case Shown(source):
                learn(match.campaign, source, "seen")
            case Learned(source, fact):
                learn(match.campaign, source, fact)
    yield from spoils.charge(match, outcome)


def record(match: Match, outcome: Outcome[Any]) -> None:
    for mark in outcome.marks:
        if isinstance(mark, FightOver):
            note(match.campaign, Happening.Kind.FIGHT, mark.account, about=match)


@contextmanager
def rewinding(match: Match) -> Iterator[None]:
    take_back(match.campaign, match)
    announce(match.campaign_id, Topic.FIGHTS)
    yield
