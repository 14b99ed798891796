"""Database files, wherever people keep them."""

import os
import shutil
import sqlite3
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path, PureWindowsPath

import pytest
import sqlalchemy as sa
from sqlalchemy.dialects.sqlite.pysqlite import SQLiteDialect_pysqlite

import miner
from miner.backends import address
from miner.backends.sqlite.opening import uri_of
from tests import oracle, owner

BASKETS = [["a", "é"], ["a"]]
LINES = {"table": "lines", "basket": "basket", "item": "item"}


class OtherDialect(SQLiteDialect_pysqlite):
    """Somebody else's engine, which like most creates the file that it is asked to open."""

    name = "other"
    supports_statement_cache = True


def assert_mines(store, source):
    store.attach("d", source=source, **LINES)
    store.mine("d", min_count=1)
    assert oracle.stored(store, "d") == oracle.mine(BASKETS, min_count=1)


def test_a_file_of_another_dialect(tmp_path, monkeypatch):
    monkeypatch.setitem(sa.dialects.registry.impls, "other", lambda: OtherDialect)
    monkeypatch.chdir(tmp_path)
    owner.create_lines("other:///shop.db", BASKETS)
    store = miner.connect(":memory:")
    with pytest.raises(miner.InputError, match=r"There is no file .*shpo\.db"):
        store.attach("d", source="other:///shpo.db", **LINES)
    assert_mines(store, "other:///shop.db")
    (tmp_path / "elsewhere").mkdir()
    monkeypatch.chdir("elsewhere")
    assert store.update("d") == []
    assert [path.name for path in tmp_path.rglob("*.db")] == ["shop.db"]


@pytest.mark.parametrize("url", ["mysql:///a.b", "other://host/a.b", "other:///shop", "other:///md:a.b", "other://"])
def test_a_database_on_a_server_is_no_file(url):
    assert address.parse(url, "--source") == sa.make_url(url)


def test_windows_paths_make_uris_that_sqlite_takes(tmp_path):
    assert uri_of(PureWindowsPath(r"C:\a b\50%.db"), "mode=ro") == "file:///C:/a%20b/50%25.db?mode=ro"
    assert uri_of(PureWindowsPath(r"\\nas\share\a.db"), "mode=ro") == "file:////nas/share/a.db?mode=ro"
    with closing(sqlite3.connect(uri_of(PureWindowsPath(f"/{tmp_path}/a.db"), "mode=rwc"), uri=True)):
        assert (tmp_path / "a.db").exists()


@pytest.fixture
def folder():
    """Unlike `tmp_path`, one that any user can reach."""
    with tempfile.TemporaryDirectory() as name:
        yield Path(name)


@contextmanager
def read_only(folder):
    user = os.geteuid()
    for path in folder.iterdir():
        path.chmod(0o444)
    folder.chmod(0o555)
    os.seteuid(user or 65534)  # Root may write anywhere.
    try:
        yield
    finally:
        os.seteuid(user)
        folder.chmod(0o755)


def test_a_wal_file_where_nothing_can_be_written(folder):
    path, store = folder / "shop.db", miner.connect(":memory:")
    owner.run(f"sqlite:///{path}", "PRAGMA journal_mode = WAL")
    owner.create_lines(f"sqlite:///{path}", BASKETS)
    assert_mines(miner.connect(path), None)
    store.ingest("first", BASKETS)  # Reads the migrations, which the other user may not reach.
    with read_only(folder):
        assert_mines(store, path)
        assert oracle.stored(miner.connect(path), "d") == oracle.mine(BASKETS, min_count=1)


def test_such_a_file_is_never_read_in_part(folder, tmp_path):
    path, live, store = folder / "shop.db", tmp_path / "live.db", miner.connect(":memory:")
    owner.run(f"sqlite:///{live}", "PRAGMA journal_mode = WAL")
    owner.create_lines(f"sqlite:///{live}", BASKETS)
    shutil.copy(live, path)
    assert_mines(miner.connect(":memory:"), live)  # Imports what the other user may not be able to read.
    store.ingest("first", BASKETS)
    with path.open("ab", buffering=0) as file, read_only(folder):
        store.attach("d", source=path, **LINES)
        with pytest.raises(miner.BusyError, match="written to during"), pytest.MonkeyPatch.context() as patch:
            patch.setattr("miner.backends.base.Database.check_snapshot", lambda _: file.write(bytes(4096)))
            store.mine("d")
    with closing(sqlite3.connect(live, isolation_level=None)) as writer:
        writer.execute("INSERT INTO lines VALUES (3, 'b')")
        shutil.copy(f"{live}-wal", f"{path}-wal")
    with read_only(folder), pytest.raises(miner.StoreError, match=r"shop\.db-wal.*Copy both files"):
        store.mine("d")


def test_a_file_in_utf_16(sqlite_url):
    owner.run(sqlite_url, "PRAGMA encoding = 'UTF-16'", "CREATE TABLE lines (basket integer, item text)")
    owner.create_lines(sqlite_url, BASKETS)
    assert_mines(miner.connect(sqlite_url), None)
