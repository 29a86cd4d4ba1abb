"""The written ties and hooks."""

from functools import cache

from chargen.content.lives import Pools, worded
from chargen.content.loader import load
from chargen.rules.ties.corpus import TieCorpus


@cache
def corpus() -> TieCorpus:
    ties, hooks, callings = (load(f"ties/{name}", Pools) for name in ("ties", "hooks", "callings"))
    return TieCorpus(worded(ties), worded(hooks), callings)
