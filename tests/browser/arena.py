"""Any live game on the shared page, in several browsers."""

HURRY = """() => {
    while (document.body.matches(".catching-up")) document.dispatchEvent(new Event("frame:next"));
    return Number(document.getElementById("status").dataset.version);
}"""


def button(page, name):
    return page.get_by_role("button", name=name).locator("visible=true").first


class Onlookers:
    def __init__(self, match, gm, *phones):
        self.match, self.gm, self.phones = match, gm, list(phones)

    def does(self, tap):
        """Taps, and waits until every page has shown all that came of it."""
        before = self.match.version
        tap.click()
        self.gm.wait_for_function(f"() => ({HURRY})() > {before}")
        self.catch_up()

    def catch_up(self):
        self.match.refresh_from_db()
        for page in (self.gm, *self.phones):
            page.wait_for_function(f"() => ({HURRY})() === {self.match.version}")
