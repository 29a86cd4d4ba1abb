"""Plays tables on two workers while things break. Fails if a move is lost or doubled, or a table sticks."""

import argparse
import asyncio
import json
import os
import signal
import time

from tests.servers import Postgres, Redis, Volant
from volant.site import load_django

parser = argparse.ArgumentParser(prog="python -m tests.hosting.chaos", description=__doc__)
parser.add_argument("--moves", type=int, default=10_000, help="play on until this many are acknowledged")
parser.add_argument("--tables", type=int, default=4, help="how many play at once")
parser.add_argument("--apart", type=int, default=40, help="about how many moves come between two faults")
parser.add_argument("--seed", type=int, default=1, help="fixes the deals and the faults")
options = parser.parse_args()
# So that the servers are stopped too.
signal.signal(signal.SIGTERM, signal.default_int_handler)

with Postgres() as postgres, Redis() as redis:
    shared = {"DATABASE_URL": postgres.url, "REDIS_URL": redis.url}
    with Volant("--workers", 2, env=shared) as server:
        os.environ.update(shared, VOLANT_DATA_DIR=str(server.data_dir))
        load_django()
        from tests.hosting.chaos.faults import Chaos

        chaos, began = Chaos(server, redis, postgres, options.seed), time.monotonic()
        try:
            asyncio.run(chaos.run(options.tables, options.moves, options.apart))
        finally:
            print(server.output)
        assert "Traceback" not in server.output
print(json.dumps({**dict(sorted(chaos.counts.items())), "seconds": round(time.monotonic() - began)}))
