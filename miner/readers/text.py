"""Cleaning and checking the text of cells and of column names."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from miner.errors import InputError, suggest
from miner.text.limits import MAX_TEXT_BYTES

_BOOLEANS = {"TRUE": "true", "True": "true", "FALSE": "false", "False": "false"}
_WHOLE = re.compile(r"(?:-(?=0\.))?(-?(?:0|[1-9][0-9]*))\.0+")
_PADDING = re.compile(r"^[\s\ufeff\u200b]+|(?<![\s\ufeff\u200b])[\s\ufeff\u200b]+\Z")


def clean(cell: str) -> str:
    """A cell of a file, without the differences that come from how the file was saved."""
    cell = cell.strip()
    if not cell.isascii():
        cell = unicodedata.normalize("NFC", _PADDING.sub("", cell))
    if ".0" in cell and (whole := _WHOLE.fullmatch(cell)):
        return whole[1]
    return _BOOLEANS.get(cell, cell)


def clean_all(cells: list[str]) -> list[str]:
    """`clean` for many cells, at C speed when they are plain."""
    joined = "".join(cells)
    if joined.isascii() and ".0" not in joined:
        stripped = list(map(str.strip, cells))
        if _BOOLEANS.keys().isdisjoint(stripped):
            return stripped
    return list(map(clean, cells))


def shown(text: str) -> str:
    """A value as a message quotes it: short, with control characters escaped."""
    return repr(text if len(text) <= 60 else text[:60] + "…")


def check_texts(texts: Sequence[str], what: str) -> None:
    """Refuses an item, key or label that not every store can hold."""
    joined = "".join(texts)
    if joined.isascii() and "\0" not in joined and max(map(len, texts), default=0) <= MAX_TEXT_BYTES:
        return
    for text in texts:
        if "\0" in text:
            raise InputError(f"the {what} {shown(text)} holds a NUL character. Remove it, or check --encoding.")
        try:
            size = len(text.encode())
        except UnicodeEncodeError:
            raise InputError(f"the {what} {shown(text)} holds half of a surrogate pair. Correct it.") from None
        if size > MAX_TEXT_BYTES:
            raise InputError(
                f"the {what} {shown(text)} has {size:,} bytes, and the limit is {MAX_TEXT_BYTES:,}. "
                "Shorten it, or check how the columns and items are told apart."
            )


def loosely(name: str) -> str:
    """The form in which two spellings of a column's name are equal."""
    return clean(name).casefold()


def is_expression(name: str, columns: Iterable[str]) -> bool:
    """Whether a --basket or --time is to be worked out. Its text then serves as the name of its result."""
    return ("(" in name or "||" in name) and loosely(name) not in map(loosely, columns)


def require_column(name: str, columns: Sequence[str], where: str) -> None:
    """For a column that the source had when it was attached."""
    if name not in columns:
        raise InputError(
            f"{where} no longer has the column {name!r}; it has {', '.join(columns)}. "
            "Rename it back, or attach the dataset again with the new name."
        )


def find_column(name: str, columns: Sequence[str], where: str) -> str:
    """The column that `name` means: itself, or the only one that differs just in case or padding."""
    if name in columns:
        return name
    matches = list(dict.fromkeys(column for column in columns if loosely(column) == loosely(name)))
    if len(matches) > 1:
        raise InputError(f"In {where}, {name!r} could be {' or '.join(map(repr, matches))}. Spell it exactly.")
    if not matches:
        raise InputError(f"{where} has no column {name!r}. {suggest(name, (column[:100] for column in columns))}")
    return matches[0]
