"""What an undo of a dealing puts back."""

from chargen.models.belongings import Dealing
from chargen.models.campaign import Player
from chargen.services.belongings.dealings import involving, is_seen, topic_for
from chargen.services.belongings.holding import things_of
from chargen.services.belongings.rights import acting_for, holder_known_to
from chargen.services.journal.happenings import all_noted, journal_topic
from chargen.services.undoing import Scope


def last_dealing(me: Player) -> int:
    return me.campaign.dealings.values_list("pk", flat=True).first() or 0


def holders_at_stake(me: Player, since: int, actor: int, *others: int) -> Scope:
    """0 is the association. Any later dealing of theirs is a new row here, and so ends the undo."""
    campaign = me.campaign
    holders = [acting_for(me, actor or None), *(holder_known_to(me, each or None) for each in others)]
    theirs = campaign.dealings.filter(involving(*holders), pk__gt=since)
    noted = all_noted(campaign).filter(
        about_model=Dealing._meta.label_lower, about_id__in=theirs.values("pk")
    )
    return Scope(
        [
            noted,
            theirs,
            *(things_of(campaign, each) for each in holders),
            *(campaign.purses.filter(character=each) for each in holders),
        ],
        [topic_for(*holders), journal_topic(secret=not all(map(is_seen, holders)))],
    )
