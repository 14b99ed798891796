"""Users' text stays text in a terminal."""

import codecs
import io
import re
import shutil
import sys
from collections.abc import Iterable, Sequence

# Control characters, and those that reorder or break a line.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_IN_ASCII = str.maketrans({"⇒": "=>", "→": "->", "−": "-", "–": "-", "×": "x", "…": "..."})


def _in_ascii(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    text = error.object[error.start : error.end].translate(_IN_ASCII)
    return text.encode("ascii", "backslashreplace").decode(), error.end


codecs.register_error("miner.ascii", _in_ascii)


def allow_any_text() -> None:
    """What the output's encoding lacks is spelt in ASCII. Windows gives a file or a pipe its old code page."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="miner.ascii")


def _as_printed(text: str) -> str:
    encoding = sys.stdout.encoding or "utf-8"
    return harmless(text).encode(encoding, "miner.ascii").decode(encoding)


def harmless(text: str, *, lines: bool = False) -> str:
    """With control characters spelt out, so that none reaches the terminal."""
    return _UNSAFE.sub(lambda match: match[0] if lines and match[0] == "\n" else ascii(match[0])[1:-1], text)


def json_safe(text: str) -> str:
    """JSON with the same meaning, and with the control characters that its own rules let through escaped."""
    return _UNSAFE.sub(lambda match: f"\\u{ord(match[0]):04x}", text)


def status(text: str = "") -> None:
    """Replaces the line of progress, if stderr is a terminal. The cursor goes back to its start."""
    if sys.stderr.isatty():
        print(f"\x1b[K{text}\r", end="", file=sys.stderr, flush=True)


def say(text: str = "") -> None:
    status()
    print(harmless(text))


def print_table(headers: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """A header that starts with > is of numbers, and with = of ids. Other text wraps, and nothing is cut."""
    from rich import box
    from rich.cells import cell_len
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    status()
    cells = [[_as_printed(cell) for cell in row] for row in rows]
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    least = 0
    for number, header in enumerate(headers):
        is_fixed = header.startswith((">", "="))
        title = _as_printed(header[is_fixed:])
        widest = max(map(cell_len, [title, *(row[number] for row in cells)]))
        least += (widest if is_fixed else min(widest, 12)) + 2
        table.add_column(
            Text(title), justify="right" if header[:1] == ">" else "left", no_wrap=is_fixed, overflow="fold"
        )
    for row in cells:
        table.add_row(*map(Text, row))
    width = max(least, shutil.get_terminal_size().columns) if sys.stdout.isatty() else 10_000
    Console(width=width, highlight=False).print(table)
