"""Records as CSV, JSON and JSON Lines, or as a table."""

import csv
import json
import math
import os
import re
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import fields, is_dataclass
from datetime import datetime
from decimal import Decimal
from itertools import chain, islice
from typing import Any, Literal, TypeVar

from miner.cli.terminal import harmless, json_safe, print_table, say, status
from miner.listing import Listing
from miner.options.declaring import choice
from miner.records import Measures, RuleChange, RuleComparison
from miner.text.phrases import counted

T = TypeVar("T")
Columns = Mapping[str, Callable[[T], str]]  # Headers as `print_table` takes them.

TABLE_ROWS = 20
_DIGITS = os.urandom(16).hex()  # A mark that no text of the user's holds.
_NESTED_MEASURES = {
    tuple(field.name for field in fields(kind)): names
    for kind, names in [(RuleChange, ("old", "new", "other")), (RuleComparison, ("left", "right"))]
}


def print_records(records: Iterable[T], columns: Columns[T]) -> None:
    print_table(list(columns), ([cell(record) for cell in columns.values()] for record in records))


def first_page(records: Listing[T]) -> Listing[T]:
    return Listing(records.columns, min(len(records), TABLE_ROWS), records.__getitem__, len(records), records.later)


def in_customers(columns: Columns[T], later: str | None) -> Columns[T]:
    """The headers for later orders, if these are such."""
    headers = {">baskets": ">customers", "rule": f"rule (⇒ later: {later})"} if later else {}
    return {headers.get(header, header): cell for header, cell in columns.items()}


class Printer:
    def __init__(self, options: dict[str, Any]) -> None:
        """Takes its own options out, and checks them before any work is done."""
        self.format = choice("--format", options.pop("format"), Literal["table", "csv", "json", "jsonl"])
        self._raw = options.pop("raw")
        self._to_terminal = sys.stdout.isatty()

    @property
    def is_table(self) -> bool:
        return self.format == "table"

    def limit(self, given: int | None) -> int | None:
        return TABLE_ROWS if given is None and self.is_table else given

    def listing(self, records: Listing[T], columns: Columns[T], noun: str, more: str = "--limit N shows more") -> None:
        if not self.is_table:
            self.export(records)
            return
        if records:
            print_records(records, in_customers(columns, records.later))
        if len(records) < records.total:
            say(f"{len(records):,} of {counted(records.total, noun)}. {more}, and --format csv or json gives all.")
        else:
            say(f"{counted(records.total, noun)}.")

    def export(self, records: Listing[Any]) -> None:
        rows = (record if isinstance(record, Mapping) else vars(record) for record in records)
        columns: Sequence[str] = records.columns
        if self.format == "csv" and (nested := _NESTED_MEASURES.get(tuple(columns))):
            columns = list(_flattened(dict.fromkeys(columns), nested))
            rows = (_flattened(row, nested) for row in rows)
        self.write(columns, iter(lambda: self.cells(columns, islice(rows, 1000)), []))

    def one(self, record: Any) -> None:
        self.export(Listing.of(type(record), [record]))

    @property
    def comma(self) -> str:
        return "," if self.format == "csv" else ", "

    def cells(self, columns: Sequence[str], rows: Iterable[Mapping[str, Any]]) -> list[str]:
        """These columns of each row, as they stand inside its line."""
        if self.format != "csv":
            return [_json({name: row[name] for name in columns})[1:-1] for row in rows]
        lines = _Lines()
        csv.writer(lines).writerows([self._cell(row[name]) for name in columns] for row in rows)
        return lines

    def write(self, columns: Sequence[str], batches: Iterable[list[str]]) -> None:
        """Batches of rows, none of them empty, as `cells` gives them."""
        status()
        if hasattr(sys.stdout, "reconfigure"):
            sys.stdout.reconfigure(encoding="utf-8", newline="")
        if self.format == "csv":
            header = self.cells(columns, [{name: name for name in columns}])
            sys.stdout.writelines("\n".join(rows) + "\n" for rows in chain([header], batches))
        elif self.format == "jsonl":
            sys.stdout.writelines("{" + "}\n{".join(rows) + "}\n" for rows in batches)
        else:
            before = "["
            for rows in batches:
                sys.stdout.write(before + "\n{" + "},\n{".join(rows) + "}")
                before = ","
            sys.stdout.write("[]\n" if before == "[" else "\n]\n")

    def _cell(self, value: Any) -> Any:
        if value is None or type(value) in (int, float, Decimal):
            return value
        text = value if type(value) is str else str(value).lower() if isinstance(value, bool) else as_text(value)
        if not self._raw and (text.lstrip().startswith(("=", "+", "-", "@")) or text.startswith(("\t", "\r"))):
            text = f"'{text}"
        return harmless(text) if self._to_terminal else text


class _Lines(list[str]):
    """The csv module quotes a carriage return only if its rows end with one, so we end them ourselves."""

    def write(self, row: str) -> None:
        self.append(row.removesuffix("\r\n"))


def _flattened(row: Mapping[str, Any], nested: Sequence[str]) -> dict[str, Any]:
    flat: dict[str, Any] = {}
    for name, value in row.items():
        if name in nested:
            flat |= {f"{name}_{part.name}": getattr(value, part.name, None) for part in fields(Measures)}
        else:
            flat[name] = value
    return flat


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
    text = json.dumps(value, ensure_ascii=False, default=_plain)
    return json_safe(re.sub(f'"{_DIGITS}([^"]*)"', r"\1", text) if _DIGITS in text else text)
