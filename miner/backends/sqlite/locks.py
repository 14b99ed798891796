"""One writer per dataset on SQLite. Its own lock covers the whole file, so ours is a file beside it."""

import hashlib
import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from miner.backends import waiting


def _folder(database: Path) -> Path:
    database = database.resolve()
    return database.with_name(f"{database.name}-miner-locks")


def _same_owner(path: Path, database: Path) -> None:
    if hasattr(os, "chown"):
        with suppress(OSError):  # Only root may give a file away.
            os.chown(path, database.stat().st_uid, database.stat().st_gid, follow_symlinks=False)


@contextmanager
def writer(database: Path | None, name: str, holder: str) -> Iterator[None]:
    if database is None:
        yield
        return
    from filelock import FileLock, Timeout

    path = _folder(database) / hashlib.sha256(name.encode()).hexdigest()[:16]
    # Like SQLite's journal, they take the database's permissions: a run as one user must not shut out another.
    mode = database.stat().st_mode & 0o666
    with suppress(FileExistsError):
        path.parent.mkdir()
        path.parent.chmod(mode | (mode & 0o444) >> 2 | path.parent.stat().st_mode & stat.S_ISGID)
        _same_owner(path.parent, database)
    lock, note = FileLock(path, mode=mode), path.with_suffix(".holder")

    def acquire() -> bool:
        try:
            lock.acquire(blocking=False)
        except Timeout:
            return False
        return True

    def current_holder() -> str | None:
        with suppress(OSError):
            return note.read_text(encoding="utf-8")
        return None

    waiting.wait_for(name, acquire, current_holder)
    try:
        _same_owner(path, database)
        note.unlink(missing_ok=True)  # A dead holder's may be another user's.
        note.write_text(holder, encoding="utf-8")
        yield
    finally:
        note.unlink(missing_ok=True)
        lock.release()


def remove_all(database: Path | None) -> None:
    if database is not None and _folder(database).is_dir():
        with suppress(OSError):  # Windows keeps a file that is open.
            for path in _folder(database).iterdir():
                path.unlink()
            _folder(database).rmdir()
