"""One writer per dataset on SQLite. Its own lock covers the whole file, so ours is a file beside it."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from miner.database import waiting


def _folder(database: Path) -> Path:
    database = database.resolve()
    return database.with_name(f"{database.name}-miner-locks")


@contextmanager
def writer(database: Path | None, name: str, holder: str) -> Iterator[None]:
    if database is None:
        yield
        return
    from filelock import FileLock, Timeout

    path = _folder(database) / hashlib.sha256(name.encode()).hexdigest()[:16]
    path.parent.mkdir(exist_ok=True)
    lock, note = FileLock(path), path.with_suffix(".holder")

    def acquire() -> bool:
        try:
            lock.acquire(blocking=False)
        except Timeout:
            return False
        return True

    def current_holder() -> str | None:
        with suppress(OSError):
            return note.read_text()
        return None

    waiting.wait_for(name, acquire, current_holder)
    try:
        note.write_text(holder)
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
