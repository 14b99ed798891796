"""From a path or a pipe to the reader for its format."""

import hashlib
import re
import sys
import tempfile
from collections import deque
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from functools import partial
from itertools import chain
from pathlib import Path
from typing import IO

from miner.errors import InputError, UsageError, suggest
from miner.options.description import Description
from miner.readers.columns import reading
from miner.readers.files.arff import Arff
from miner.readers.files.base import FileTable
from miner.readers.files.delimited import SPMF, Delimited, Orange, Spmf
from miner.readers.files.jsonl import JsonLines
from miner.readers.files.parquet import Parquet
from miner.readers.files.sheets import Sheet
from miner.readers.files.streams import BLOCK_BYTES, GZIP, Stored, decoded, unpacked

_JSON_SUFFIXES = (".jsonl", ".ndjson", ".json")
_TEXT_SUFFIXES = (".csv", ".tsv", ".dat", ".arff", *_JSON_SUFFIXES)
_SUFFIXES = (*_TEXT_SUFFIXES, ".txt", ".tab", ".xlsx", ".xlsm", ".xls", ".parquet", ".gz")
_PARQUET = re.compile(rb"PAR1[\x00-\x08\x0e-\x1f]")
_WORKBOOK = re.compile(rb"PK\x03\x04|\xd0\xcf\x11\xe0")
_FOREIGN = {
    rb"SQLite format 3\x00": "is a SQLite database. Use `miner attach` with --source and --table.",
    rb"BZh\d1AY&SY|\xfd7zXZ|\x28\xb5\x2f\xfd|7z\xbc\xaf|\x1f\x8b": "is packed, and not by one gzip. Unpack it.",
    rb"(?i)\s*<(\?xml|!doctype|html)": "is HTML or XML. Save its table as CSV.",
}


@contextmanager
def open_file(path: str, description: Description, *, with_digest: bool = True) -> Iterator[FileTable]:
    """A file as a table. "-" is standard input. The digest takes reading it all."""
    if description.skip_rows < 0:
        raise UsageError(f"--skip-rows must be 0 or more, not {description.skip_rows}.")
    with ExitStack() as cleanup:
        file = Stored(Path(path), "standard input" if path == "-" else path, description.encoding)
        try:
            if path == "-" or not _is_regular(file):
                stream = sys.stdin.buffer if path == "-" else cleanup.enter_context(file.path.open("rb"))
                file = _spool(stream, file, cleanup)
            table = _table(file, description, cleanup)
        except OSError as error:
            raise InputError(f"Cannot read {file.name}: {error.strerror or error}.") from None
        digest = hashlib.sha256()
        for piece in file.raw() if with_digest else ():
            digest.update(piece)
        if isinstance(table, Sheet) and description.sheet is not None:
            digest.update(b"\0" + table.sheet_name.encode())
        table.digest = digest.hexdigest()
        yield table


def is_data_file(text: str) -> bool:
    """Whether a SOURCE names a file, and is not a query."""
    try:
        if text == "-" or (Path(text).exists() and not Path(text).is_dir()):
            return True
    except OSError:  # Too long for a name.
        return False
    return text.lower().endswith(_SUFFIXES) and not re.match(r"[\s(]*(select|with|values|table)\s", text, re.I)


def _is_regular(file: Stored) -> bool:
    if file.path.is_dir():
        raise InputError(f"{file.name} is a folder. Name the files in it.")
    if not file.path.exists():
        others = [path.name for path in file.path.parent.glob("*") if path.suffix.lower() in _SUFFIXES]
        hint = suggest(file.path.name, sorted(others))
        raise InputError(f"There is no file {file.name!r}. {hint if hint.endswith('?') else 'Check the path.'}")
    return file.path.is_file()


def _scratch(cleanup: ExitStack) -> Path:
    return Path(cleanup.enter_context(tempfile.TemporaryDirectory(prefix="miner-")), "data")


def _spool(stream: IO[bytes], file: Stored, cleanup: ExitStack) -> Stored:
    """Copies a pipe to disk. Text is checked on the way, since a pipe may never end."""
    copy = replace(file, path=_scratch(cleanup))
    with copy.path.open("wb") as target:

        def copied() -> Iterator[bytes]:
            for piece in iter(partial(stream.read, BLOCK_BYTES), b""):
                target.write(piece)
                yield piece

        pieces = unpacked(copied(), file.name)
        head = next(pieces, b"")
        _refuse_foreign(head, file.name)
        deque(pieces if _is_binary(head) else decoded(chain([head], pieces), file.name, file.encoding), maxlen=0)
    return copy


def _is_binary(head: bytes) -> bool:
    return bool(_PARQUET.match(head) or _WORKBOOK.match(head))


def _refuse_foreign(head: bytes, name: str) -> None:
    for signature, problem in _FOREIGN.items():
        if re.match(signature, head):
            raise InputError(f"{name} {problem}")


def _table(file: Stored, description: Description, cleanup: ExitStack) -> FileTable:
    suffix = Path(file.name.lower().removesuffix(".gz")).suffix
    head = _head(file)
    if not head:
        raise InputError(f"{file.name} is empty.")
    _refuse_foreign(head, file.name)
    if _is_binary(head) or suffix == ".parquet":
        file = _unzipped(file, cleanup)
        return Sheet(file, description) if _WORKBOOK.match(head) else Parquet(file, description)
    if suffix in (".xlsx", ".xlsm"):
        raise InputError(f"{file.name} is not an Excel workbook. If it is text, name it .csv.")
    if suffix not in _TEXT_SUFFIXES:
        suffix = _suffix_by_content(file, description) or suffix
    if suffix == ".arff":
        return Arff(file, description)
    if suffix in _JSON_SUFFIXES:
        return JsonLines(file, description)
    kind = Spmf if SPMF.match(head) else Orange if suffix == ".tab" else Delimited
    return kind(file, description, suffix)


def _head(file: Stored) -> bytes:
    """The first bytes, once it is clear that the file is not simply a gzip that expands without end."""
    with reading(unpacked(file.raw(), file.name)) as pieces:
        head = next(pieces, b"")
    deque(unpacked(file.raw(), file.name, while_suspect=True), maxlen=0)
    return head


def _unzipped(file: Stored, cleanup: ExitStack) -> Stored:
    with reading(file.raw()) as pieces:
        if not next(pieces, b"").startswith(GZIP):
            return file
    copy = replace(file, path=_scratch(cleanup))
    with copy.path.open("wb") as target:
        target.writelines(unpacked(file.raw(), file.name))
    return copy


def _suffix_by_content(file: Stored, description: Description) -> str | None:
    with reading(file.blocks(description.skip_rows)) as blocks:
        text = next(blocks, ("",))[0]
    if re.match(r"(?:\s*+%[^\n]*+)*+\s*+@relation\b", text, re.IGNORECASE):
        return ".arff"
    return ".jsonl" if re.match(r'\s*+(\{\s*"|\[\s*("|]|-?\d[^\n]*]\s*\n))', text) else None
