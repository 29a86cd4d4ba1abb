import pytest

from chargen.services.association.ledger import books_of


@pytest.fixture
def funded(gm):
    gm.does("choose-capital", capital=100)


@pytest.fixture
def balance(campaign):
    return lambda: books_of(campaign).balance


@pytest.fixture
def skiff(funded, ada, campaign):
    """Bought by Ada for 15, which leaves 85."""
    ada.does("buy-asset", key="pumice-skiff")
    return campaign.assets.get()
