"""The files of --labels and --groups: two columns, or two picked from more with FILE:KEY,NAME."""

import csv
import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from miner.errors import InputError, UsageError
from miner.options.description import Description
from miner.readers.files.opening import is_data_file, open_file
from miner.readers.text import check_texts, clean
from miner.text.values import text_of


class NamesFile(NamedTuple):
    path: str
    picked: str = ""  # As it was written after the path: ":KEY,NAME".


def names_file(source: str) -> NamesFile | None:
    """The file that a SOURCE names, unless it is a query."""
    if not os.path.exists(source):
        for colon in (index for index, character in enumerate(source[:4096]) if character == ":"):
            if is_data_file(source[:colon]):
                return NamesFile(source[:colon], source[colon:])
    return NamesFile(source) if is_data_file(source) else None


def read_pairs(source: str, description: Description) -> Iterator[tuple[str, str]]:
    """Each row that has both cells. With no columns picked a header is a pair too, so a file needs none."""
    path, picked = names_file(source) or NamesFile(source)
    columns = picked_columns(source, picked)
    layout = Description(layout="table", column=columns) if columns else Description(layout="baskets", no_header=True)
    with open_file(path, replace(layout, encoding=description.names_encoding)) as table:
        offset, found = 0 if columns else None, False
        for rows in table.read(columns or table.columns):
            for row, line in zip(*rows, strict=True):
                cells = [clean(text_of(cell)) for cell in row]
                if offset is None:  # An unnamed index may stand before the two.
                    offset = int(len(cells) > 2 and not cells[0] and bool(cells[2]))
                item, value, *others = [*cells[offset:], "", ""]
                if any(others):
                    problem = f"there are more than two columns. Pick the item's and its name's, as in {path}:KEY,NAME."
                    raise table.error(line, problem)
                try:
                    check_texts([item, value], "value")
                except InputError as error:
                    raise table.error(line, str(error)) from None
                if item and value:
                    found = True
                    yield item, value
        if not found:
            raise InputError(f"{table.name} has no row with two cells. Give the item, then its name or group.")


def picked_columns(source: str, picked: str) -> tuple[str, ...]:
    names: Sequence[str] = ()
    with suppress(csv.Error):
        names = next(csv.reader([picked[1:]], skipinitialspace=True), ())
    if picked and (len(names) != 2 or not all(names)):
        raise UsageError(f"{source!r} is not FILE:KEY,NAME. Name two columns, and quote one that holds a comma.")
    return tuple(names)
