"""Who belongs to the association, in what office, and who has left it."""

from django.db.models import Q

from chargen.models.association import Member

# A filter on characters: `campaign.characters.exclude(DEPARTED)` leaves out the retired and the dead.
DEPARTED = Q(membership__status__in=[Member.Status.RETIRED, Member.Status.DEAD])
