"""Accepting, rewriting and declining ties. Nothing stands on a sheet until both players have agreed to it."""

from collections.abc import Iterator
from contextlib import contextmanager

from chargen.models.campaign import Player
from chargen.models.ties import Tie
from chargen.rules.refusal import Refusal
from chargen.services.changes import changing
from chargen.services.ties.consent import settle, spoken_for
from chargen.services.ties.reading import Company
from chargen.services.topics import Topic
from chargen.services.undoing import Scope

MOST_PASSED = 1000


def tie_in(company: Company, key: str) -> Tie:
    for tie in company.ties:
        if tie.key == key:
            return tie
    raise Refusal("That tie is no longer on offer.")


def ties_at_stake(me: Player, key: str) -> Scope:
    found = [each for each in me.campaign.ties.select_related("one", "other") if each.key == key]
    for tie in found:
        _check_voice(tie, me)
    return Scope([Tie.objects.filter(pk__in=[each.pk for each in found])], [Topic.TIES])


def _check_voice(tie: Tie, me: Player) -> None:
    if not spoken_for(tie, me):
        raise Refusal("Only the players of those two, or the GM, can answer for that tie.")


@contextmanager
def _answering(me: Player, key: str, seen: str = "") -> Iterator[tuple[Company, Tie]]:
    """`seen` is the tie's `stamp` on the page, so that nobody answers words that they have not read."""
    with changing(me.campaign, Topic.TIES):
        tie = tie_in(company := Company(me.campaign), key)
        _check_voice(tie, me)
        if seen not in ("", tie.stamp):
            raise Refusal("That tie has just been reworded. Read it again before you answer.")
        yield company, tie


def agree(tie: Tie, me: Player) -> None:
    mine = spoken_for(tie, me)
    tie.one_agrees |= tie.one in mine
    tie.other_agrees |= tie.other in mine
    tie.declined = False
    settle(tie).save()


def _propose(tie: Tie, bond: str, text: str) -> None:
    tie.proposed_bond, tie.proposal = bond, text
    tie.one_agrees = tie.other_agrees = tie.declined = False


def accept(me: Player, key: str, seen: str = "") -> None:
    with _answering(me, key, seen) as (_, tie):
        if tie.proposal:
            agree(tie, me)


def rewrite(me: Player, key: str, bond: str, text: str) -> None:
    """What stands goes on standing until the other player agrees to the new words."""
    with _answering(me, key) as (_, tie):
        if (bond, text) == (tie.bond, tie.text):
            _propose(tie, bond, "")
            tie.save()
            return
        if (bond, text) != (tie.proposed_bond, tie.proposal):
            _propose(tie, bond, text)
            # A player's own words rest on no card, and outlive a rewind.
            tie.beat = None
        agree(tie, me)


def decline(me: Player, key: str, seen: str = "") -> None:
    """New words for a tie that stands are dropped, and leave it standing. Otherwise the tie itself goes."""
    with _answering(me, key, seen) as (_, tie):
        if tie.text and tie.proposal:
            _propose(tie, tie.bond, "")
        elif tie.offered:
            _propose(tie, tie.latest_bond, tie.latest)
            tie.text, tie.declined = "", True
        else:
            tie.delete()
            return
        tie.save()


def ask_for_another(me: Player, key: str, seen: str = "") -> None:
    with _answering(me, key, seen) as (company, tie):
        if tie.text or not tie.offered or not tie.pair <= company.fellows.keys():
            raise Refusal("Only a tie that is still on offer can be exchanged. This one can be rewritten.")
        tie.passed = [*tie.passed, *filter(None, [tie.frame])][-MOST_PASSED:]
        one, other = (company.fellows[id] for id in sorted(tie.pair))
        offer = company.matchmaker().another(one, other, tie.passed)
        if offer is None:
            raise Refusal("Those two have been offered every tie that fits them. Write your own.")
        tie.one, tie.other = company.characters[offer.one], company.characters[offer.other]
        tie.frame, tie.beat = offer.frame, offer.beat
        _propose(tie, offer.bond, offer.text)
        tie.save()
