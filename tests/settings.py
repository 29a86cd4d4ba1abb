import atexit
import os
import shutil
import tempfile

_scratch = tempfile.mkdtemp(prefix="volant-tests-")
atexit.register(shutil.rmtree, _scratch, ignore_errors=True)
os.environ["VOLANT_DATA_DIR"] = _scratch
# Playwright keeps an event loop on the tests' thread, which Django would take for async code.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "true"

from volant.settings import *  # noqa: E402, F403
from volant.settings import DATABASES  # noqa: E402

if "sqlite" in DATABASES["default"]["ENGINE"]:
    # A file, because the server's threads share it with the test.
    DATABASES["default"]["TEST"] = {"NAME": f"{_scratch}/test.sqlite3"}
