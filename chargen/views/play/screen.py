from chargen.models.campaign import Campaign
from chargen.models.play import Roll
from chargen.services.play.nights import play_of
from chargen.services.play.rolling import public_rolls

ON_SCREEN = 3


def screen_rolls(campaign: Campaign) -> dict[str, list[Roll]]:
    """The context of `play/screen.html`: tonight's latest rolls."""
    return {"latest_rolls": list(public_rolls(campaign).filter(night=play_of(campaign).night)[:ON_SCREEN])}
