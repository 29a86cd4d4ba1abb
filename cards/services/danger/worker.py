"""The process that plays the trials: it reads one job from its parent, answers and ends."""

import os
import pickle
import sys
import time

from cards.games.danger import Danger, estimate
from chargen.rules.refusal import Refusal

NICENESS = 5


def main() -> None:
    play, setup, seed, until = pickle.load(sys.stdin.buffer)
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    answer: Danger | str
    try:
        answer = estimate(play, setup, seed, more=lambda: time.time() < until)
    except Refusal as refusal:
        answer = str(refusal)
    pickle.dump(answer, sys.stdout.buffer)


if __name__ == "__main__":
    main()
