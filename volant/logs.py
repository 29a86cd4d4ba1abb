import logging
import re


class Keyless(logging.Formatter):
    """Invites and screen links have their keys in the path, which an error's report repeats."""

    def format(self, record: logging.LogRecord) -> str:
        return re.sub(r"(?i)[0-9a-f]{32,}", "<key>", super().format(record))
