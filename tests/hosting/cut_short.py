"""`python -m tests.hosting.cut_short HOW WHEN [plainly]` starts a site, and the start goes wrong.

With `plainly` the database is migrated as version 1.0.0 did it, by Django alone.
"""

import os
import resource
import signal
import sys
from itertools import count

from django.core.management import call_command
from django.db import connection

from volant import cli
from volant.site import load_django


def killed_at_record(number):
    """Between the tables of a migration and its record. They are counted from 0, or named."""
    records = count()

    def watch(execute, sql, params, many, context):
        if sql.startswith('INSERT INTO "django_migrations"') and number in (str(next(records)), params[1]):
            os.kill(os.getpid(), signal.SIGKILL)
        return execute(sql, params, many, context)

    connection.execute_wrappers.append(watch)


def files_stop_at(size):
    resource.setrlimit(resource.RLIMIT_FSIZE, (int(size), int(size)))


def killed_writing_past(size):
    files_stop_at(size)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    signal.signal(signal.SIGXFSZ, signal.SIG_DFL)


def database_full_after(pages):
    [(now,)] = connection.cursor().execute("PRAGMA page_count")
    connection.cursor().execute(f"PRAGMA max_page_count = {now + int(pages)}")


if __name__ == "__main__":
    how, when, *plainly = sys.argv[1:]
    load_django()
    globals()[how](when)
    sys.exit(call_command("migrate", verbosity=0) if plainly else cli.main(["gm-link"]))
