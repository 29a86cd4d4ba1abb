"""What pages cost: `make bench ARGS=pages`. Its parts open the site's database, so they load after Django."""

import os
from importlib import import_module
from tempfile import TemporaryDirectory

from volant.site import open_site

PARTS = ("purchase", "evening", "taps", "age", "memory")


def measure(parts):
    with TemporaryDirectory(prefix="volant-bench-") as folder:
        # Playwright keeps an event loop running, which Django would take for its own.
        os.environ.update(VOLANT_DATA_DIR=folder, DJANGO_ALLOW_ASYNC_UNSAFE="true")
        open_site()
        figures = {}
        for part in parts:
            print(f"\n{part.upper()}", flush=True)
            figures |= import_module(f"tests.bench.pages.{part}").measure(folder)
    return figures
