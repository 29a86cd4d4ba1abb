"""What people see of a campaign, and how they play on in it. The release ran this too, to be recorded."""

import json
import lzma
from pathlib import Path
from random import Random
from uuid import uuid4

import msgspec

from cards.services.live.moving import Envelope, make_move
from cards.services.live.rewinding import replay, rewind
from cards.services.live.showing import logged, state_of, turn_of
from cards.services.negotiation import checks
from chargen.services.play.attempts import Attempt
from chargen.services.play.rolling import Throw
from chargen.services.sheets import leaves

FOLDER = Path(__file__).parent / "1.0.0"


def released(name):
    return lzma.decompress((FOLDER / f"{name}.xz").read_bytes())


def plain(value):
    return json.loads(msgspec.json.encode(value))


def sheets(campaign):
    return [
        plain(
            {
                "name": str(character),
                "player": character.owner and character.owner.name,
                "stack": [(step.template.name, step.picks) for step in sheet.choices.steps],
                "attributes": {each.name: each.value for each in sheet.attributes},
                "points": sheet.points_left,
                "skills": {each.name: each.value for each in sheet.skills},
                "edges": {each.name: each.value for each in sheet.edges},
                "maneuvers": [each.entry for each in sheet.maneuvers],
                "traits": sheet.choices.traits,
                "stories": [(it.card, it.played_by, it.text, it.cancelled) for it in sheet.choices.stories],
            }
        )
        for character, sheet in leaves(campaign, campaign.characters.order_by("id"))
    ]


def log(match):
    return [line.text.format(*line.names) for event in logged(match) for line in event.said]


def position(match, state):
    if match.game == "negotiation":
        return plain([state.stage, state.turn, [(each.text, each.standing) for each in state.demands]])
    seats = [(seat.key, seat.holds, " ".join(seat.hand)) for seat in state.seats]
    lives = [(each.name, each.life.taken, each.life.points, each.shielded) for each in state.characters]
    return plain([state.round, state.phase, seats, lives, [play.card for play in state.plays]])


def game(match):
    match.refresh_from_db()
    return {
        "log": log(match),
        "now": position(match, state_of(match)),
        "replayed": [position(match, outcome.state) for outcome in replay(match)],
    }


def seen(campaign):
    return {
        "sheets": sheets(campaign),
        "games": [game(match) for match in campaign.matches.order_by("game", "id")],
        "agreements": plain(list(campaign.agreements.order_by("id").values_list("subject", "sides"))),
    }


def act(match, name, move):
    """A move as its player's browser sends it. A `roll` is a side's check, with dice that fall by `seed`."""
    match.refresh_from_db()
    player = match.campaign.players.get(name=name)
    turn = turn_of(match, state_of(match))
    if move["do"] == "roll":
        roller = checks.sheet_of(player, match, move["side"]) or checks.Figures(2, 9)
        checks.roll(
            player, match, move["side"], turn, roller, Attempt("Bargain"), Throw(Random(move["seed"]))
        )
    else:
        make_move(match.pk, player.id, Envelope(uuid4().hex, turn, move), is_gm=player.is_gm)
    match.refresh_from_db()


def go_back(match, version):
    match.refresh_from_db()
    rewind(match, match.campaign.players.get(name="Greta"), version, match.version)
    match.refresh_from_db()
