"""Which stories may leave in a file."""

from django.db.models import QuerySet

from cards.services.live.showing import state_of
from chargen.models.campaign import Campaign
from chargen.models.character import StoryLine


def settled_stories(campaign: Campaign) -> QuerySet[StoryLine]:
    """All but those of the cards that still lie on a table, whose round may yet go another way."""
    stories = StoryLine.objects.filter(character__campaign=campaign)
    for match in campaign.matches.filter(game="meddling", over=False):
        lying = [play.beat for play in state_of(match).plays]
        stories = stories.exclude(batch=match.batch_id, beat__in=lying)
    return stories
