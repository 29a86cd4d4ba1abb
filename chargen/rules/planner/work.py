from collections.abc import Iterator
from contextlib import contextmanager


class OutOfWork(Exception):
    """The planner has done as much as it may."""


class Work:
    """Counts what is looked at, and not time, so that the same question always gets the same answer."""

    def __init__(self, most: int) -> None:
        self.left = most

    def do(self, amount: int) -> None:
        self.left -= amount
        if self.left < 0:
            raise OutOfWork

    @contextmanager
    def halved(self) -> Iterator[None]:
        kept = self.left // 2
        self.left -= kept
        try:
            yield
        finally:
            self.left += kept
