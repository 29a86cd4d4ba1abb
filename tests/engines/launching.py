"""Three engines behind WebDriver. Selenium is only their client, so it fetches and reports nothing."""

import os
from contextlib import ExitStack, contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.proxy import Proxy
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.remote_connection import RemoteConnection

from tests.browser.launching import HOME_NETWORK, QUIET, chromium_program
from tests.servers import ROOT, Server, program

QUIET_FIREFOX = {
    # With no names, nothing but the loopback address that it is given can be reached.
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.normandy.enabled": False,
    "browser.region.update.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "telemetry.fog.test.localhost_port": -1,
}
PLAIN_WEBKIT = {
    "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
    "GDK_BACKEND": "x11",
    "GIO_USE_PROXY_RESOLVER": "dummy",
    # A session bus would start a desktop's services, which outlive the test.
    "DBUS_SESSION_BUS_ADDRESS": "disabled:",
    "NO_AT_BRIDGE": "1",
}


class Display(Server):
    """A screen for WebKit, which cannot do without. Its folder has a picture of it, in XWD format."""

    def __init__(self):
        command = program("Xvfb")
        super().__init__()
        self.name = f":{self.port}"
        self.command = [command, self.name, "-nolisten", "tcp", "-displayfd", 1, "-fbdir", self.folder]
        self.command += ["-screen", 0, "1280x1024x24"]

    def is_ready(self):
        return str(self.port) in self.output.splitlines()


class Driver(Server):
    """Its browser keeps everything in the driver's folder, and ends with it."""

    def __init__(self, *command, **settings):
        super().__init__()
        self.url = f"http://127.0.0.1:{self.port}"
        self.command = [*command, f"--port={self.port}"]
        self.options = {"env": os.environ | {"HOME": str(self.folder), "TMPDIR": str(self.folder)} | settings}


def firefox(running):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    options.add_argument("--headless")
    for name, value in QUIET_FIREFOX.items():
        options.set_preference(name, value)
    return Driver(program("geckodriver", ROOT / ".venv/gecko/bin"), "--websocket-port=0"), options


def webkit(running):
    options = webdriver.WebKitGTKOptions()
    options.binary_location = program("MiniBrowser", *Path("/usr/lib").glob("*/webkit2gtk-*"))
    options.add_argument("--automation")
    return Driver(program("WebKitWebDriver"), DISPLAY=running(Display()).name, **PLAIN_WEBKIT), options


def chromium(running):
    options = webdriver.ChromeOptions()
    options.binary_location = chromium_program()
    # Chromium's sandbox refuses to run as root.
    as_root = ["--no-sandbox"] if os.geteuid() == 0 else []
    for argument in ("--headless", "--no-proxy-server", HOME_NETWORK, *QUIET, *as_root):
        options.add_argument(argument)
    return Driver(program("chromedriver")), options


ENGINES = {"firefox": firefox, "webkit": webkit, "chromium": chromium}


@contextmanager
def launched(engine):
    with ExitStack() as stack:
        driver, options = ENGINES[engine](stack.enter_context)
        client = ClientConfig(
            stack.enter_context(driver).url, proxy=Proxy({"proxyType": "DIRECT"}), timeout=120
        )
        with webdriver.Remote(RemoteConnection(client_config=client), options=options) as browser:
            yield browser
