import socket
import threading
import time

import pytest
import uvicorn

from chargen.services import campaigns
from tests.cast import Person
from volant.serve import server_config

pytest_plugins = ["tests.servers"]


@pytest.fixture
def gm(db):
    player = campaigns.start_campaign("The Drifting Crown", "Greta")
    return Person(player.campaign, player)


@pytest.fixture
def campaign(gm):
    return gm.campaign


@pytest.fixture
def ada(campaign):
    return Person.joining(campaign, "Ada")


@pytest.fixture
def bo(campaign):
    return Person.joining(campaign, "Bo")


@pytest.fixture
def outsider(campaign):
    """The GM of another campaign, knocking at this one."""
    person = Person(campaign)
    stranger = Person(campaign, campaigns.start_campaign("Elsewhere", "Otto"))
    person.client, person.token, person.browser = stranger.client, stranger.token, stranger.browser
    return person


@pytest.fixture(scope="session")
def _server(django_db_setup):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        config = server_config()
        config.log_config = None
        server = uvicorn.Server(config)
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        while not server.started:
            assert thread.is_alive()
            time.sleep(0.02)
        yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        server.should_exit = True
        thread.join()


@pytest.fixture
def site(transactional_db, _server):
    """The address of the real server, running in this process on the test's own database."""
    return _server


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="count a skipped test as a failure")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and item.config.getoption("--no-skips"):
        report.outcome, report.longrepr = "failed", f"Skipped, which --no-skips forbids: {report.longrepr}"
    return report
