"""How SQL reads a column on SQLite, where any value may be of any type, and the functions that SQLite lacks."""

import hashlib
import sqlite3
from contextlib import suppress
from typing import Any

import numpy as np

from miner.backends.executor import ColumnForm
from miner.backends.meanings import MEANINGS
from miner.text.values import text_of

_TEXT = "CASE WHEN typeof({0}) IN ('integer', 'text') THEN CAST({0} AS TEXT) ELSE miner_text({0}) END"
_LISTED = "+{0} COLLATE BINARY"  # The + sheds the column's affinity, which would keep a join from using an index.
# 1, '1' and 1.0 are one key.
_TWINS = ("{0}", "miner_number({0})", "miner_bytes({0})")


def form_of(kind: str | None, *, has_affinity: bool) -> ColumnForm:
    """Only a table's own types hold for all its values: a view may be a UNION."""
    if kind in MEANINGS:
        look_ups = (*_TWINS, "({0} = 'true')") if kind == "boolean" else ()  # A moment has too many spellings.
        plain = f"NULLIF(miner_meant('{kind}', {{0}}), '')"
        return ColumnForm(plain, native=MEANINGS[kind], text="{0}", look_ups=look_ups, listed=_LISTED)
    if kind == "plain" and has_affinity:  # Grouping by the bare column can follow its index.
        present = "({0} COLLATE BINARY <> '')"
        return ColumnForm(
            "{0} COLLATE BINARY", is_bare=True, text=_TEXT, look_ups=_TWINS, listed=_LISTED, present=present
        )
    return ColumnForm(f"NULLIF({_TEXT} COLLATE BINARY, '')", text="{0}", look_ups=_TWINS, listed=_LISTED)


def register(driver: sqlite3.Connection) -> None:
    for name, arguments, function in (
        ("meant", 2, _meant),
        ("number", 1, _number),
        ("bytes", 1, _bytes),
        ("set", 1, _set),
        ("bitmap", 2, _bitmap),
        ("digest", 1, _digest),
    ):
        driver.create_function(f"miner_{name}", arguments, function, deterministic=True)


def _meant(kind: str, value: Any) -> str:
    return text_of(MEANINGS[kind](value))


def _number(text: str) -> int | float | None:
    with suppress(ValueError):
        if -(2**63) <= (whole := int(text)) < 2**63:
            return whole
    with suppress(ValueError):
        return float(text)
    return None


def _bytes(text: str) -> bytes | None:
    with suppress(ValueError):
        return bytes.fromhex(text)
    return None


def _set(numbers: str | None) -> str:
    """Aggregates cannot sort before SQLite 3.44. The order is that of the digits."""
    return f"[{','.join(sorted(set(numbers.split(','))))}]" if numbers else "[]"


def _bitmap(places: str, width: int) -> bytes:
    bits = np.zeros(width, dtype=bool)
    bits[np.fromstring(places, np.int32, sep=",")] = True
    return np.packbits(bits).tobytes()


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]
