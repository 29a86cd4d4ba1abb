from chargen.content import builtin
from chargen.models.campaign import Campaign
from chargen.rules.catalogue import Catalogue


def catalogue_of(campaign: Campaign) -> Catalogue:
    """What this campaign's players choose from."""
    return builtin.catalogue()
