"""`python -m tests.seeded` is `volant` with dice that fall the same way every time. Keys stay random."""

import random
import secrets  # noqa: F401


class Seeded(random.Random):
    def __init__(self, seed=None):
        super().__init__(3 if seed is None else seed)


if __name__ == "__main__":
    random.Random = random.SystemRandom = Seeded
    from volant.cli import main

    main()
