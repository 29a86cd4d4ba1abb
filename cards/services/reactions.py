"""A tap that the whole table sees. It is no move: nothing is locked, stored or logged."""

from chargen.models.campaign import Player
from chargen.rules.refusal import Refusal
from chargen.rules.words import listed

# Each is drawn in static/art/reactions.svg, and has what its sender is said to do.
REACTIONS = {
    "laugh": "laughs",
    "gasp": "gasps",
    "swoon": "swoons",
    "weep": "weeps",
    "hiss": "hisses",
    "cheer": "cheers",
}


def reaction_of(player_id: int, kind: object) -> dict[str, object]:
    if not isinstance(kind, str) or kind not in REACTIONS:
        raise Refusal(f"There is no such reaction. The table knows {listed(list(REACTIONS))}.")
    name = Player.objects.values_list("name", flat=True).get(pk=player_id)
    return {"player": player_id, "name": name, "kind": kind, "does": REACTIONS[kind]}
