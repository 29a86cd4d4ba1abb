"""The campaign book from the engines that WebDriver can make print, which WebKit is not among."""

from base64 import b64decode
from io import BytesIO
from random import Random

import pytest
from pypdf import PdfReader
from selenium.webdriver.common.print_page_options import PrintOptions

from chargen.services.nation import articles
from tests.browser.test_printing import FOOT, squeezed
from tests.lives import gisten, play_on

CENTIMETRES = {"Letter": (21.59, 27.94), "A4": (21, 29.7)}
# A name, the foot's sentences and a heading come to fewer.
FEWEST_LETTERS = 170


def printed(browser, paper):
    options = PrintOptions()
    options.page_width, options.page_height = CENTIMETRES[paper]
    return [page.extract_text() for page in PdfReader(BytesIO(b64decode(browser.print_page(options)))).pages]


@pytest.mark.parametrize("engine", ["firefox", "chromium"], indirect=True)
def test_every_page_of_the_book_says_whose_it_is_and_has_more_than_its_foot(visitor, gm, ada, bo):
    articles.roll_nation(gm.campaign, Random(1))
    note = "The wind, the stone, the birds, the ships and the long way down to the surface.\n"
    # Their notes end at every other line round the end of a page.
    party = [gisten(ada, name=f"Scribe {lines}", notes=note * lines) for lines in range(12, 34, 2)]
    elder = gisten(ada, name="Old Ysolde")
    tales = [f"Tale {number} " + "of wind and stone " * 26 + f"ends {number}." for number in range(22)]
    for tale in tales:
        play_on(elder, bo, "block", tale)
    nation = str(gm.campaign.articles.get(kind="nation"))
    names = [squeezed(name) for name in (gm.campaign.name, nation, *(each.name for each in (elder, *party)))]
    visitor.sit(gm, "print-book")

    for paper in CENTIMETRES:
        texts = printed(visitor.browser, paper)
        pages = [squeezed(text) for text in texts]
        for page in pages:
            assert squeezed(FOOT) in page and any(name in page for name in names), (paper, page)
            # Firefox prints the names in the web as drawings.
            assert len(page) > FEWEST_LETTERS or "theweb" in page, (paper, page)
        elders = [page for page in pages if squeezed(elder.name) in page and "theweb" not in page][1:]
        assert len(elders) >= 3
        assert "".join(elders).count("stone") == "".join(tales).count("stone") + len(elders)
        assert any("Communication" in text for text in texts)
