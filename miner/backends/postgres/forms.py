"""For each Postgres type that SQL can read in place: its one text form."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

import psycopg

from miner.backends.executor import ColumnForm, NotInPlace


def _text(template: str, **more: Any) -> ColumnForm:
    return ColumnForm(f"""NULLIF({template} COLLATE "C", '')""", text="{0}", **more)


def _number(value: str, exact: str | None = None) -> ColumnForm:
    text = f"replace(NULLIF(CAST(trim_scale({value}) AS text), 'NaN'), 'Infinity', 'inf')"
    return _text(text, amount=f"CAST(NULLIF({exact or value}, 'NaN') * 10000 AS bigint)")


def _time(value: str) -> ColumnForm:
    finite = f"""replace(to_char({value}, 'YYYY-MM-DD"T"HH24:MI:SS.US"Z"'), '.000000', '')"""
    return _text(f"coalesce({finite}, CAST({{0}} AS text))", moment=_MOMENT)


_MOMENT = "CASE WHEN isfinite({0}) THEN CAST(extract(epoch FROM {0}) * 1000000 AS bigint) END"
_SHORTEST = "CAST(CAST({0} AS text) AS numeric)"
_CAST = _text("CAST({0} AS text)")
_FORMS = {
    **dict.fromkeys(
        ("int2", "int4", "int8"), ColumnForm("{0}", is_integer=True, amount="(CAST({0} AS bigint) * 10000)")
    ),
    **dict.fromkeys(("text", "varchar", "bpchar", "name", "bool", "uuid"), _CAST),
    "float4": _number(_SHORTEST),
    "float8": _number(_SHORTEST, "CAST({0} AS numeric)"),  # That cast keeps 15 digits.
    "numeric": _number("{0}"),
    "date": replace(_CAST, moment=_MOMENT),
    "timestamp": _time("{0}"),
    "timestamptz": _time("{0} AT TIME ZONE 'UTC'"),
    "bytea": _text("encode({0}, 'hex')", look_ups=("decode({0}, 'hex')",)),
    # Only as a cell that holds a list: Python spells JSON in its own way.
    **dict.fromkeys(("json", "jsonb"), replace(_CAST, lists_only=True)),
}
_TYPES = """
    SELECT t.oid, format_type(t.oid, -1), t.typcategory = 'A', e.typtype = 'e',
        CASE WHEN e.typnamespace = 'pg_catalog'::regnamespace THEN e.typname END
    FROM pg_type t JOIN pg_type e ON e.oid = CASE WHEN t.typcategory = 'A' THEN t.typelem ELSE t.oid END
    WHERE t.oid = ANY(%s::oid[])"""


def forms_of(driver: psycopg.Connection[Any], columns: Mapping[str, int]) -> Callable[[str], ColumnForm]:
    """`columns` gives each column's type, by oid."""
    types = {oid: facts for oid, *facts in driver.execute(_TYPES, [sorted(set(columns.values()))])}

    def form(column: str) -> ColumnForm:
        type_name, is_array, is_enum, name = types[columns[column]]
        found = _CAST if is_enum else _FORMS.get(name)
        if found is None or (is_array and found.lists_only):
            raise NotInPlace(
                f"Column {column!r} holds {type_name}, which SQL cannot spell. Cast it to text in a --query."
            )
        cast = f"CAST({{0}} AS {type_name.replace('{', '{{').replace('}', '}}')})"
        look_up = cast.replace("{0}", '{0} COLLATE "default"', 1)  # That yields to the column's own collation.
        if is_array:
            return ColumnForm("{0}", element=found, type_name=type_name)
        return replace(
            found, type_name=type_name, look_ups=found.look_ups or (look_up,), position=("CAST({0} AS text)", cast)
        )

    return form
