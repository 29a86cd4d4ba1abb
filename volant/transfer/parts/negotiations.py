"""Negotiations, each as its setup and moves. Playing them again gives its log and its agreement."""

from datetime import date
from typing import Annotated

from msgspec import Meta, Struct

from cards.games.game import FIRST_RULES, RulesVersion
from cards.games.negotiation.game import NEGOTIATION
from cards.games.negotiation.moves import AnyMove
from cards.games.negotiation.state import SIDES, Setup
from cards.models import Cast, Match, Sitter
from cards.services.live.following import follow_hands
from cards.services.live.moving import MOST_EVENTS
from cards.services.negotiation.files import public_history, restore
from cards.services.negotiation.meetings import MOST_NEGOTIATIONS, negotiations_of
from chargen.models.agreement import Agreement
from chargen.models.campaign import Player
from chargen.models.character import Character
from volant.transfer.part import Arrival, Departure, Part, fault_at
from volant.transfer.parts.games import number_arriving, number_leaving
from volant.transfer.parts.tables import SeatRow


class SideRow(SeatRow, forbid_unknown_fields=True):
    character: int | None = None


class NegotiationRow(Struct, forbid_unknown_fields=True):
    setup: Setup
    sides: tuple[SideRow, SideRow]
    # A GM may go on past the limit, to bring a game to its end.
    moves: Annotated[list[AnyMove], Meta(max_length=2 * MOST_EVENTS)]
    agreed: date | None = None
    rules_version: RulesVersion = FIRST_RULES


class Negotiations(Part):
    key = "negotiations"
    shape = Annotated[list[NegotiationRow], Meta(max_length=MOST_NEGOTIATIONS)]
    carries = {f"Agreement.{name}" for name in ("campaign", "negotiation", "subject", "sides", "date")}

    def glance(self, value: object) -> None:
        for row in value if isinstance(value, list) else ():
            if isinstance(row, dict) and isinstance(version := row.get("rules_version"), int):
                NEGOTIATION.check_knows(version)

    def write(self, departure: Departure) -> list[NegotiationRow]:
        agreed = departure.campaign.agreements.order_by("negotiation").values_list("pk", flat=True)
        departure.numbers[Agreement] = {pk: number for number, pk in enumerate(agreed, 1)}
        dates = dict(departure.campaign.agreements.values_list("negotiation", "date"))
        return [_row(match, dates.get(match.pk), departure) for match in negotiations_of(departure.campaign)]

    def read(self, value: list[NegotiationRow], arrival: Arrival) -> None:
        for index, row in enumerate(value):
            with fault_at(f"{self.key}[{index}]"):
                _restore(row, arrival)
        arrival.rows[Agreement] = dict(enumerate(arrival.campaign.agreements.order_by("negotiation"), 1))
        # In a file from 1.0.0, a side may still be with someone who had given its character away.
        follow_hands(arrival.campaign.id)


def _row(match: Match, agreed: date | None, departure: Departure) -> NegotiationRow:
    number_leaving(departure, match)
    setup, moves = public_history(match)
    first, second = (
        SideRow(
            (sitter := match.cast.seats[side]).name,
            departure.number(Player, sitter.player),
            sitter.bot,
            departure.number(Character, match.cast.characters.get(side)),
        )
        for side in SIDES
    )
    return NegotiationRow(setup, (first, second), moves, agreed, match.rules_version)


def _restore(row: NegotiationRow, arrival: Arrival) -> None:
    seats: dict[str, Sitter] = {}
    characters: dict[str, int] = {}
    for side, each in zip(SIDES, row.sides, strict=True):
        seats[side] = each.sitter(arrival)
        if each.character is not None:
            characters[side] = arrival.row(Character, each.character).id
    match = restore(arrival.campaign, Cast(seats, characters), row.setup, row.moves, row.rules_version)
    number_arriving(arrival, match)
    if row.agreed:
        arrival.campaign.agreements.filter(negotiation=match.pk).update(date=row.agreed)


PARTS = [Negotiations()]
STAYS: dict[str, str] = {}
