"""A browser's socket, without the browser."""

import itertools
import json

from websockets.sync.client import connect

from chargen.views.access import COOKIE

PATIENCE = 20
_ids = itertools.count()


class Socket:
    """Keeps all that it has heard, and the panels and log as a page would show them."""

    def __init__(self, site, path, token="", origin=None):
        headers = {"Cookie": f"{COOKIE}={token}"} if token else {}
        address = site.replace("http", "ws", 1) + path
        self.connection = connect(
            address, origin=origin or site, additional_headers=headers, proxy=None, max_queue=None
        )
        self.socket = self.connection.__enter__()
        self.heard, self.panels, self.log, self.frame = [], {}, "", None

    def hear(self):
        text = self.socket.recv(PATIENCE)
        self.heard.append(text)
        message = json.loads(text)
        if message["type"] == "frame":
            self.frame = message
            self.panels |= message["panels"]
            self.log = message["log"] if message["whole"] else self.log + message["log"]
        return message

    def until(self, type, **values):
        while not ((message := self.hear())["type"] == type and values.items() <= message.items()):
            pass
        return message

    def reach(self, version):
        while self.frame is None or self.frame["version"] < version:
            self.hear()

    def send(self, do, id=None, turn=None, **fields):
        id = id or f"s{next(_ids)}"
        self.socket.send(
            json.dumps({"id": id, "turn": turn or self.frame["turn"], "move": {"do": do, **fields}})
        )
        return id

    def refusal(self, id):
        """The sentence with which that move was refused, or None."""
        return self.until("answer", id=id).get("refusal")

    def move(self, do, **fields):
        return self.refusal(self.send(do, **fields))

    def react(self, kind):
        """The sentence with which it was refused, or None once it has come back."""
        self.socket.send(json.dumps({"react": kind}))
        return self.until("reaction").get("refusal")

    def close(self):
        self.connection.__exit__(None, None, None)
