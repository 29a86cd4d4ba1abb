import pytest

from chargen.services.association import assets, shopping


@pytest.fixture
def company(gm):
    """A ship, some owls and a farm, which cost 6 crowns a month and bring in 2. It has 100 left."""
    shopping.set_capital(gm.player, 250)
    for key in ("merchantman", "owls", "farmland"):
        assets.acquire(gm.player, key, "", "", None, "")
    gm.campaign.assets.filter(key="merchantman").update(key="", title="Kestrel")
