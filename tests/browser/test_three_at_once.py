"""Three people edit at once over a bad network. All that anyone was shown as saved is stored, once."""

import re
from collections import Counter
from random import Random

from playwright.sync_api import expect

from chargen.models.association import Association
from chargen.models.nation import ArticleEntry
from chargen.services.association import shopping
from chargen.services.association.charter import association_of
from chargen.services.nation import articles
from tests.browser.saving import DELIBERATE, on_posts, settled

STEPS = 36
WATCH = """() => new MutationObserver(() => {
  if (document.getElementById("saving").textContent !== "Saved") return;
  const fields = [...document.querySelectorAll("form[hx-trigger*=input] :is(textarea, input)")];
  shownAsSaved(fields.map((field) => field.value));
}).observe(document.getElementById("saving"), { childList: true })"""


class Typist:
    """Writes in fields of their own, and in boxes for new entries that all share."""

    def __init__(self, page, rng, name, rooms):
        self.page, self.rng, self.name, self.rooms = page, rng, name, rooms
        self.texts, self.added, self.bought, self.room = {}, [], 0, None
        self.faults, self.delayed, self.offline, self.lies, self.told = Counter(), [], False, [], 0
        on_posts(page, self.carry)
        page.expose_function("shownAsSaved", self.shown_as_saved)
        page.add_init_script(f"if (location.host) addEventListener('DOMContentLoaded', {WATCH})")

    def carry(self, route):
        fault = "offline" if self.offline else self.rng.choice(self.weather)
        self.faults[fault] += 1
        if fault == "delayed":
            return self.delayed.append(route)
        if fault == "answer lost":
            route.fetch()
        return route.fallback() if fault == "none" else route.abort()

    weather = ("none", "none", "none", "delayed", "answer lost", "request lost")

    def let_through(self):
        while self.delayed:
            self.delayed.pop(0).fallback()

    def shown_as_saved(self, values):
        self.told += 1
        self.lies += [text for text in values if text.startswith(self.name) and not is_stored(text)]

    def go(self, room):
        if not self.offline and room != self.room:
            self.let_through()
            self.page.goto(self.rooms[room][0])
            self.room = room

    def write(self):
        word = f" {self.rng.randrange(100)}"
        field = self.page.get_by_label(self.rooms[self.room][1], exact=True)
        expect(field).to_have_value(self.texts.get(self.room, ""))
        field.evaluate("field => { field.closest('details')?.toggleAttribute('open', true); field.focus() }")
        self.page.keyboard.press("End")
        word = word if self.room in self.texts else self.name + word
        self.page.keyboard.type(word)
        self.texts[self.room] = self.texts.get(self.room, "") + word
        expect(field).to_be_focused()
        self.page.keyboard.press("Enter")

    def add(self):
        if self.room == "association":
            if not self.page.evaluate("document.querySelector('#shop [aria-busy]')"):
                self.page.locator("#shop details").first.evaluate("shelf => shelf.open = true")
                self.page.locator("#shop").get_by_role("button", name="Buy").first.dblclick()
                self.page.wait_for_timeout(DELIBERATE)
                self.bought += 1
        elif len(self.added) < 4:
            self.added.append(f"{self.name}’s {len(self.added)}")
            self.page.get_by_role("textbox", name=re.compile("New (Condition|theme)")).fill(self.added[-1])
            self.page.keyboard.press("Tab")

    def switch_network(self):
        self.let_through()
        self.offline = not self.offline
        self.page.context.set_offline(self.offline)

    def wander(self):
        self.go(self.rng.choice(list(self.rooms)))


def stored():
    charter = Association.objects.values_list("name", "kind", "purpose").first() or ()
    return Counter([*ArticleEntry.objects.values_list("text", flat=True), *charter])


def is_stored(text):
    """By now its typist may have written more."""
    return any(each.startswith(text) for each in stored())


def test_all_that_three_typists_were_shown_as_saved_is_stored_once(visit, campaign, gm, ada, bo):
    region, religion = (articles.add_article(campaign, kind) for kind in ("region", "religion"))
    shopping.set_capital(gm.player, 100_000)
    own = (("Name", "Name", "Name"), ("Leisure", "Deity", "Kind"), ("Taboo", "Influence", "Purpose"))
    rng, typists = Random(10), []
    for seed, (person, labels) in enumerate(zip((gm, ada, bo), own, strict=True)):
        addresses = (
            person.url("article", region.id),
            person.url("article", religion.id),
            person.url("association"),
        )
        rooms = dict(
            zip(("nation", "religion", "association"), zip(addresses, labels, strict=True), strict=True)
        )
        typists.append(Typist(visit(person, "home"), Random(seed), person.player.name, rooms))

    for room in ("nation", "religion", "association"):
        for typist in typists:
            if typist.offline:
                typist.switch_network()
            typist.go(room)
            typist.add()
        for _ in range(STEPS // 3):
            typist = rng.choice(typists)
            acts = [typist.write, typist.add, typist.switch_network, typist.let_through, typist.wander]
            rng.choices(acts, [5, 3, 2, 2, 1])[0]()

    for typist in typists:
        typist.weather = ("none",)
        typist.switch_network() if typist.offline else typist.let_through()
        settled(typist.page)
        assert typist.page.locator(".stray, .refusal").all_inner_texts() == []
    wanted = [text for typist in typists for text in (*typist.texts.values(), *typist.added)]
    assert {text: stored()[text] for text in wanted} == dict(Counter(wanted))
    assert campaign.assets.count() == sum(typist.bought for typist in typists) > 0
    assert association_of(campaign).is_begun
    assert not [lie for typist in typists for lie in typist.lies]
    assert sum(typist.told for typist in typists)
    met = sum((typist.faults for typist in typists), Counter())
    assert {"delayed", "answer lost", "request lost"} <= set(met)
