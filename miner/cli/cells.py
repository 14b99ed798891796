"""Values as the text of CSV and JSON, a column at a time. Most values in a column come again, and are spelt once."""

import json
import math
import os
import re
from collections.abc import Callable, Sequence
from dataclasses import is_dataclass
from datetime import datetime
from decimal import Decimal
from functools import lru_cache
from types import NoneType
from typing import Any

from miner.cli.terminal import harmless, json_safe
from miner.listing import Column

_DIGITS = os.urandom(16).hex()  # A mark that no text of the user's holds.
_NEEDS_QUOTES = re.compile('[,"\r\n]')
_REMEMBERED = 2**16


class Speller:
    """Writes the values of a column, each after `before`."""

    def __init__(self, spell: Callable[[Any], str]) -> None:
        self._spell, self._remembered = spell, lru_cache(_REMEMBERED)(spell)

    def __call__(self, column: Column, before: str) -> Sequence[str]:
        if not isinstance(column, Sequence):
            return self._numbers(column, before)
        kinds = set(map(type, column))
        if kinds == {NoneType}:
            return [before + self._spell(None)] * len(column)
        if kinds == {str} and "".join(column).replace("_", "").isalnum():  # No format quotes or escapes these.
            start, _, end = (before + self._spell("word")).rpartition("word")
            return [f"{start}{text}{end}" for text in column] if start or end else column
        kinds.discard(NoneType)
        if kinds == {float}:
            return self._numbers(column, before)
        # Equal values of other types may be spelt apart, as 1.0 and 1.00 are, and some cannot be hashed.
        is_plain = kinds in ({str}, {int}) or (kinds == {tuple} and _holds_texts(column))
        texts = map(self._remembered if is_plain else self._spell, column)
        return list(map(before.__add__, texts) if before else texts)

    def _numbers(self, column: Column, before: str) -> list[str]:
        import numpy as np

        values = np.array(column, float) if isinstance(column, Sequence) else np.ascontiguousarray(column)
        bits, places = np.unique(values.view(f"i{values.itemsize}"), return_inverse=True)  # So that -0.0 is not 0.0.
        distinct = bits.view(values.dtype)
        texts = np.array(list(map(repr, distinct.tolist())), object)
        for place in np.flatnonzero(~np.isfinite(distinct)).tolist():
            texts[place] = self._spell(None if np.isnan(distinct[place]) else distinct.item(place))
        return (before + texts if before else texts)[places].tolist()  # type: ignore[no-any-return]


def _holds_texts(column: Sequence[Any]) -> bool:
    return all(type(one) is str for one in next(filter(None, column), ()))


def csv_cell(value: Any, *, raw: bool, to_terminal: bool) -> str:
    if value is None or type(value) in (int, float, Decimal):
        return "" if value is None else str(value)
    text = value if type(value) is str else str(value).lower() if isinstance(value, bool) else as_text(value)
    if not raw and (text.lstrip().startswith(("=", "+", "-", "@")) or text.startswith(("\t", "\r"))):
        text = f"'{text}"
    text = harmless(text) if to_terminal else text
    return '"' + text.replace('"', '""') + '"' if _NEEDS_QUOTES.search(text) else text


def json_cell(value: Any) -> str:
    return "null" if isinstance(value, float) and not math.isfinite(value) else _json(value)


def as_text(value: Any) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, tuple) and all(isinstance(one, str) for one in value):
        return ", ".join(value)
    if isinstance(value, dict | list | tuple) or is_dataclass(value):
        return _json(value)
    return "" if value is None else str(_plain(value)).removeprefix(_DIGITS)


def _plain(value: Any) -> Any:
    if is_dataclass(value):
        return vars(value)
    if isinstance(value, datetime):
        return value.isoformat().replace("+00:00", "Z")
    if isinstance(value, Decimal):
        return _number(value) if value.is_finite() else None
    return value.hex() if isinstance(value, bytes) else str(value)


def _number(value: Decimal) -> int | float | str:
    """The json module writes no decimal, so one that a float would round goes through it as a marked text."""
    if value == int(value):
        return int(value)
    return float(value) if Decimal(repr(float(value))) == value else f"{_DIGITS}{value:f}"


def _json(value: Any) -> str:
    if isinstance(value, dict):
        value = {k: None if isinstance(v, float) and not math.isfinite(v) else v for k, v in value.items()}
    text = _ENCODER.encode(value)
    return json_safe(re.sub(f'"{_DIGITS}([^"]*)"', r"\1", text) if _DIGITS in text else text)


_ENCODER = json.JSONEncoder(ensure_ascii=False, default=_plain)
