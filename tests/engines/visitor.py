"""What a person does with a browser, by role, label and text. Each act waits until it can be done."""

from contextlib import suppress
from pathlib import Path

from selenium.common import exceptions

from chargen.views.access import COOKIE
from tests.servers import eventually

SEEING = (Path(__file__).parent / "seeing.js").read_text()
TAPPABLE = ":is(a[href], button, summary):not(:disabled, [aria-disabled=true])"
FIELDS = "input, textarea, select"
# The page changed between finding a thing and touching it, so nothing was done.
MOVED = (
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
    exceptions.JavascriptException,
    exceptions.NoSuchElementException,
    exceptions.NoSuchFrameException,
    exceptions.StaleElementReferenceException,
)


class Visitor:
    """Names are regular expressions, which must match the whole name in any case."""

    def __init__(self, browser, site):
        self.browser, self.site = browser, site

    def open(self, path):
        self.browser.get(self.site + path)

    def sit(self, person, route, *arguments):
        self.open("/")
        self.browser.add_cookie({"name": COOKIE, "value": person.token})
        self.open(person.url(route, *arguments))
        self.connected()

    def find(self, kind, name=".*", then=None):
        def attempt():
            with suppress(*MOVED):
                found = self.browser.execute_script(SEEING, kind, f"^(?:{name})$")
                if found and then:
                    then(found)
                return found

        try:
            return eventually(attempt)
        except AssertionError:
            page = self.browser.execute_script("return document.body.innerText")
            raise AssertionError(f"No {name!r} ({kind}) at {self.browser.current_url}:\n{page}") from None

    def tap(self, name, kind=TAPPABLE):
        self.find(kind, name, lambda found: found.click())

    def write(self, label, text):
        """Types on at the end of what is there."""
        self.find(FIELDS, label, lambda found: found.send_keys(text))

    def see(self, words, within="body"):
        self.find(within, f".*{words}.*")

    def connected(self):
        self.find("html[data-connected=true]")

    def faults(self):
        """Script errors and breaches of the content security policy, on any page so far."""
        return self.browser.execute_script("return sessionStorage.faults")
