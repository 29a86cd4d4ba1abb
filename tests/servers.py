"""Real servers on free loopback ports. Each is a context manager, and comes back on the port that it had."""

import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, suppress
from pathlib import Path
from urllib.parse import quote

import httpx
import pytest
from django.db import connection

ROOT = Path(__file__).parent.parent
PATIENCE = 60


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def eventually(check, seconds=PATIENCE):
    """The first true thing that `check` returns."""
    deadline = time.monotonic() + seconds
    while not (found := check()):
        assert time.monotonic() < deadline, f"Still not so after {seconds} s"
        time.sleep(0.05)
    return found


def program(name, *folders):
    path = os.pathsep.join([os.environ["PATH"], "/usr/sbin", *map(str, folders)])
    return shutil.which(name, path=path) or pytest.skip(f"{name} is not installed")


class Server:
    STOP = signal.SIGTERM

    def __init__(self, port=None):
        self.port = port or free_port()
        self.folder = Path(tempfile.mkdtemp(prefix="volant-server-"))
        self.command, self.options, self.process = [], {}, None

    def __enter__(self):
        try:
            return self.start()
        except BaseException:
            self.__exit__()
            raise

    def __exit__(self, *error):
        self.stop()
        shutil.rmtree(self.folder)

    @property
    def output(self):
        return (self.folder / "output").read_text()

    def launch(self):
        with (self.folder / "output").open("a") as output:
            self.process = subprocess.Popen(
                list(map(str, self.command)), stdout=output, stderr=output, process_group=0, **self.options
            )

    def start(self):
        self.launch()
        eventually(lambda: self.process.poll() is not None or self.is_ready())
        assert self.process.poll() is None, self.output
        return self

    def is_ready(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def stop(self):
        if self.process:
            self.process.send_signal(self.STOP)
            with suppress(subprocess.TimeoutExpired):
                self.process.wait(15)
            self.kill()

    def kill(self):
        """SIGKILL, for it and for any workers."""
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
        self.process = None


def environment(**settings):
    """Ours, less whatever would configure Volant."""
    ours = re.compile(r"VOLANT_|DJANGO_|DATABASE_URL|REDIS_URL")
    return {name: value for name, value in os.environ.items() if not ours.match(name)} | settings


def volant(*arguments, **settings):
    """Runs a command to its end."""
    command = [sys.executable, "-m", "volant", *map(str, arguments)]
    env = environment(**settings)
    return subprocess.run(command, env=env, cwd=ROOT, capture_output=True, text=True, timeout=PATIENCE)


class Volant(Server):
    """With no `command` this checkout is served. With no `data_dir` it starts empty."""

    def __init__(self, *arguments, command=None, data_dir=None, port=None, env=None):
        super().__init__(port)
        self.url = f"http://127.0.0.1:{self.port}"
        self.data_dir = data_dir or self.folder / "data"
        self.options = {"env": environment(**(env or {})), "cwd": self.folder if command else ROOT}
        self.command = [*(command or [sys.executable, "-m", "volant"]), *arguments]
        self.command += ["--port", self.port, "--data-dir", self.data_dir]

    def health(self):
        return httpx.get(f"{self.url}/healthz", trust_env=False, verify=False, timeout=PATIENCE)

    def is_ready(self):
        with suppress(httpx.TransportError):
            return super().is_ready() and self.health() is not None

    def workers(self):
        """The process ids of a server started with `--workers`."""
        pid = self.process.pid
        children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
        return [int(each) for each in children if "spawn_main" in Path(f"/proc/{each}/cmdline").read_text()]


class Redis(Server):
    def __init__(self):
        command = [program("redis-server"), "--bind", "127.0.0.1", "--save", ""]
        super().__init__()
        self.url = f"redis://127.0.0.1:{self.port}"
        self.command = [*command, "--port", self.port, "--dir", self.folder]


class Postgres(Server):
    # A fast shutdown, which cuts off whoever is connected.
    STOP = signal.SIGINT

    def __init__(self, *, durable=True):
        self.programs = Path(program("initdb", *Path("/usr/lib/postgresql").glob("*/bin"))).resolve().parent
        super().__init__()
        self.url = f"postgres://volant@127.0.0.1:{self.port}/postgres"
        self.options = {"cwd": self.folder}
        if os.geteuid() == 0:
            # PostgreSQL refuses to run as root.
            shutil.chown(self.folder, "nobody")
            self.options["user"] = "nobody"
        data = self.folder / "data"
        create = [self.programs / "initdb", data, "-U", "volant", "-E", "UTF8", "--no-locale", "--no-sync"]
        subprocess.run(create, check=True, capture_output=True, **self.options)
        self.command = [self.programs / "postgres", "-D", data, "-h", "127.0.0.1", "-p", self.port, "-k", ""]
        self.command += [] if durable else ["-F"]

    def is_ready(self):
        ask = [self.programs / "pg_isready", "-q", "-h", "127.0.0.1", "-p", str(self.port), "-U", "volant"]
        return subprocess.run([*ask, "-d", "postgres"]).returncode == 0


class Nginx(Server):
    """`site` is what would go in `sites-enabled`. In it `{folder}` stands for the server's own."""

    def __init__(self, site, port):
        command = program("nginx")
        super().__init__(port)
        scratch = "".join(
            f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        )
        http = f"access_log access.log; {scratch}\n{site.replace('{folder}', str(self.folder))}"
        (self.folder / "nginx.conf").write_text(f"daemon off; pid pid; events {{}} http {{ {http} }}")
        # Started by root, its workers run as nobody.
        self.folder.chmod(0o755)
        self.command = [command, "-p", self.folder, "-c", "nginx.conf", "-e", "stderr"]


@pytest.fixture
def running():
    """`running(Volant())` starts any of these, and stops it after the test."""
    with ExitStack() as stack:
        yield stack.enter_context


@pytest.fixture
def redis(running):
    return running(Redis())


@pytest.fixture
def postgres(running):
    return running(Postgres(durable=False))


@pytest.fixture
def start_volant(transactional_db, running):
    """Starts a `volant` process on the test's own database, where the cast is. Keywords are its settings."""
    it = connection.settings_dict
    if connection.vendor == "sqlite":
        url = f"sqlite:///{quote(it['NAME'])}"
    else:
        url = f"postgres://{it['USER']}:{quote(it['PASSWORD'])}@{it['HOST']}:{it['PORT']}/{it['NAME']}"

    def start(*arguments, command=None, **env):
        return running(Volant(*arguments, command=command, env={"DATABASE_URL": url, **env}))

    return start
