"""JSON Lines: an object for each row, or an array for each basket."""

import json
import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

from miner.compute.arrays import slices
from miner.errors import InputError
from miner.options.description import Description
from miner.readers.columns import ByColumn, reading
from miner.readers.files.base import FileTable, chunk_rows
from miner.readers.files.streams import Stored
from miner.readers.rows import LoadStats, Rows
from miner.readers.text import clean, loosely
from miner.text.limits import MAX_BASKET_ITEMS


class JsonLines(FileTable):
    def __init__(self, file: Stored, description: Description) -> None:
        super().__init__(file.name, description)
        self._file = file
        with reading(file.lines(description.skip_rows)) as lines:
            first = next((line.lstrip() for _, line in lines if line.strip()), None)
        if first is None:
            raise InputError(f"{self.name} is empty.")
        if re.match(r"\[\s*([{[]|$)", first):
            raise InputError(
                f"{self.name} is one JSON array, not JSON Lines. Put each element on its own line, as jq -c '.[]' does."
            )
        self._kind: type = list if first.startswith("[") else dict
        self.default_layout = "baskets" if self._kind is list else None

    @property
    def columns(self) -> Sequence[str]:
        return list(self._spellings)

    @cached_property
    def _spellings(self) -> dict[str, list[str]]:
        """Each column's keys. Any line may bring a new one, so this reads the whole file."""
        if self._kind is list:
            return {}
        keys: dict[str, Any] = {}
        for rows in self._values(LoadStats()):
            for row in rows.cells:
                keys.update(row)
            if len(keys) > MAX_BASKET_ITEMS:
                raise self.error(rows.lines[-1], f"there are over {MAX_BASKET_ITEMS:,} different keys. Keep fewer.")
        if not keys:
            raise InputError(f"{self.name} holds only empty objects.")
        spellings: dict[str, list[str]] = {}
        for key in keys:
            spellings.setdefault(clean(key), []).append(key)
        # Writers leave out a key whose value is null, so a later file may lack one that is not essential.
        described = self.description
        present = {
            *map(loosely, spellings),
            *map(loosely, [*described.basket, described.item or described.items or ""]),
        }
        return spellings | {name: [name] for name in described.header if loosely(name) not in present}

    def chunks(self, positions: Sequence[int], stats: LoadStats) -> Iterator[Rows]:
        if self._kind is list:
            yield from self._values(stats)
            return
        spellings = list(self._spellings.values())
        for rows in self._values(stats):
            for part in slices(len(rows.lines), chunk_rows(len(positions))):
                objects = rows.cells[part]
                columns = [_column(objects, spellings[position]) for position in positions]
                yield Rows(ByColumn(columns, len(objects)), rows.lines[part])

    def _values(self, stats: LoadStats) -> Iterator[Rows]:
        for text, first in self._file.blocks(self.description.skip_rows):
            values, lines = [], []
            for number, line in enumerate(text[:-1].split("\n"), first):
                if line := line.strip().lstrip("\ufeff"):
                    values.append(self._value(number, line))
                    lines.append(number)
                else:
                    stats.left_out["blank lines"] += 1
            if lines:
                yield Rows(values, lines)

    def _value(self, number: int, line: str) -> Any:
        try:
            value = json.loads(line)
        except (ValueError, RecursionError) as error:
            reason = error.msg if isinstance(error, json.JSONDecodeError) else "too long or too deeply nested"
            raise self.error(
                number, f"this is not JSON ({reason}). JSON Lines has one whole object or array on each line."
            ) from None
        if not isinstance(value, self._kind):
            raise self.error(number, "the lines must all be objects, or all be arrays of items.")
        return value


def _column(objects: Sequence[Any], keys: list[str]) -> list[Any]:
    cells = [row.get(keys[0]) for row in objects]
    for key in keys[1:]:
        cells = [row.get(key, cell) for row, cell in zip(objects, cells, strict=True)]
    return cells
