"""The phrasebook from which lives are told."""

from functools import cache

from chargen.content.loader import load
from chargen.rules.prose.phrasebook import Phrasebook, Thread


@cache
def phrasebook() -> Phrasebook:
    files = [
        load(f"prose/{name}", dict[str, dict[str, tuple[str, ...]]]) for name in ("youth", "work", "present")
    ]
    return Phrasebook(
        pools={heading: pools for file in files for heading, pools in file.items()},
        threads=load("prose/threads", dict[str, tuple[Thread, ...]])["thread"],
    )
