"""What a browser that has never been here downloads to show a table: bodies and headers, as sent."""

from urllib.parse import urlsplit

from tests.browser.launching import launched_chromium
from tests.browser.looking import PHONE


def first_load(site, table):
    """Bytes by address. The socket's first messages, which are not compressed, count too."""
    with launched_chromium() as browser:
        page, requests, messages = browser.new_page(viewport=PHONE), [], []
        name, value = table["cookies"][0].split("=")
        page.context.add_cookies([{"name": name, "value": value, "url": site}])
        page.on("requestfinished", lambda request: requests.append(request))
        page.on("websocket", lambda socket: socket.on("framereceived", lambda text: messages.append(text)))
        page.goto(site + table["page"])
        page.wait_for_selector("html[data-connected=true] #hand .card")
        page.wait_for_load_state("networkidle")
        sizes = [(urlsplit(each.url).path, each.sizes()) for each in requests]
    loaded = [(path, size["responseHeadersSize"] + size["responseBodySize"]) for path, size in sizes]
    return [*loaded, ("the socket", sum(len(text.encode()) for text in messages))]
