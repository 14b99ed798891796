"""Records as CSV, JSON and JSON Lines, or as a table."""

import csv
import json
import math
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import fields, is_dataclass
from datetime import datetime
from decimal import Decimal
from typing import Any, Literal, TypeVar

from miner.cli.terminal import harmless, json_safe, print_table, say, status
from miner.listing import Listing
from miner.options.declaring import choice
from miner.records import Measures, RuleChange, RuleComparison
from miner.text.phrases import counted

T = TypeVar("T")
Columns = Mapping[str, Callable[[T], str]]  # Headers as `print_table` takes them.

TABLE_ROWS = 20
_NESTED_MEASURES = {
    tuple(field.name for field in fields(kind)): names
    for kind, names in [(RuleChange, ("old", "new")), (RuleComparison, ("left", "right"))]
}


def print_records(records: Iterable[T], columns: Columns[T]) -> None:
    print_table(list(columns), ([cell(record) for cell in columns.values()] for record in records))


class Printer:
    def __init__(self, options: dict[str, Any]) -> None:
        """Takes its own options out, and checks them before any work is done."""
        self.format = choice("--format", options.pop("format"), Literal["table", "csv", "json", "jsonl"])
        self._raw = options.pop("raw")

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
            print_records(records, columns)
        if len(records) < records.total:
            say(f"{len(records):,} of {counted(records.total, noun)}. {more}, and --format csv or json gives all.")
        else:
            say(f"{counted(records.total, noun)}.")

    def export(self, records: Listing[Any]) -> None:
        status()
        if hasattr(sys.stdout, "reconfigure"):
            sys.stdout.reconfigure(encoding="utf-8", newline="")
        rows = (record if isinstance(record, Mapping) else vars(record) for record in records)
        if self.format == "csv":
            self._csv(records.columns, rows)
        elif self.format == "jsonl":
            sys.stdout.writelines(f"{_json(row)}\n" for row in rows)
        else:
            sys.stdout.write("[")
            sys.stdout.writelines(f"{',' if number else ''}\n{_json(row)}" for number, row in enumerate(rows))
            sys.stdout.write("\n]\n" if records else "]\n")

    def one(self, record: Any) -> None:
        self.export(Listing.of(type(record), [record]))

    def _csv(self, columns: Sequence[str], rows: Iterator[Mapping[str, Any]]) -> None:
        nested = _NESTED_MEASURES.get(tuple(columns), ())
        paths = [
            (name, part)
            for name in columns
            for part in ([f.name for f in fields(Measures)] if name in nested else [""])
        ]
        writer = csv.writer(_Lines())
        writer.writerow(self._cell(f"{name}_{part}" if part else name) for name, part in paths)
        for row in rows:
            writer.writerow(self._cell(getattr(row[name], part, None) if part else row[name]) for name, part in paths)

    def _cell(self, value: Any) -> Any:
        if isinstance(value, bool):
            return str(value).lower()
        if value is None or isinstance(value, int | float | Decimal):
            return value
        text = as_text(value)
        if not self._raw and (text.lstrip().startswith(("=", "+", "-", "@")) or text.startswith(("\t", "\r"))):
            text = f"'{text}"
        return harmless(text) if sys.stdout.isatty() else text


class _Lines:
    """The csv module quotes a carriage return only if its rows end with one, so we end them ourselves."""

    def write(self, row: str) -> None:
        sys.stdout.write(row.removesuffix("\r\n") + "\n")


def as_text(value: Any) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, tuple) and all(isinstance(one, str) for one in value):
        return ", ".join(value)
    if isinstance(value, dict | list | tuple) or is_dataclass(value):
        return _json(value)
    return "" if value is None else str(_plain(value))


def _plain(value: Any) -> Any:
    if is_dataclass(value):
        return vars(value)
    if isinstance(value, datetime):
        return value.isoformat().replace("+00:00", "Z")
    if isinstance(value, Decimal):
        return (int(value) if value == int(value) else float(value)) if value.is_finite() else None
    return value.hex() if isinstance(value, bytes) else str(value)


def _json(value: Any) -> str:
    if isinstance(value, dict):
        value = {k: None if isinstance(v, float) and not math.isfinite(v) else v for k, v in value.items()}
    return json_safe(json.dumps(value, ensure_ascii=False, default=_plain))
