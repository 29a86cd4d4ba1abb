import socket
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.hosting.visitors import Visitor
from tests.servers import ROOT, Volant, environment, free_port, volant


def sentence(result):
    assert result.returncode == 1 and not result.stdout
    (line,) = result.stderr.splitlines()
    return line


def test_several_workers_are_refused_without_redis(tmp_path):
    assert "REDIS_URL" in sentence(volant("--workers", 2, "--port", 0, "--data-dir", tmp_path))


def test_a_port_that_is_busy_or_impossible_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        said = sentence(volant("--port", port, "--data-dir", tmp_path))
    assert f"port {port}: Address already in use. Try another --port" in said
    assert "65535" in sentence(volant("--port", 70_000, "--data-dir", tmp_path))


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("VOLANT_DEBUG", "maybe"),
        ("VOLANT_PUBLIC_URL", "volant.example.org/play"),
        ("VOLANT_ALLOWED_HOSTS", "https://volant.example.org"),
        ("VOLANT_TRUSTED_PROXIES", "nginx"),
        ("VOLANT_SOCKETS_A_SEAT", "0"),
        ("DATABASE_URL", "mysql://volant:hunter2@127.0.0.1/volant"),
        ("REDIS_URL", "http://:hunter2@127.0.0.1"),
    ],
)
def test_a_bad_setting_is_named_and_its_password_is_not(tmp_path, name, value):
    said = sentence(volant("--port", 0, "--data-dir", tmp_path, **{name: value}))
    assert said.startswith(name) and "hunter2" not in said


def test_a_data_folder_or_database_that_cannot_be_used_is_named(tmp_path):
    (file := tmp_path / "volant.sqlite3").write_text("A shopping list. " * 100)
    assert f"{file}/data cannot be used" in sentence(volant("--port", 0, "--data-dir", file / "data"))
    assert f"{file} cannot be used" in sentence(volant("--port", 0, "--data-dir", tmp_path))
    away = f"postgres://volant@127.0.0.1:{free_port()}/club"
    assert "club cannot be used" in sentence(volant("--port", 0, "--data-dir", tmp_path, DATABASE_URL=away))


def test_manage_py_needs_no_setting_and_warns_of_nothing(tmp_path):
    env = environment(VOLANT_DATA_DIR=str(tmp_path))
    result = subprocess.run([sys.executable, "manage.py", "check"], cwd=ROOT, env=env, capture_output=True)
    assert (result.returncode, result.stderr) == (0, b"")


def test_a_backup_taken_amid_writes_restores_the_site_and_its_gms_can_be_let_back_in(running, tmp_path):
    server, file = running(Volant()), tmp_path / "volant.sqlite3"
    with Visitor(server.url) as greta, ThreadPoolExecutor() as pool:
        home = greta.start("Before the backup").url.path
        backup = pool.submit(volant, "backup", file, "--data-dir", server.data_dir)
        while not backup.done():
            assert greta.start("During the backup").status_code == 200
        assert backup.result().returncode == 0, backup.result().stderr
        too_late = greta.start("After the backup").url.path
    server.kill()
    assert list(tmp_path.iterdir()) == [file] and file.stat().st_mode & 0o777 == 0o600
    with closing(sqlite3.connect(file)) as copy:
        assert copy.execute("PRAGMA integrity_check").fetchall() == [("ok",)]

    restored = running(Volant(data_dir=tmp_path))
    with Visitor(restored.url, cookies=greta.cookies) as again:
        assert "Before the backup" in again.get(home).text
        assert again.get(too_late).status_code == 404
    issued = volant("gm-link", home.split("/")[2], "--data-dir", tmp_path, VOLANT_PUBLIC_URL=restored.url)
    address, key = issued.stdout.split()[-1].split("#")
    with Visitor(restored.url) as new_laptop:
        assert new_laptop.submit(address, key=key).url.path == home


def test_a_backup_that_cannot_be_made_says_why_and_overwrites_nothing(tmp_path):
    def refusal(file, **settings):
        return sentence(volant("backup", file, "--data-dir", tmp_path, **settings))

    assert "no site to back up" in refusal(tmp_path / "copy")
    assert "pg_dump" in refusal(tmp_path / "copy", DATABASE_URL=f"postgres://127.0.0.1:{free_port()}/club")
    (database := tmp_path / "volant.sqlite3").write_text("A shopping list. " * 100)
    assert "already exists" in refusal(database)
    assert "cannot be written" in refusal(tmp_path / "nowhere" / "copy")
    assert "cannot be copied" in refusal(tmp_path / "copy")
    assert {each.name for each in tmp_path.iterdir()} == {"volant.sqlite3", "secret-key"}
