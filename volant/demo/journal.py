"""The sample's game night, written up."""

from random import Random

from chargen.models.campaign import Player
from chargen.services import seats
from chargen.services.journal import nights, passages

TITLE = "Down through the canopy"
WRITTEN = {
    "Ada": "We went down for one bronze door, and were told that it would take an hour. Something has been "
    "walking round the camp since dusk, at the same distance, very politely.",
    "Bo": "For the record, I said that we should leave the birds saddled.",
}
SECRET = "It is not hunting them. It is waiting for them to open the door."


def furnish(gm: Player, rng: Random) -> None:
    night = nights.tonight(gm.campaign)
    nights.head_night(gm.campaign, night.number, TITLE, night.date)
    for name, text in WRITTEN.items():
        passages.write_passage(seats.people(gm.campaign).get(name=name), night.number, text)
    passages.write_passage(gm, night.number, SECRET, secret=True)
