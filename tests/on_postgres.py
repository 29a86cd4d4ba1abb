"""Runs pytest, with the given arguments, on a PostgreSQL of its own."""

import os
import subprocess
import sys

from tests.servers import Postgres

if __name__ == "__main__":
    with Postgres(durable=False) as postgres:
        command = [sys.executable, "-m", "pytest", *sys.argv[1:]]
        sys.exit(subprocess.run(command, env={**os.environ, "DATABASE_URL": postgres.url}).returncode)
