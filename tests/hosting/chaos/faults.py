import asyncio
import itertools
import os
import signal
import time
from collections import Counter
from pathlib import Path
from random import Random

from cards.services.live.host import HOSTS
from tests.hosting.chaos.games import deal
from tests.hosting.chaos.tables import Table, audit, in_database
from tests.servers import eventually

EXPECTED_SECONDS = 5


class Chaos:
    def __init__(self, server, redis, postgres, seed):
        self.server, self.redis, self.postgres = server, redis, postgres
        self.rng, self.deals = Random(seed), (f"{seed} {number}" for number in itertools.count())
        self.tables, self.counts, self.is_over = [], Counter(), False
        self.seconds, self.dealt = Counter(), 0

    async def run(self, tables, moves, apart=40):
        """Every kind of fault and of game happens at least once, and every table is played to its end."""
        faults = [self.kill_a_worker, self.stop_redis, self.crash_postgresql, self.stall_a_reader]
        async with asyncio.TaskGroup() as tasks:
            for _ in range(tables):
                tasks.create_task(self.keep_playing())
            while self.counts["moves acknowledged"] < moves:
                for fault in self.rng.sample(faults, len(faults)):
                    await self.moves_are_made(self.rng.randint(apart // 2, apart * 3 // 2))
                    await fault()
                    self.counts[fault.__name__.replace("_", " ")] += 1
            self.is_over = True
        # Only now, since a later crash of the database could have taken an earlier table's moves.
        for table in self.every_table():
            await in_database(audit, table)
            self.counts[f"moves in {table.match.game}"] += sum(len(each.acknowledged) for each in table.seats)

    async def keep_playing(self):
        while not self.is_over or self.dealt < len(HOSTS):
            self.dealt += 1
            game, began = min(HOSTS, key=self.had), time.monotonic()
            self.seconds[game] += EXPECTED_SECONDS
            dealt = await in_database(deal, game, next(self.deals))
            table = Table(*dealt, self.server.url, self.counts)
            self.tables.append(table)
            await table.play()
            self.seconds[game] += time.monotonic() - began - EXPECTED_SECONDS
            self.counts["games"] += len(table.and_those_it_opened())

    def had(self, game):
        """The card table has half of the time, and the other games share the rest."""
        return self.seconds[game] / (len(HOSTS) - 1 if game == "meddling" else 1)

    def every_table(self):
        return [each for table in self.tables for each in table.and_those_it_opened()]

    async def moves_are_made(self, count):
        wanted = self.counts["moves acknowledged"] + count
        while self.counts["moves acknowledged"] < wanted:
            await asyncio.sleep(0.01)

    async def kill_a_worker(self):
        """One that has sockets: an idle one would prove nothing."""
        busiest = max(await asyncio.to_thread(eventually, self.server.workers), key=open_files)
        os.kill(busiest, signal.SIGKILL)

    async def stop_redis(self):
        self.redis.kill()
        await asyncio.sleep(self.rng.uniform(1, 10))
        await asyncio.to_thread(self.redis.start)

    async def crash_postgresql(self):
        # With no checkpoint, so it has to recover from its log.
        self.postgres.process.send_signal(signal.SIGQUIT)
        await asyncio.to_thread(self.postgres.stop)
        await asyncio.sleep(self.rng.uniform(0, 2))
        await asyncio.to_thread(self.postgres.start)

    async def stall_a_reader(self):
        """Sometimes for so long that the server hangs up."""
        seconds = self.rng.choice([2, 2, 5, 25])
        while not (sockets := [seat.socket for table in self.tables for seat in table.seats if seat.socket]):
            await asyncio.sleep(0.01)
        transport = sockets[-1].transport
        transport.pause_reading()
        asyncio.get_running_loop().call_later(seconds, transport.resume_reading)


def open_files(pid):
    return len(list(Path(f"/proc/{pid}/fd").iterdir()))
