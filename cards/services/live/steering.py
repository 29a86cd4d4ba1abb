"""What the GM can do to any match, whatever its game. Each act leaves a line in the log."""

from msgspec.structs import replace

from cards.games.game import line
from cards.models import Match, Sitter
from cards.services.live.sitting import Sitting, sitting
from chargen.models.campaign import Player
from chargen.rules.refusal import Refusal
from chargen.services.changes import announce
from chargen.services.topics import Topic


def _sitter(sat: Sitting, seat: str) -> Sitter:
    if seat not in sat.match.cast.seats:
        raise Refusal("There is no such seat.")
    return sat.match.cast.seats[seat]


def _recast(sat: Sitting, seat: str, sitter: Sitter) -> None:
    sat.set(cast=replace(sat.match.cast, seats={**sat.match.cast.seats, seat: sitter}))
    announce(sat.match.campaign_id, Topic.BATCHES)


def nudge(match: Match, gm: Player, seat: str) -> None:
    with sitting(match.pk) as sat:
        sitter = _sitter(sat, seat)
        sat.nudged = sitter.player
        sat.note(line("{}, as GM, nudges {}.", gm.name, sitter.name, kind="gm", roles="pp"))


def pause(match: Match, gm: Player, *, paused: bool) -> None:
    with sitting(match.pk) as sat:
        if paused and sat.match.over:
            raise Refusal("This game is over, so there is nothing to pause.")
        if sat.match.paused != paused:
            sat.set(paused=paused)
            text = f"{{}}, as GM, {'pauses' if paused else 'resumes'} the table."
            sat.note(line(text, gm.name, kind="gm", roles="p"))


def hand_over(match: Match, by: Player, seat: str, to: Player | None) -> None:
    """To a bot if `to` is None. Players may do that with their own seat, and take it back."""
    with sitting(match.pk) as sat:
        sitter = _sitter(sat, seat)
        if not by.is_gm and (sitter.player != by.id or to not in (None, by)):
            raise Refusal("Only the GM can hand on someone else’s seat.")
        others = (each.player for key, each in sat.match.cast.seats.items() if key != seat)
        if to and to.id in others and not sat.host.several_seats:
            raise Refusal(f"{to.name} already has a seat, and nobody sees two hands.")
        successor = Sitter(to.id, to.name) if to else replace(sitter, bot=True)
        if successor != sitter:
            _recast(sat, seat, successor)
            names = by.name, sitter.name, to or "a bot"
            sat.note(line("{} hands the seat of {} to {}.", *names, kind="gm", roles="ppp" if to else "pp-"))


def vacate(match: Match, gm: Player, player: Player) -> None:
    with sitting(match.pk) as sat:
        for seat, sitter in sat.match.cast.seats.items():
            if sitter.player == player.id:
                _recast(sat, seat, Sitter(None, sitter.name, bot=True))
        if not sat.match.over or "cast_json" in sat.changed:
            sat.note(
                line("{}, as GM, removes {} from the campaign.", gm.name, player.name, kind="gm", roles="pp")
            )


def log_act(gm: Player, text: str, *names: object) -> None:
    """For what the GM does to the campaign while games are going on. `names` are of people."""
    for match_id in gm.campaign.matches.filter(over=False).values_list("pk", flat=True):
        with sitting(match_id) as sat:
            sat.note(line("{}, as GM, " + text, gm.name, *names, kind="gm", roles="p" + "p" * len(names)))
