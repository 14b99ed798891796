"""For each Spark type that can be an item or a key: how it is compared there, and spelled here."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from decimal import Decimal
from typing import Any

import sqlalchemy as sa

from miner.backends.expressions import Named
from miner.backends.spark.dialect import Expression, constant
from miner.errors import InputError
from miner.text.values import text_of


@dataclass(frozen=True)
class Form:
    plain: Callable[[Expression], Expression]  # A BIGINT or STRING, equal where the texts are; NULL for no value.
    native: Callable[[Any], Any] = lambda value: value

    def text(self, plain: Any) -> str:
        return "" if plain is None else text_of(self.native(plain))


def _string(value: Expression) -> Expression:
    return sa.cast(value, Named("STRING"))


def _bytewise(value: Expression) -> Expression:
    """The way through BINARY sheds a collation."""
    return sa.func.nullif(_string(sa.cast(value, Named("BINARY"))), sa.literal_column("''"))


def _double(value: Expression) -> Expression:
    """Adding zero turns −0 into 0."""
    return _string(sa.func.nanvl(value, sa.null()) + constant(0))


_FORMS = {
    **dict.fromkeys(("tinyint", "smallint", "int", "bigint"), Form(lambda value: sa.cast(value, Named("BIGINT")))),
    **dict.fromkeys(("string", "varchar"), Form(_bytewise)),
    **dict.fromkeys(("boolean", "date", "void"), Form(_string)),
    "double": Form(_double, float),
    "decimal": Form(_string, Decimal),
    "timestamp": Form(
        sa.func.unix_micros, lambda micros: datetime(1970, 1, 1, tzinfo=UTC) + timedelta(microseconds=micros)
    ),
    "timestamp_ntz": Form(_string, datetime.fromisoformat),
}


def family(kind: str) -> str:
    """decimal for decimal(9,2), and array for array<int>."""
    return kind.replace("<", " ").replace("(", " ").split()[0]


def form_of(column: str, kind: str) -> Form:
    if family(kind) not in _FORMS:
        way_out = "Name it with --items" if family(kind) == "array" else "Cast it to STRING in a --query"
        raise InputError(f"Column {column!r} holds {kind}, which a Spark dataset cannot read as one value. {way_out}.")
    return _FORMS[family(kind)]
