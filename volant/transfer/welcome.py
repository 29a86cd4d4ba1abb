from chargen.models.campaign import Player
from chargen.views.links import private_path
from volant.site import usual_address


def welcome(gm: Player) -> str:
    """What a command says of the campaign it made. The id comes last, alone, for scripts."""
    return (
        "Start volant, then open the GM's private link (with your own host and port, if they differ):\n"
        f"{usual_address()}{private_path(gm)}\n"
        f"The campaign's id:\n{gm.campaign_id}"
    )
