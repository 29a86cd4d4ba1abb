import pytest

from chargen.services import seats
from tests.cast import Person
from volant.demo import make_demo


@pytest.fixture
def gm(db):
    """Here the standing cast is the sample campaign's, which has something of every kind in it."""
    player = make_demo()
    return Person(player.campaign, player)


@pytest.fixture
def ada(campaign):
    return Person(campaign, seats.people(campaign).get(name="Ada"))


@pytest.fixture
def bo(campaign):
    return Person(campaign, seats.people(campaign).get(name="Bo"))
