"""Each live game: its first load, and the time from a tap until it is painted on another phone."""

import asyncio
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from statistics import median, quantiles

import msgspec

from cards.models import Match
from cards.services.live.host import HOSTS, host_of
from chargen.models.campaign import new_key
from chargen.views.access import COOKIE
from tests.bench import weight
from tests.bench.pages.distance import far_from
from tests.browser.launching import launched_chromium
from tests.browser.looking import PHONE
from tests.hosting.chaos.forms import send_form
from tests.hosting.chaos.games import deal, next_move
from tests.servers import Volant
from tests.sockets import Socket

TAPS, SLOWER, DELAY = 30, 4, 0.05
# Each game's controls end in a button that carries its move. This one carries the move that a bot would make.
OFFER = """move => {
    document.getElementById("bench")?.remove();
    const button = Object.assign(document.createElement("button"), { id: "bench", textContent: "Move" });
    Object.assign(button.style, { position: "fixed", inset: "0 auto auto 0", zIndex: 999 });
    button.dataset.move = move;
    button.addEventListener("pointerup", () => (window.tapped = performance.timeOrigin + performance.now()));
    document.body.append(button);
}"""
# An urgent task posted from an animation frame runs once that is painted, ahead of the socket's next message.
WATCH = """() => {
    window.painted = new Promise((resolve) => {
        const urgent = { priority: "user-blocking" };
        const note = () => resolve(performance.timeOrigin + performance.now());
        const paint = () => requestAnimationFrame(() => scheduler.postTask(note, urgent));
        document.addEventListener("frame:shown", paint, { once: true });
        setTimeout(() => resolve(0), 5000);
    });
}"""
CAUGHT_UP = """version => {
    document.dispatchEvent(new Event("frame:next"));
    return Number(document.getElementById("status").dataset.version) >= version;
}"""


def _phone(browser, site, person, path):
    page = browser.new_page(viewport=PHONE, has_touch=True)
    page.context.add_cookies([{"name": COOKIE, "value": person.token, "url": site}])
    page.goto(site + path)
    page.wait_for_selector("html[data-connected=true]")
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWER})
    return page


def _unseen(server, match, person, move):
    """A move of someone who has no phone here, or a roll of the dice."""
    if "form" in move:
        sending = send_form(server.url, person, Counter(), "negotiation-roll", match.pk, **move["form"])
        with ThreadPoolExecutor(1) as apart:
            apart.submit(asyncio.run, sending).result()
        return
    socket = Socket(server.url, f"/ws/c/{match.campaign_id}/{match.pk}/", person.token)
    socket.until("hello")
    socket.socket.send(msgspec.json.encode({"id": new_key(), **move}).decode())
    socket.until("answer")
    socket.close()


def _play(browser, server, site, match, people, most):
    path, times = host_of(match.game).address(match), []
    phones = [_phone(browser, site, person, path) for person in people[:2]]
    while len(times) < most:
        turns = ((at, move) for at, who in enumerate(people) if (move := next_move(match.pk, who.player)))
        if (turn := next(turns, None)) is None:
            break
        at, move = turn
        if at >= len(phones) or "form" in move:
            _unseen(server, match, people[at], move)
        else:
            mover, watcher = phones[at], phones[1 - at]
            mover.evaluate(OFFER, msgspec.json.encode(move["move"]).decode())
            watcher.evaluate(WATCH)
            mover.touchscreen.tap(10, 10)
            painted = watcher.evaluate("painted")
            assert painted, (match.game, move)
            times.append(painted - mover.evaluate("tapped"))
        for page in phones:
            page.wait_for_function(CAUGHT_UP, arg=Match.objects.get(pk=match.pk).version, polling=50)
        phones[0].wait_for_timeout(250)
    for page in phones:
        page.context.close()
    return times


def measure(folder):
    print(f"{'':14}{'first load KB':>14}{'p50 ms':>10}{'p95 ms':>10}")
    loads, slowest = [], []
    with (
        Volant(data_dir=folder) as server,
        far_from(server.port, DELAY) as site,
        launched_chromium() as browser,
    ):
        for game in HOSTS:
            seeds, times = count(), []
            match, people = deal(game, "first load")
            loaded = weight.loaded(browser, server.url, people[0].token, host_of(game).address(match))
            loads.append(sum(size for _, size in loaded) / 1000)
            while len(times) < TAPS:
                times += _play(browser, server, site, *deal(game, f"tap {next(seeds)}"), TAPS - len(times))
            slowest.append(quantiles(times, n=20, method="inclusive")[-1])
            print(f"{game:14}{loads[-1]:14.0f}{median(times):10.0f}{slowest[-1]:10.0f}", flush=True)
    return {"heaviest_first_load_kb": max(loads), "slowest_tap_p95_ms": max(slowest)}
