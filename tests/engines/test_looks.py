"""What the engines have drawn differently."""

from random import Random

from chargen.services.nation import articles
from tests.engines.visitor import FIELDS
from tests.lives import gisten, play_on
from tests.servers import eventually

BROKEN_WORDS = """
const texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT), broken = [];
while (texts.nextNode()) {
  for (const { 0: word, index } of texts.currentNode.data.matchAll(/\\p{L}+/gu)) {
    const range = new Range();
    range.setStart(texts.currentNode, index);
    range.setEnd(texts.currentNode, index + word.length);
    if ([...range.getClientRects()].filter((each) => each.width && each.height).length > 1) broken.push(word);
  }
}
return broken;
"""
HIDDEN_HEIGHT = "return arguments[0].scrollHeight - arguments[0].clientHeight"
OVERFLOW = "return document.documentElement.scrollWidth - document.documentElement.clientWidth"


def test_a_phones_pages_fit_and_break_no_word(visitor, gm, ada):
    character = gisten(ada)
    articles.roll_nation(gm.campaign, Random(1))
    visitor.sit(gm, "home")
    pages = [gm.url(route) for route in ("agreements", "rules-spreadsheet", "nation", "nation-sheet")]
    for path in (*pages, gm.url("sheet", character.id), gm.url("play", character.id)):
        visitor.open(path)
        visitor.connected()
        assert visitor.browser.execute_script(BROKEN_WORDS) == [], path
        assert visitor.browser.execute_script(OVERFLOW) == 0, path


def test_lines_are_drawn_and_upright_names_have_room(visitor, ada, bo):
    character = gisten(ada)
    play_on(character, bo, "romance", "A laugh across a quay", cancelled=True)
    visitor.sit(ada, "sheet", character.id)
    for kind, line in ((".escaped b", "line-through"), ("nav [aria-current]", "underline")):
        assert visitor.find(kind).value_of_css_property("text-decoration-line") == line

    visitor.open(ada.url("party-skills"))
    heading = visitor.find("thead th", f"{character.name}.*")
    assert heading.rect["height"] >= visitor.find("thead bdi", character.name).rect["height"] > 30


def test_a_long_entry_is_shown_whole_as_it_is_typed_and_after_others_edit(visitor, ada):
    name = "The Watchers of the Marsh Beneath the Long Shadow of Stone"
    tribe = articles.add_article(ada.campaign, "tribe")
    visitor.sit(ada, "article", tribe.id)
    one_line = visitor.find(FIELDS, "Name").rect["height"]
    visitor.write("Name", name)
    assert visitor.find(FIELDS, "Name").rect["height"] > one_line

    visitor.see(name, within="h1")
    ada.does("write-entry", tribe.id, "tribal-taboo", 0, text="Music")
    eventually(lambda: visitor.find(FIELDS, "Taboo").get_property("value") == "Music")
    assert visitor.browser.execute_script(HIDDEN_HEIGHT, visitor.find(FIELDS, "Name")) <= 1
