"""One of the association's flights."""

from random import Random

from django.http import HttpRequest, HttpResponse

from chargen.models.campaign import Player
from chargen.rules.birds.breeds import NAME_LENGTH
from chargen.services.birds import flights
from chargen.services.birds.breeding import breeds_of
from chargen.services.play.nights import party_in_play
from chargen.views.access import gm_action, member_action, member_page, page
from chargen.views.edits import edit_of
from chargen.views.fields import MOST_ID, Line, Whole, posted
from chargen.views.forgiving import undoable


@member_page
def flight(request: HttpRequest, me: Player, flight_id: int) -> HttpResponse:
    flock = flights.flock_of(me.campaign, flight_id)
    riders = party_in_play(me.campaign, None if me.is_gm else me)
    return page(request, me, "birds/flight.html", flock=flock, riders=riders, breeds=breeds_of(me.campaign))


@member_page
def print_flight(request: HttpRequest, me: Player, flight_id: int) -> HttpResponse:
    flock = flights.flock_of(me.campaign, flight_id)
    return page(request, me, "birds/print.html", flock=flock, breed=flock.breed)


@gm_action
@edit_of(
    lambda request, me, flight_id: {"breed": flights.flock_of(me.campaign, flight_id).key},
    unquoted=("breed",),
)
def set_breed(request: HttpRequest, me: Player, flight_id: int) -> None:
    flights.set_breed(me.campaign, flight_id, **posted(request, breed=Line("The breed", 40)))


@member_action
@edit_of(
    lambda request, me, flight_id, slot: {"name": flights.flyer_of(me.campaign, flight_id, slot).bird.name}
)
def rename(request: HttpRequest, me: Player, flight_id: int, slot: int) -> None:
    flights.rename_bird(me.campaign, flight_id, slot, **posted(request, name=Line("Its name", NAME_LENGTH)))


@member_action
@edit_of(
    lambda request, me, flight_id, slot: {
        "rider": flights.flyer_of(me.campaign, flight_id, slot).bird.rider_id
    },
    unquoted=("rider",),
)
def seat(request: HttpRequest, me: Player, flight_id: int, slot: int) -> None:
    rider = posted(request, rider=Whole("The rider", 1, MOST_ID, required=False))["rider"]
    flights.seat_rider(me, flight_id, slot, rider)


@member_action
def mark(request: HttpRequest, me: Player, flight_id: int, slot: int) -> None:
    flights.mark_bird(me.campaign, flight_id, slot, **posted(request, more=Whole("The boxes", -99, 99)))


@gm_action
def replace(request: HttpRequest, me: Player, flight_id: int, slot: int) -> HttpResponse | None:
    return undoable(
        request,
        me,
        lambda: flights.replace_bird(me.campaign, flight_id, slot, Random()),
        lambda: f"{flights.flyer_of(me.campaign, flight_id, slot).bird} has left the flight.",
        flights.flight_at_stake,
        flight_id,
        always=True,
    )
