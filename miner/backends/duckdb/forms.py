"""For each DuckDB type that SQL can read in place: its one text form."""

from dataclasses import replace
from typing import Any

from miner.backends.executor import ColumnForm, NotInPlace


def _text(template: str, **more: Any) -> ColumnForm:
    return ColumnForm(f"NULLIF({template}, '')", text="{0}", **more)


def _time(value: str) -> ColumnForm:
    return _text(f"replace(strftime({value}, '%Y-%m-%dT%H:%M:%S.%fZ'), '.000000', '')", moment=_MOMENT)


def _amount(exact: str) -> str:
    return f"CAST(CAST({exact} AS DECIMAL(38,4)) * 10000 AS BIGINT)"


_MOMENT = "epoch_us({0})"
_CAST = _text("CAST({0} AS VARCHAR)")
_WHOLE = ("TINYINT", "SMALLINT", "INTEGER", "BIGINT", "UTINYINT", "USMALLINT", "UINTEGER")
# Adding zero turns −0 into 0. Python writes out what has an exponent.
_FLOAT = _text(r"NULLIF(regexp_replace(CAST({0} + 0 AS VARCHAR), '\.0$|^-(nan)', '\1'), 'nan')", native=float)
_DIGITS = r"regexp_replace(CAST({0} AS VARCHAR), '^(-?)\.', '\10.')"  # A DECIMAL(3,3) is cast to .500.
_FORMS = {
    **dict.fromkeys(_WHOLE, ColumnForm("{0}", is_integer=True, amount=_amount("{0}"))),
    **dict.fromkeys(("UBIGINT", "HUGEINT", "UHUGEINT", "BOOLEAN", "UUID", "ENUM", '"NULL"'), _CAST),
    **dict.fromkeys(("TIMESTAMP", "TIMESTAMP_S", "TIMESTAMP_MS", "TIMESTAMP_NS"), _time("CAST({0} AS TIMESTAMP)")),
    "TIMESTAMP WITH TIME ZONE": _time("make_timestamp(epoch_us({0}))"),
    "VARCHAR": _text('{0} COLLATE "binary"'),
    "DATE": replace(_CAST, moment=_MOMENT),
    "DECIMAL": _text(rf"regexp_replace({_DIGITS}, '\.0+$|(\.\d*[1-9])0+$', '\1')", amount=_amount("{0}")),
    "FLOAT": replace(_FLOAT, amount=_amount("CASE WHEN NOT isnan({0}) THEN CAST({0} AS VARCHAR) END")),
    "DOUBLE": replace(_FLOAT, amount=_amount("CASE WHEN NOT isnan({0}) THEN format('{{:.15g}}', {0}) END")),
    "BLOB": _text("lower(hex({0}))"),
    "JSON": replace(_CAST, lists_only=True),
}


def form_of(column: str, type_name: str) -> ColumnForm:
    element, bracket, size = type_name.rpartition("[")
    is_array = bool(bracket) and type_name.endswith("]") and (size == "]" or size[:-1].isdigit())
    name = element if is_array else type_name
    form = None if name.endswith("]") else _FORMS.get(name.partition("(")[0])
    if form is None or (is_array and form.lists_only):
        raise NotInPlace(f"Column {column!r} holds {type_name}, which SQL cannot spell. Cast it to text in a --query.")
    if is_array:
        return ColumnForm("{0}", element=form, type_name=type_name)
    cast = f"CAST({{0}} AS {type_name.replace('{', '{{').replace('}', '}}')})"
    return replace(form, type_name=type_name, position=("CAST({0} AS VARCHAR)", cast))
