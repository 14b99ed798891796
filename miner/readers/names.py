"""Labels and groups, from a file, a query, or a mapping or frame in Python."""

import hashlib
import os
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, repeat
from os import PathLike
from pathlib import Path
from typing import Any, TypeAlias

from miner.backends import functions
from miner.backends.base import StoreDatabase
from miner.backends.database import Database
from miner.errors import InputError, UsageError
from miner.options.description import Description
from miner.readers.files import names_file, read_pairs
from miner.readers.items import normal_item
from miner.readers.lists import LISTS
from miner.readers.tables.source import Source
from miner.readers.tables.table import SourceTable
from miner.readers.text import check_texts, clean
from miner.text.values import text_of

Pairs: TypeAlias = list[list[str]]


def anchored(source: str, folder: Path = Path()) -> str:
    """A file's path made absolute, since `update` may run from any folder."""
    path, picked = names_file(source) or (source if os.path.isfile(folder / source) else "", "")
    return f"{(folder / Path(path).expanduser()).absolute()}{picked}" if path else source


def as_source(argument: str, value: Any, given: dict[str, Pairs]) -> str:
    """A path or query as it is. The pairs of a mapping, Series or frame go into `given`, under the text returned."""
    if isinstance(value, str | PathLike):
        return str(value)
    if hasattr(value, "itertuples"):
        frame = value.reset_index() if len(value.columns) == 1 else value
        if len(frame.columns) != 2:
            raise UsageError(f"{argument} has {len(frame.columns)} columns. Pick two, as in frame[['id', 'name']].")
        rows = frame.itertuples(index=False)
    elif hasattr(value, "items"):
        rows = value.items()
    else:
        raise UsageError(f"{argument} takes a file, a query, a mapping or a frame. For a column, give label=COLUMN.")
    source = f"<{argument} from Python>"
    given[source] = [
        [text_of(item), text_of(name)] for item, one in rows for name in (one if isinstance(one, LISTS) else [one])
    ]
    return source


def split_groups(spec: str) -> tuple[str, str]:
    name, _, source = (part.strip() for part in spec.partition("="))
    if not name.replace("-", "_").replace(" ", "_").isidentifier() or name.lower().startswith("select ") or not source:
        raise UsageError(f"--groups {spec!r} is not NAME=SOURCE. Write it like category=categories.csv.")
    if name == "item":
        raise UsageError("--groups cannot be named 'item', which is the level of the items themselves. Choose another.")
    return name, source


def pairs_from(source: str, database: Database, description: Description, flag: str) -> Counter[tuple[str, str]]:
    """How often each (item, name) occurs."""
    rows: Iterable[tuple[str, str]]
    if (given := (description.given_labels | description.given_groups).get(source)) is not None:
        # Items from a file are cleaned and those from a database are not, so a key stands for both spellings.
        rows = ((form, clean(name)) for item, name in given for form in {item, clean(item)})
    else:
        rows = read_pairs(source, description) if names_file(source) else _query_pairs(source, database, flag)
    try:
        if description.fold_case:
            rows = ((normal_item(item, description), name) for item, name in rows)
        pairs = Counter(filter(all, rows))
    except InputError as error:
        raise InputError(str(error).replace("--encoding", "--names-encoding")) from error
    try:
        check_texts(list(chain.from_iterable(pairs)), "value")
    except InputError as error:
        raise InputError(f"In {flag}, {error}") from None
    return pairs


def labels_digest(source: str, database: Database, description: Description) -> str | None:
    """Equal only where `pairs_from` would give the same, at a fraction of its cost. None if there is no such way."""
    digest = hashlib.sha256(repr((source, description.fold_case, description.names_encoding)).encode())
    if file := names_file(source):
        if not Path(file.path).is_file() or not os.access(file.path, os.R_OK):
            return None
        with Path(file.path).open("rb") as opened:
            return hashlib.file_digest(opened, lambda: digest).hexdigest()
    if source in description.given_labels or not isinstance(database, StoreDatabase):
        return None
    with database.reading(), (table := two_columns(source, database, "--labels")).blamed():
        contents = table.select(functions.contents_of(*map(table.column, table.columns)))
        digest.update(database.run("digest --labels", contents).scalar() or b"")
    return digest.hexdigest()


def two_columns(query: str, database: Database, flag: str, wanted: str = "the item, then its name") -> SourceTable:
    try:
        table = SourceTable(database, Source(table=query) if len(query.split()) == 1 else Source(query=query))
    except InputError as error:
        raise InputError(f"{flag} {query!r} is neither a file nor a query that runs. {error}") from error
    if len(table.columns) != 2:
        raise InputError(f"{flag} gives the columns {', '.join(table.columns)}. Select two: {wanted}.")
    if len(set(table.columns)) == 1:  # Postgres names both trim(id) and trim(name) "btrim".
        named = f"WITH miner_pairs (item, name) AS ({query.strip().rstrip(';')}\n) SELECT * FROM miner_pairs"
        return SourceTable(database, Source(query=named))
    return table


def _query_pairs(query: str, database: Database, flag: str) -> Iterator[tuple[str, str]]:
    with database.reading():
        table = two_columns(query, database, flag)
        if not database.streams:
            for item, name, count in table.tallies(*table.columns):
                yield from repeat((text_of(item), text_of(name)), count)
            return
        for rows in table.read(table.columns):
            items, names = zip(*rows.cells, strict=True)
            yield from zip(_texts(items), _texts(names), strict=True)


def _texts(values: Sequence[Any]) -> Iterable[str]:
    return map(str if set(map(type, values)) <= {int, str} else text_of, values)


def most_frequent(pairs: Counter[tuple[str, str]]) -> tuple[dict[str, str], list[str]]:
    """Each item's most frequent label, with ties in code-point order, and the items that have several."""
    labels = dict(pairs.keys())
    if len(labels) == len(pairs):
        return labels, []
    contested = {item for item, label in pairs if labels[item] != label}
    ranked = sorted((pair for pair in pairs if pair[0] in contested), key=lambda pair: (-pairs[pair], pair))
    return labels | dict(reversed(ranked)), list(dict(ranked))
