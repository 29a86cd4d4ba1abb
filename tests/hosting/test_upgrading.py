"""An upgrade that is cut short is finished by the next start. Every start here is a real process."""

import signal
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from django.db.migrations import AddField, CreateModel
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.state import ProjectState

from tests.released.comparing import RESULTS, released_site, rows
from tests.servers import ROOT, environment, volant

GRAPH = MigrationLoader(None).graph
IN_ORDER = list(dict.fromkeys(key for leaf in GRAPH.leaf_nodes() for key in GRAPH.forwards_plan(leaf)))


def cut_short(folder, *how, **settings):
    command = [sys.executable, "-m", "tests.hosting.cut_short", *map(str, how)]
    env = environment(VOLANT_DATA_DIR=str(folder), PYTHONDONTWRITEBYTECODE="1", **settings)
    return subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True)


def start(folder, **settings):
    result = volant("gm-link", "--data-dir", folder, **settings)
    assert result.returncode == 0, result.stderr
    return result


def run(database, sql):
    with closing(sqlite3.connect(database, isolation_level=None)) as site:
        return site.execute(sql).fetchall()


def is_up_to_date(database):
    return sorted(run(database, "SELECT app, name FROM django_migrations")) == sorted(IN_ORDER)


def copies(folder):
    return sorted(folder.glob("volant-before-upgrade-*"))


def files(folder):
    return {each.name for each in folder.iterdir()} - {"secret-key", "volant.sqlite3"}


def test_however_often_an_upgrade_is_killed_or_runs_out_of_room_the_next_start_finishes_it(tmp_path):
    before = rows(database := released_site(tmp_path))
    half = database.stat().st_size // 2

    assert cut_short(tmp_path, "killed_writing_past", half).returncode == -signal.SIGXFSZ
    assert rows(database) == before and not copies(tmp_path)
    (said,) = cut_short(tmp_path, "files_stop_at", half).stderr.splitlines()
    assert "could not be copied first" in said and "make room" in said
    assert rows(database) == before and not files(tmp_path)

    for record in (0, IN_ORDER[-1][1]):
        assert cut_short(tmp_path, "killed_at_record", record).returncode == -signal.SIGKILL
        assert rows(database) == before
    (said,) = cut_short(tmp_path, "database_full_after", 3).stderr.splitlines()
    assert "is as it was: database or disk is full" in said and rows(database) == before

    finished = start(tmp_path)
    assert RESULTS["campaign"] in finished.stdout and is_up_to_date(database)
    (copy,) = copies(tmp_path)
    assert str(copy) in finished.stderr and rows(copy) == before and copy.stat().st_mode & 0o777 == 0o600
    assert not start(tmp_path).stderr and files(tmp_path) == {copy.name}


def test_a_later_try_never_replaces_the_copy_and_a_damaged_database_is_left_alone(tmp_path):
    before = rows(database := released_site(tmp_path))
    cut_short(tmp_path, "killed_at_record", 0)
    run(database, "DELETE FROM chargen_storyline")
    cut_short(tmp_path, "killed_at_record", 0)
    assert [rows(each) for each in copies(tmp_path)] == [before, before | {"chargen_storyline": []}]

    [(page,)] = run(database, "SELECT rootpage FROM sqlite_master WHERE name = 'cards_event'")
    [(size,)] = run(database, "PRAGMA page_size")
    with database.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(bytes(size))
    damaged = database.read_bytes()
    refused = volant("gm-link", "--data-dir", tmp_path)
    assert refused.returncode == 1 and "restore a backup" in refused.stderr
    assert database.read_bytes() == damaged and len(files(tmp_path)) == 2
    assert rows(copies(tmp_path)[0]) == before


def test_a_site_that_the_release_left_with_tables_and_no_record_of_them_opens_whole(tmp_path):
    before = rows(database := released_site(tmp_path))
    run(database, "DELETE FROM django_migrations WHERE name IN ('0010_goal', '0002_match_event')")
    assert RESULTS["campaign"] in start(tmp_path).stdout and is_up_to_date(database)
    assert all(
        len(rows(database)[table]) == len(before[table]) > 0 for table in ("chargen_goal", "cards_event")
    )


@pytest.mark.parametrize("how", [("0003_nation",), (0, "plainly"), ("0007_added_ingredients", "plainly")])
def test_a_first_start_that_was_killed_is_finished_by_the_second(tmp_path, how):
    assert cut_short(tmp_path, "killed_at_record", *how).returncode == -signal.SIGKILL
    assert volant("demo", "--data-dir", tmp_path).returncode == 0
    assert is_up_to_date(tmp_path / "volant.sqlite3")


def test_on_postgresql_too_a_start_that_was_killed_is_finished_by_the_next(postgres, tmp_path):
    for how in (("0006_play", "plainly"), (IN_ORDER[-1][1],)):
        killed = cut_short(tmp_path, "killed_at_record", *how, DATABASE_URL=postgres.url)
        assert killed.returncode == -signal.SIGKILL, killed.stderr
    assert not start(tmp_path, DATABASE_URL=postgres.url).stderr


def test_starts_at_the_same_moment_upgrade_once_and_a_new_site_needs_no_copy(tmp_path):
    (old := tmp_path / "old").mkdir()
    released_site(old)
    with ThreadPoolExecutor() as pool:
        said = [each.stderr for each in pool.map(start, [old, old, tmp_path / "new"])]
    assert sum("upgraded" in each for each in said) == len(copies(old)) == 1
    assert not files(tmp_path / "new")


def test_no_migration_could_be_taken_for_done_before_it_has_run():
    """One is only recorded if its new tables and columns are there, so none may add what it first removes."""
    state = ProjectState()
    for app, name in IN_ORDER:
        for step in GRAPH.nodes[app, name].operations:
            if isinstance(step, CreateModel):
                assert (app, step.name_lower) not in state.models, name
            if isinstance(step, AddField) and (model := state.models.get((app, step.model_name_lower))):
                assert step.name not in model.fields, name
        state = GRAPH.nodes[app, name].mutate_state(state)
