"""The life planner's answer for a sheet on the table, with this round's cards taken into account."""

from cards.games.meddling.deck import SPADE, suit
from cards.games.meddling.view import Board, Place
from chargen.rules.catalogue import Catalogue, Requirement
from chargen.rules.planner.plan import Plan, plan


def plan_at(board: Board, place: Place, catalogue: Catalogue, goal: Requirement) -> Plan:
    # An announcement can be changed until all have made one. After that, only a card changes a course.
    course = place.course.template if board.phase == "meddle" else ""
    return plan(
        catalogue,
        place.character.life,
        goal,
        blocked=place.course.blocked,
        allowed=place.character.allowed,
        forced=course,
        picks=place.character.picks.get(course, ()),
    )


def incoming(board: Board, place: Place) -> Place:
    """Whose sheet the spades now in force would bring to this seat."""
    spades = sum(each.in_force and suit(each.play.card) == SPADE for each in board.lying)
    return board.places[(board.places.index(place) - spades) % len(board.places)]
