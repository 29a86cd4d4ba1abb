import pytest

from chargen.services.campaigns import start_campaign
from tests.cast import Person
from volant.demo import make_demo


@pytest.fixture
def greta(db):
    """The GM of the demo."""
    player = make_demo()
    return Person(player.campaign, player)


@pytest.fixture
def otto(db):
    """The GM of an empty campaign."""
    player = start_campaign("Elsewhere", "Otto")
    return Person(player.campaign, player)
