"""Records as CSV, JSON and JSON Lines, or as a table."""

import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import fields
from functools import cached_property, partial
from itertools import chain, groupby
from typing import Any, Literal, TypeVar

from miner.cli.cells import Speller, csv_cell, json_cell
from miner.cli.terminal import print_table, say, status
from miner.listing import AnyColumn, Coded, Listing, as_cells
from miner.options.declaring import choice
from miner.records import Measures, RuleChange, RuleComparison
from miner.text.phrases import counted

T = TypeVar("T")
Columns = Mapping[str, Callable[[T], str]]  # Headers as `print_table` takes them.

TABLE_ROWS = 20
_NESTED_MEASURES = {
    tuple(field.name for field in fields(kind)): names
    for kind, names in [(RuleChange, ("old", "new", "other")), (RuleComparison, ("left", "right"))]
}


def print_records(records: Iterable[T], columns: Columns[T]) -> None:
    print_table(list(columns), ([cell(record) for cell in columns.values()] for record in records))


def in_customers(columns: Columns[T], later: str | None) -> Columns[T]:
    """The headers for later orders, if these are such."""
    headers = {">baskets": ">customers", "rule": f"rule (⇒ later: {later})"} if later else {}
    return {headers.get(header, header): cell for header, cell in columns.items()}


class Printer:
    def __init__(self, options: dict[str, Any]) -> None:
        """Takes its own options out, and checks them before any work is done."""
        self.format = choice("--format", options.pop("format"), Literal["table", "csv", "json", "jsonl"])
        self._csv_cell = partial(csv_cell, raw=options.pop("raw"), to_terminal=sys.stdout.isatty())

    @cached_property
    def _speller(self) -> Speller:
        return Speller(self._csv_cell if self.format == "csv" else json_cell)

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
        nested = _NESTED_MEASURES.get(records.columns, ()) if self.format == "csv" else ()
        names = list(_flattened(records.columns, [()] * len(records.columns), nested))
        batches = (_flattened(records.columns, some, nested) for some in records._column_batches())
        self.write(names, map(self.joined, map(self.cells, batches)))

    def one(self, record: Any) -> None:
        self.export(Listing.of(type(record), [record]))

    @property
    def comma(self) -> str:
        return "," if self.format == "csv" else ", "

    def cells(self, columns: Mapping[str, AnyColumn]) -> list[str]:
        """Each row of these columns, as it stands inside its line."""
        before = {name: "" if self.format == "csv" else f"{json_cell(name)}: " for name in columns}
        parts: list[Sequence[str]] = []
        # Neighbours that share their places, as a rule's measures do, are joined once for each distinct row.
        for _, alike in groupby(columns.items(), lambda one: id(one[1].places) if isinstance(one[1], Coded) else None):
            some = dict(alike)
            texts = [
                self._speller(one.values if isinstance(one, Coded) else one, before[name]) for name, one in some.items()
            ]
            first = next(iter(some.values()))
            parts += [as_cells(Coded(self._rows(texts), first.places))] if isinstance(first, Coded) else texts
        return self._rows(parts)

    def _rows(self, texts: Sequence[Sequence[str]]) -> list[str]:
        return list(map(self.comma.join, zip(*texts, strict=True)))

    def joined(self, rows: list[str]) -> str:
        """The lines of some rows, with nothing after the last."""
        if self.format == "csv":
            return "\n".join(rows if all(rows) else [row or '""' for row in rows])  # A reader skips an empty line.
        rows[0] = "{" + rows[0]  # Not around the whole, which would copy it twice.
        rows[-1] += "}"
        return ("}\n{" if self.format == "jsonl" else "},\n{").join(rows)

    def write(self, columns: Sequence[str], batches: Iterable[str]) -> None:
        """Batches of rows, none of them empty, as `joined` gives them."""
        status()
        if hasattr(sys.stdout, "reconfigure"):
            sys.stdout.reconfigure(encoding="utf-8", newline="")
        if self.format == "json":
            before = "[\n"
            for lines in batches:
                sys.stdout.writelines([before, lines])
                before = ",\n"
            sys.stdout.write("[]\n" if before == "[\n" else "\n]\n")
            return
        header = [self.joined([",".join(map(self._csv_cell, columns))])] if self.format == "csv" else []
        for lines in chain(header, batches):
            sys.stdout.writelines([lines, "\n"])

    def spelt(self, names: Sequence[str], rows: Sequence[tuple[Any, ...]]) -> bytes:
        columns = dict(zip(names, zip(*rows, strict=True), strict=True))
        return self.joined(self.cells(columns)).encode(errors="surrogatepass")


def _flattened(names: Sequence[str], columns: Sequence[Any], nested: Sequence[str]) -> dict[str, AnyColumn]:
    flat: dict[str, AnyColumn] = {}
    for name, column in zip(names, columns, strict=True):
        if name in nested:
            flat |= {
                f"{name}_{part.name}": [getattr(one, part.name, None) for one in column] for part in fields(Measures)
            }
        else:
            flat[name] = column
    return flat
