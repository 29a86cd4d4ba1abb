"""A tie of a player's own making."""

from django.db.models import Q

from chargen.models.campaign import Player
from chargen.models.character import Character
from chargen.models.ties import Tie
from chargen.rules.refusal import Refusal
from chargen.rules.ties.bonds import MOST_TIES_EACH
from chargen.services.cast.sight import known_to
from chargen.services.changes import changing
from chargen.services.ties.answering import agree
from chargen.services.topics import Topic

MOST_TIES = 2000


def _end(me: Player, character_id: int, field: str) -> Character:
    """One who is hidden is refused as a stranger is, and so cannot be found by guessing."""
    found = me.campaign.characters.filter(known_to(None), pk=character_id).exclude(name="", attributes={})
    if (character := found.first()) is None:
        raise Refusal("That is a stranger: a tie is between two characters whom this campaign knows.", field)
    if Tie.objects.filter(Q(one=character) | Q(other=character)).count() >= MOST_TIES_EACH:
        raise Refusal(f"{character} already has {MOST_TIES_EACH} ties, which is the most.", field)
    return character


def write_tie(me: Player, one: int, other: int, bond: str, text: str) -> Tie:
    with changing(me.campaign, Topic.TIES):
        mine, theirs = _end(me, one, "one"), _end(me, other, "other")
        if not mine.may_be_edited_by(me):
            raise Refusal(f"{mine} is not your character.", "one")
        if mine == theirs:
            raise Refusal("A tie needs two different characters.", "other")
        if me.campaign.ties.count() >= MOST_TIES:
            raise Refusal(f"A campaign holds at most {MOST_TIES:,} written ties.")
        tie = Tie(campaign=me.campaign, one=mine, other=theirs, proposed_bond=bond, proposal=text)
        agree(tie, me)
        return tie
