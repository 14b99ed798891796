"""Runs a source through settling and shaping, as a first load does."""

import re
import shlex
from dataclasses import dataclass

from miner.options.description import Description
from miner.readers.files import open_file
from miner.readers.layouts import Encoder
from miner.readers.memory import memory_table
from miner.readers.resolving import resolve_columns
from miner.readers.rows import LoadStats, Rows

LONG = {"basket": ("order",), "item": "item"}


@dataclass
class Loaded:
    baskets: dict
    times: dict
    stats: LoadStats
    description: Description

    @property
    def lists(self):
        return [sorted(items) for items in self.baskets.values()]

    @property
    def warnings(self):
        return " ".join(self.stats.warnings)


@dataclass
class NativeTable:
    """Native values in chunks of two rows, as a database gives them."""

    columns: list
    rows: list
    name: str = "t"
    from_file: bool = False
    chunks_read: int = 0
    closed: bool = False

    def read(self, columns):
        try:
            for start in range(0, len(self.rows), 2):
                cells = [[row[self.columns.index(name)] for name in columns] for row in self.rows[start : start + 2]]
                self.chunks_read += 1
                yield Rows(cells, range(start + 1, start + 1 + len(cells)))
        finally:
            self.closed = True


def shape(table, description):
    loaded = Loaded({}, {}, LoadStats(), description)
    encoder = Encoder(description, loaded.stats)
    for entries in encoder.entries(table):
        assert len(set(entries.items)) == len(entries.items) == len(set(entries.item_codes.tolist()))
        baskets = [loaded.baskets.setdefault(key, set()) for key in entries.keys]
        for key, item in zip(entries.key_codes.tolist(), entries.item_codes.tolist(), strict=True):
            baskets[key].add(entries.items[item])
        for times in (values for attribute, values in entries.attributes.items() if attribute.kind == "time"):
            loaded.times.update(zip(entries.keys, times.tolist(), strict=True))
    encoder.finish()
    return loaded


def load_table(table, **flags):
    default = getattr(table, "default_layout", None)
    return shape(table, resolve_columns(Description(**flags), [table], default))


def load_file(path, **flags):
    with open_file(str(path), Description(**flags)) as table:
        return load_table(table, **flags)


def load_memory(data, **flags):
    return load_table(memory_table(data, Description(**flags)), **flags)


def advised(error, flag):
    """The values of a flag that a message prints, as a shell would pass them."""
    words = re.findall(rf"""{flag} ((?:'[^']*'|"[^"]*"|[\w-])+)""", str(error))
    return [shlex.split(word)[0] for word in words]
