import pytest

from tests.engines.launching import ENGINES, launched
from tests.engines.visitor import Visitor
from tests.network import Network


@pytest.fixture(scope="package", params=ENGINES)
def engine(request):
    with launched(request.param) as browser:
        yield browser


@pytest.fixture
def network(site):
    yield (network := Network(site))
    network.close()


@pytest.fixture
def visitor(engine, network):
    """A window as narrow as the engine allows. A script error or a breach of the CSP fails the test."""
    engine.set_window_size(360, 800)
    yield (visitor := Visitor(engine, network.url))
    faults = visitor.faults()
    engine.delete_all_cookies()
    engine.get("about:blank")
    assert not faults
