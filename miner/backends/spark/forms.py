"""For each Spark type that can be an item or a key: how it is compared there, and spelled here.

Stored checksums depend on the plain values.
"""

from dataclasses import replace
from datetime import UTC, datetime, timedelta
from decimal import Decimal
from typing import Any

from miner.backends.executor import ColumnForm, NotInPlace

_STRING = "CAST({0} AS STRING)"


def _form(plain: str, **more: Any) -> ColumnForm:
    return ColumnForm(plain, text=_STRING, **more)


def _instant(microseconds: int) -> datetime:
    return datetime(1970, 1, 1, tzinfo=UTC) + timedelta(microseconds=microseconds)


_FORMS = {
    **dict.fromkeys(("tinyint", "smallint", "int", "bigint"), _form("CAST({0} AS BIGINT)", is_integer=True)),
    # The way through BINARY sheds a collation.
    **dict.fromkeys(("string", "varchar"), _form("nullif(CAST(CAST({0} AS BINARY) AS STRING), '')")),
    **dict.fromkeys(("boolean", "date", "void"), _form(_STRING)),
    "double": _form("CAST(nanvl({0}, NULL) + 0 AS STRING)", native=float),  # Adding zero turns −0 into 0.
    "decimal": _form(_STRING, native=Decimal),
    "timestamp": _form("unix_micros({0})", is_integer=True, native=_instant),
    "timestamp_ntz": _form(_STRING, native=datetime.fromisoformat),
}
_MICROSECONDS = ("CAST(unix_micros({0}) AS STRING)", "timestamp_micros(CAST({0} AS BIGINT))")  # In any time zone.


def form_of(column: str, kind: str) -> ColumnForm:
    family = kind.replace("<", " ").replace("(", " ").split()[0]  # decimal for decimal(9,2)
    if kind.startswith("array<array"):
        raise NotInPlace(
            f"Column {column!r} holds {kind}, and Spark needs a flat array. Make one in a --query, with flatten()."
        )
    if family == "array":
        return ColumnForm("{0}", element=form_of(column, kind.removeprefix("array<").removesuffix(">")), type_name=kind)
    if family not in _FORMS:
        raise NotInPlace(
            f"Column {column!r} holds {kind}, which a Spark dataset cannot read as one value. "
            "Cast it to STRING in a --query."
        )
    position = _MICROSECONDS if kind == "timestamp" else (_STRING, f"CAST({{0}} AS {kind})")
    return replace(_FORMS[family], type_name=kind, position=position)
