"""Bytes and text from files, pipes and gzip, with the guards against input that never ends."""

import codecs
import gzip
import io
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from miner.errors import InputError, UsageError

BLOCK_BYTES = 1 << 20
MAX_LINE_CHARACTERS = 16_000_000
MAX_BLANK_LINES = 2_000_000  # In a row. A spreadsheet may save a million.
MAX_BLANK_CHARACTERS = 128_000_000
MAX_EXPANSION = 200  # Real data shrinks 3 to 50 times.
FREE_EXPANSION_BYTES = 256_000_000
GZIP = b"\x1f\x8b"


class TextBlock(NamedTuple):
    """Whole lines, each ending in a line feed, and the number of the first."""

    text: str
    line: int


class _Pieces(io.RawIOBase):
    """A file over an iterator of bytes."""

    def __init__(self, pieces: Iterator[bytes]) -> None:
        self._pieces = pieces
        self._piece = io.BytesIO()
        self.consumed = 0

    def read(self, size: int = -1) -> bytes:
        size = min(size, 8192)  # Since Python 3.12 gzip reads so far ahead that `consumed` would hide any expansion.
        if not (data := self._piece.read(size)):
            self._piece = io.BytesIO(next(self._pieces, b""))
            data = self._piece.read(size)
        self.consumed += len(data)
        return data


def unpacked(pieces: Iterator[bytes], name: str, while_suspect: bool = False) -> Iterator[bytes]:
    """The bytes, out of their gzip if they are in one. `while_suspect` stops once they expand as real data does."""
    first = next(pieces, b"")
    if not first.startswith(GZIP):
        yield from [] if while_suspect else chain([first], pieces)
        return
    packed = _Pieces(chain([first], pieces))
    size, line, block = 0, 1, bytearray()
    try:
        with gzip.GzipFile(fileobj=packed, mode="rb") as file:
            while piece := file.read1(BLOCK_BYTES):  # Unlike read, it hands over all that precedes a fault.
                size += len(piece)
                line += piece.count(b"\n")
                suspect = size > MAX_EXPANSION * packed.consumed
                if suspect and size > FREE_EXPANSION_BYTES:
                    raise InputError(
                        f"{name} expands to over {MAX_EXPANSION} times its size, and past "
                        f"{FREE_EXPANSION_BYTES // 10**6} MB. If it is real data, unpack it first."
                    )
                if while_suspect and not suspect and size > 16 * BLOCK_BYTES:
                    return
                block += piece
                if len(block) >= BLOCK_BYTES:
                    yield bytes(block)
                    block.clear()
        yield bytes(block)
    except (EOFError, zlib.error, gzip.BadGzipFile) as error:
        raise InputError(f"{name}, line {line}: the gzip is truncated or damaged ({error}). Copy it again.") from None


def decoded(pieces: Iterable[bytes], name: str, encoding: str | None) -> Iterator[TextBlock]:
    """Blocks of whole lines, whatever their line ends."""
    decoder = _decoder(encoding or "utf-8")
    line, rest, started = 1, "", False
    blank_lines = blank_characters = 0
    try:
        for piece in chain(filter(None, pieces), [b""]):
            text = rest + decoder.decode(piece, final=not piece)
            if text and not started:
                text, started = text.removeprefix("\ufeff"), True
            if not piece and text and not text.endswith("\n"):
                text += "\n"
            if len(text) > MAX_LINE_CHARACTERS and "\n" not in text[: MAX_LINE_CHARACTERS + 1]:
                raise InputError(
                    f"{name}, line {line}: the line is longer than {MAX_LINE_CHARACTERS:,} characters. "
                    "Check that the file is text, with a line for each row."
                )
            end = text.rfind("\n") + 1
            text, rest = text[:end], text[end:]
            if not text:
                continue
            lines = text.count("\n")
            blank = not text.lstrip(' \t\n,;|"')
            blank_lines, blank_characters = (blank_lines + lines, blank_characters + end) if blank else (0, 0)
            if blank_lines > MAX_BLANK_LINES or blank_characters > MAX_BLANK_CHARACTERS:
                raise InputError(
                    f"{name}, line {line + lines - blank_lines}: {blank_lines:,} blank lines or more follow. "
                    "Remove them."
                )
            yield TextBlock(text, line)
            line += lines
    except UnicodeError as error:
        raise _undecodable(error, name, line, encoding) from None


def _decoder(encoding: str) -> io.IncrementalNewlineDecoder:
    try:
        io.TextIOWrapper(io.BytesIO(), encoding)  # Unlike the codec registry, it refuses the likes of "zip".
    except (LookupError, ValueError):
        raise UsageError(f"--encoding {encoding!r} is not known. Try utf-8, cp1252, utf-16 or gbk.") from None
    return io.IncrementalNewlineDecoder(codecs.getincrementaldecoder(encoding)(), translate=True)


def _undecodable(error: UnicodeError, name: str, line: int, encoding: str | None) -> InputError:
    if isinstance(error, UnicodeDecodeError):
        line += len((error.object[: error.start] + b".").splitlines()) - 1
    return InputError(
        f"{name}, line {line}: the text is not {encoding or 'UTF-8'}. "
        "Name its encoding with --encoding, such as cp1252, utf-16 or gbk."
    )


@dataclass(frozen=True)
class Stored:
    """A file on disk, which can be read any number of times."""

    path: Path
    name: str
    encoding: str | None

    def raw(self) -> Iterator[bytes]:
        try:
            with self.path.open("rb") as file:
                yield from iter(partial(file.read, BLOCK_BYTES), b"")
        except OSError as error:
            raise InputError(f"Cannot read {self.name}: {error.strerror}.") from None

    def blocks(self, skip: int = 0) -> Iterator[TextBlock]:
        """The text after the first `skip` lines."""
        for text, line in decoded(unpacked(self.raw(), self.name), self.name, self.encoding):
            if line > skip:
                yield TextBlock(text, line)
            elif text.count("\n") > skip - line + 1:
                yield TextBlock(text.split("\n", skip - line + 1)[-1], skip + 1)

    def lines(self, skip: int = 0) -> Iterator[tuple[int, str]]:
        for text, line in self.blocks(skip):
            yield from enumerate(text[:-1].split("\n"), line)
