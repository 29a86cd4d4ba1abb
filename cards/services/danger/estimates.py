"""Asking how dangerous something is. The trials run in a process of their own, so no table waits for them.

A process is started for each estimate: a pool's would outlive a server that was killed.
"""

import logging
import os
import pickle
import subprocess
import sys
import threading
import time
from functools import lru_cache
from pathlib import Path

import msgspec

import cards
from cards.games.danger import Danger, Playing
from cards.games.game import chance
from chargen.rules.refusal import Refusal

SECONDS, LONGEST_SECONDS = 1.6, 15
# Each keeps one of the eight threads that serve pages, and a third waits for its place.
MOST_AT_ONCE, MOST_WAITING = 2, 1
# An answer from fewer, as a busy machine gives, is not kept for the next asking.
WORTH_KEEPING = 60
BUSY = "The bots are busy with other fights just now. Ask again in a moment."

logger = logging.getLogger(__name__)
_admitted = threading.BoundedSemaphore(MOST_AT_ONCE + MOST_WAITING)
_running = threading.BoundedSemaphore(MOST_AT_ONCE)


@lru_cache(maxsize=64)
def _kept(seed: int) -> list[Danger]:
    return []


def danger_of(play: Playing, setup: msgspec.Struct) -> Danger:
    """It takes a while, so never call it inside a transaction. The same question gets the same answer."""
    seed = chance(play.__module__, play.__name__, msgspec.json.encode(setup))
    if kept := _kept(seed):
        return kept[0]
    if not _admitted.acquire(blocking=False):
        raise Refusal(BUSY)
    try:
        with _running:
            danger = _played_apart(play, setup, seed)
    finally:
        _admitted.release()
    if danger.trials >= WORTH_KEEPING:
        kept.append(danger)
    return danger


def _played_apart(play: Playing, setup: msgspec.Struct, seed: int) -> Danger:
    # The child must load this very code, wherever the server was started from.
    path = filter(None, (str(Path(cards.__file__).parents[1]), os.environ.get("PYTHONPATH")))
    try:
        done = subprocess.run(
            [sys.executable, "-P", "-m", "cards.services.danger.worker"],
            input=pickle.dumps((play, setup, seed, time.time() + SECONDS)),
            env={**os.environ, "PYTHONPATH": os.pathsep.join(path)},
            capture_output=True,
            check=True,
            timeout=LONGEST_SECONDS,
            creationflags=getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0),
        )
    except subprocess.TimeoutExpired:
        raise Refusal(BUSY) from None
    except (OSError, subprocess.CalledProcessError) as error:
        logger.exception(
            "An estimate of danger failed. %s", getattr(error, "stderr", b"").decode(errors="replace")
        )
        raise Refusal("The bots could not play that out. The server’s log says why.") from None
    answer: Danger | str = pickle.loads(done.stdout)
    if isinstance(answer, str):
        raise Refusal(answer)
    return answer
