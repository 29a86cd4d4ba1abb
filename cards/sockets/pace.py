import time

from chargen.rules.refusal import Refusal


class Pace:
    """Counts what is sent in ten seconds."""

    def __init__(self, what: str) -> None:
        self.what, self.since, self.sent = what, 0.0, 0

    def check(self, most: int) -> None:
        if (now := time.monotonic()) - self.since > 10:
            self.since, self.sent = now, 0
        self.sent += 1
        if self.sent > most:
            raise Refusal(f"That is too many {self.what} at once. Wait ten seconds.")
