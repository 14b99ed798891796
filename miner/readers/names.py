"""Labels and groups, from a two-column file or query."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from miner.backends.base import Database
from miner.errors import InputError, UsageError
from miner.options.description import Description
from miner.readers.files import is_data_file, read_pairs
from miner.readers.layouts import normal_item
from miner.readers.tables.source import Source
from miner.readers.tables.table import SourceTable
from miner.readers.text import check_texts, text_of


def anchored(source: str) -> str:
    """A file's path made absolute, since `update` may run from any folder."""
    return str(Path(source).expanduser().absolute()) if is_data_file(source) else source


def split_groups(spec: str) -> tuple[str, str]:
    name, _, source = (part.strip() for part in spec.partition("="))
    if not name.replace("-", "_").replace(" ", "_").isidentifier() or name.lower().startswith("select ") or not source:
        raise UsageError(f"--groups {spec!r} is not NAME=SOURCE. Write it like category=categories.csv.")
    if name == "item":
        raise UsageError("--groups cannot be named 'item', which is the level of the items themselves. Choose another.")
    return name, source


def pairs_from(source: str, database: Database, description: Description, flag: str) -> Counter[tuple[str, str]]:
    """How often each (item, name) occurs."""
    rows = read_pairs(source, description) if is_data_file(source) else _query_pairs(source, database, flag)
    try:
        pairs = Counter((normal_item(item, description), name) for item, name in rows if item and name)
    except InputError as error:
        raise InputError(str(error).replace("--encoding", "--names-encoding")) from error
    try:
        check_texts([text for pair in pairs for text in pair], "value")
    except InputError as error:
        raise InputError(f"In {flag}, {error}") from None
    return pairs


def _query_pairs(query: str, database: Database, flag: str) -> Iterator[tuple[str, str]]:
    with database.reading():
        try:
            table = SourceTable(database, Source(table=query) if len(query.split()) == 1 else Source(query=query))
        except InputError as error:
            raise InputError(f"{flag} {query!r} is neither a file nor a query that runs. {error}") from error
        if len(table.columns) != 2:
            raise InputError(
                f"{flag} gives the columns {', '.join(table.columns)}. Select two: the item, then its name."
            )
        if len(set(table.columns)) == 1:  # Postgres names both trim(id) and trim(name) "btrim".
            named = f"WITH miner_pairs (item, name) AS ({query.strip().rstrip(';')}\n) SELECT * FROM miner_pairs"
            table = SourceTable(database, Source(query=named))
        for rows in table.read(table.columns):
            yield from ((text_of(item), text_of(name)) for item, name in rows.cells)


def most_frequent(pairs: Counter[tuple[str, str]]) -> tuple[dict[str, str], list[str]]:
    """Each item's most frequent label, with ties in code-point order, and the items that have several."""
    labels: dict[str, str] = {}
    contested: dict[str, None] = {}
    for item, label in sorted(pairs, key=lambda pair: (-pairs[pair], pair)):
        if labels.setdefault(item, label) != label:
            contested[item] = None
    return labels, list(contested)
