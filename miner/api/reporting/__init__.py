"""`report`: gathering what a page shows from the functions that the commands use, and writing it."""

import shutil
import tempfile
from pathlib import Path

from miner.api.reporting.segments import segments_content
from miner.api.reporting.version import version_content
from miner.errors import InputError, UsageError
from miner.report.page import render
from miner.store.families import family_meant
from miner.store.session import Session


def page(session: Session, name: str, version: int | str | None) -> bytes:
    with session.snapshot() as database:
        family = family_meant(database, name)
    if family and version is not None:
        raise UsageError(f"--version is of one rule set, and {family.name!r} stands for several. Leave it out.")
    content = segments_content(session, family) if family else version_content(session, name, version)
    return render(content).encode()


def write(session: Session, name: str, path: Path, version: int | str | None) -> Path:
    """A reader of the file sees the old page or the new, and one that would be the same is left as it is."""
    if path.suffix.lower() not in (".html", ".htm") and path.is_file():
        raise UsageError(f"{path} exists and is no HTML file, so it stays as it is. Name another with -o.")
    contents = page(session, name, version)
    try:
        _replace_file(path, contents)
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}. Name another file with -o.") from error
    return path


def _replace_file(path: Path, contents: bytes) -> None:
    if not path.is_file():  # It may be a pipe or a device.
        path.write_bytes(contents)
    elif (path := path.resolve()).read_bytes() != contents:
        with tempfile.TemporaryDirectory(prefix=".miner-", dir=path.parent) as folder:
            (draft := Path(folder, path.name)).write_bytes(contents)
            shutil.copymode(path, draft)
            draft.replace(path)
