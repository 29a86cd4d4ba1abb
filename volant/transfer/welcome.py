from chargen.models.campaign import Player
from chargen.views.links import private_path


def welcome(gm: Player) -> str:
    """What a command says of the campaign it made. The id comes last, alone, for scripts."""
    return (
        "Start volant, then open the GM's private link (with your own host and port, if they differ):\n"
        f"http://localhost:8000{private_path(gm)}\n"
        f"The campaign's id:\n{gm.campaign_id}"
    )
