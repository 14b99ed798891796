"""Opening a SQLite file, also where nothing can be written beside it."""

import os
import sqlite3
from pathlib import Path, PurePath
from urllib.parse import quote

from miner.errors import BusyError, StoreError


def uri_of(path: PurePath, options: str) -> str:
    """Not `as_uri`, which makes a host of the server in a Windows network path. SQLite refuses any host."""
    return f"file:///{quote(os.fsencode(path.as_posix().removeprefix('/')), safe='/:')}?{options}"


class Unlocked(sqlite3.Connection):
    """Reads without locks, so each reading has to end with `check`."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._opened_as = self._state()
        super().__init__(uri_of(path, "immutable=1"), uri=True, check_same_thread=False)

    def _state(self) -> tuple[int, int]:
        status = self._path.stat()
        return status.st_size, status.st_mtime_ns

    def check(self) -> None:
        if self._state() != self._opened_as:
            raise BusyError(f"{self._path} was written to during the reading. Run it again.")


def connect(path: Path, *, read_only: bool) -> sqlite3.Connection:
    """Even a reader of a file in WAL mode has to create two files beside it, unless it does without locks."""
    uri = uri_of(path, "mode=ro" if read_only else "mode=rwc")
    connection = sqlite3.connect(uri, timeout=0, uri=True, check_same_thread=False)
    try:
        connection.execute("PRAGMA schema_version").close()
    except sqlite3.Error as error:  # Any other will come again, where it is waited out or explained.
        if error.sqlite_errorcode in (sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_READONLY_DIRECTORY):
            connection.close()
            return _unlocked(path.resolve())
    return connection


def _unlocked(path: Path) -> Unlocked:
    for log in (Path(f"{path}-wal"), Path(f"{path}-journal")):
        if log.exists() and log.stat().st_size:
            raise StoreError(
                f"Part of {path} is still in {log.name}, which SQLite cannot read where it cannot write. "
                "Copy both files to a folder that you can write to, and use the copy."
            )
    return Unlocked(path)
