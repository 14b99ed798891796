"""The one text form of a value, whichever file or engine it came from."""

import json
import re
import unicodedata
from collections.abc import Sequence
from datetime import UTC, date, datetime, time
from decimal import Decimal
from typing import Any

import numpy as np

from miner.errors import InputError, suggest
from miner.limits import MAX_TEXT_BYTES
from miner.sources.moments import moment_of

__all__ = ["check_texts", "clean", "clean_all", "find_column", "loosely", "moment_of", "shown", "text_of"]

_BOOLEANS = {"TRUE": "true", "True": "true", "FALSE": "false", "False": "false"}
_WHOLE = re.compile(r"(?:-(?=0\.))?(-?(?:0|[1-9][0-9]*))\.0+")
_PADDING = re.compile(r"^[\s\ufeff\u200b]+|(?<![\s\ufeff\u200b])[\s\ufeff\u200b]+\Z")


def text_of(value: Any) -> str:
    """The text of a native value. A missing value is the empty text."""
    if isinstance(value, str):
        return str.__str__(value)  # Plain text, even from an enum or NumPy.
    if value is None:
        return ""
    if type(value) is int:
        return str(value)
    if type(value) is float and 1e-4 <= abs(value) < 1e16:  # The range in which repr has no exponent.
        return repr(value).removesuffix(".0")
    if isinstance(value, bool | np.bool_):
        return "true" if value else "false"
    if isinstance(value, np.datetime64 | np.timedelta64):
        unit = "datetime64[us]" if isinstance(value, np.datetime64) else "timedelta64[us]"
        return text_of((value if np.datetime_data(value.dtype)[0] == "D" else value.astype(unit)).item())
    if isinstance(value, int | np.integer):
        return str(int(value))
    if isinstance(value, float | np.floating | Decimal):
        return _decimal_text(Decimal(str(value)))
    if type(value).__name__ in ("NaTType", "NAType"):  # Known by name, so that pandas need not be imported.
        return ""
    if isinstance(value, datetime):
        return _utc_text(value)
    if isinstance(value, date | time):
        return value.isoformat()
    if isinstance(value, bytes | bytearray | memoryview):
        return value.hex()
    if isinstance(value, list | tuple | dict | np.ndarray):
        value = value.tolist() if isinstance(value, np.ndarray) else value
        try:
            return json.dumps(value, ensure_ascii=False, default=text_of, skipkeys=True)
        except (RecursionError, ValueError):
            raise InputError("A value is nested too deeply to be read. Give text or numbers.") from None
    return str(value)


def _decimal_text(number: Decimal) -> str:
    if number.is_nan():
        return ""
    if number.is_infinite():
        return "inf" if number > 0 else "-inf"
    if not number:
        return "0"
    text = format(number, "f")
    return text.rstrip("0").rstrip(".") if "." in text else text


def _utc_text(moment: datetime) -> str:
    try:
        utc = moment if moment.utcoffset() is None else moment.astimezone(UTC)
    except OverflowError:  # The first or last hours of the calendar have no UTC form.
        return moment.isoformat()
    return datetime.combine(utc.date(), utc.time()).isoformat() + "Z"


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


def shown(text: str, width: int = 60) -> str:
    """A value as a message quotes it: short, with control characters escaped."""
    return repr(text if len(text) <= width else text[:width] + "…")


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
                "Shorten it, or check the columns and --delimiter."
            )


def loosely(name: str) -> str:
    """The form in which two spellings of a column's name are equal."""
    return clean(name).casefold()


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
