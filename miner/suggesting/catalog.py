"""A database's tables with their first rows, and the links between them: declared, or else named alike."""

import logging
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

import sqlalchemy as sa

from miner.backends.catalog import DeclaredKeys, declared_keys, identifier
from miner.backends.connect import reason
from miner.backends.database import Database
from miner.backends.expressions import column_of
from miner.backends.quoting import quoted
from miner.backends.reads import Place
from miner.errors import InputError, MinerError
from miner.readers.tables.source import Source
from miner.readers.tables.table import SourceTable
from miner.readers.text import find_column
from miner.suggesting.sample import Field, Sample
from miner.suggesting.words import meanings_of, words_of
from miner.text.phrases import counted

log = logging.getLogger("miner")

FIRST_ROWS = 300
_LONGEST = 20_000  # A column with longer values holds pictures or documents, and is left alone.
_SEARCHED_ROWS = 500_000  # Of a table that has no index for a look-up.
_LOOKED_UP = 5_000  # Keys in one look-up.
_ID_WORDS = ("id", "fk", "key", "no", "nr", "num", "number", "nummer", "code", "cod", "codigo", "ref", "sk")
_GLUED_ID = re.compile(r"(?<=...)(id|key|nr|nummer|code)$")
_TABLE_WORDS = ("tbl", "tb", "t", "dim", "d", "fact", "fct", "stg", "dataset", "master")


@dataclass(frozen=True)
class Link:
    columns: tuple[str, ...]
    parent: "Relation"
    parent_columns: tuple[str, ...]
    is_declared: bool


@dataclass(eq=False)
class Relation:
    name: str  # As --table takes it.
    table: SourceTable
    first_rows: Sample
    primary_key: tuple[str, ...] = ()
    links: list[Link] = field(default_factory=list)
    foreign_columns: tuple[str, ...] = ()  # Declared, even to a table that was passed over.

    @property
    def short_name(self) -> str:
        return str(getattr(self.table.rows, "name", self.name))

    def link_of(self, columns: Sequence[str]) -> Link | None:
        return next((link for link in self.links if set(link.columns) == set(columns)), None)

    def rows_for(self, link: Link, keys: Sequence[Sequence[Any]]) -> Sample:
        """Its rows that have one of these values in each of the link's columns. No large table is scanned."""
        rows: sa.FromClause = self.table.rows
        if not link.is_declared and self.primary_key[:1] != link.parent_columns[:1]:
            rows = sa.select(sa.text("*")).select_from(rows).limit(_SEARCHED_ROWS).subquery("first_rows")
        wanted = [list(dict.fromkeys(key for key in some if key is not None))[:_LOOKED_UP] for some in keys]
        return sample_of(
            self.table, self.first_rows.names, 4 * _LOOKED_UP, rows, dict(zip(link.parent_columns, wanted, strict=True))
        )


def sample_of(
    table: SourceTable,
    names: Sequence[str],
    limit: int,
    rows: sa.FromClause | None = None,
    among: dict[str, list[Any]] | None = None,
) -> Sample:
    """In a transaction of its own, so that a table which cannot be read does not end the search."""
    rows = table.rows if rows is None else rows
    statement = sa.select(*(column_of(rows, name) for name in names)).select_from(rows).where(table.where)
    for name, values in (among or {}).items():
        statement = statement.where(column_of(rows, name).in_(values))
    try:
        with table.database.reading():
            found = table.meant(names, table.database.run("read a sample", statement.limit(limit)).all())
    except table.database.driver_errors as error:
        raise InputError(f"Cannot read {table.name}: {reason(error, table.database.connection.engine)}.") from error
    cells = list(zip(*found, strict=True)) or [()] * len(names)
    sample = Sample(table, names, cells, is_partial=len(found) == limit)
    sample.quoted = partial(identifier, table.database)
    return sample


def relation_of(database: Database, source: Source, where: str | None = None) -> Relation:
    try:
        with database.reading():
            table = SourceTable(database, source, where)
    except database.driver_errors as error:
        raise InputError(f"Cannot read {source}: {reason(error, database.connection.engine)}.") from error
    peek = sample_of(table, list(dict.fromkeys(table.columns)), 3)
    names = [
        name
        for name, cells in zip(peek.names, peek.cells, strict=True)
        if not any(isinstance(cell, str | bytes) and len(cell) > _LONGEST for cell in cells)
    ]
    return Relation(table.name, table, sample_of(table, names or peek.names[:1], FIRST_ROWS))


def read_catalog(database: Database, store_schema: str, where: str | None, only: str | None) -> list[Relation]:
    """The tables that have rows, or `only` one, linked to each other. No views: one may be slow to begin."""
    keys = {
        (schema, name): declared
        for (schema, name), declared in sorted(declared_keys(database).items(), key=str)
        if schema != store_schema and not name.startswith("miner_")
    }
    relations: dict[Place, Relation] = {}
    unread = []
    for place, declared in keys.items():
        try:
            relation = relation_of(database, Source(table=_table_argument(*place)))
        except MinerError as error:
            unread.append(error)
            continue
        if relation.first_rows.length:
            foreign = tuple(name for key in declared.foreign for name in key.columns)
            relations[place] = replace(relation, primary_key=declared.primary, foreign_columns=foreign)
    if unread and not only:
        log.warning("Passed over %s. %s", counted(len(unread), "table"), unread[0])
    _link_as_declared(relations, keys)
    _link_by_name(list(relations.values()))
    chosen = list(relations.values())
    if only:
        rows = relation_of(database, Source(table=only)).table.rows
        chosen = [one for place, one in relations.items() if place == (rows.schema, rows.description)]
    return list(_matching(database, chosen, where)) if where else chosen


def _matching(database: Database, relations: Sequence[Relation], where: str) -> Iterator[Relation]:
    """Only the rows that meet a condition, of the tables that have its columns."""
    for relation in relations:
        with suppress(MinerError):
            some = relation_of(database, Source(table=relation.name), where)
            yield replace(relation, table=some.table, first_rows=some.first_rows)


def _link_as_declared(relations: dict[Place, Relation], keys: dict[Place, DeclaredKeys]) -> None:
    by_case = {(schema, name.lower()): relation for (schema, name), relation in relations.items()}
    for place, relation in relations.items():
        for columns, (schema, name), parent_columns in keys[place].foreign:
            if parent := relations.get((schema, name)) or by_case.get((schema, name.lower())):
                with suppress(InputError):  # SQLite lets a key name what does not exist.
                    ends = _spelt(relation, columns), _spelt(parent, parent_columns or parent.primary_key)
                    if len(ends[0]) == len(ends[1]) and (parent is not relation or ends[0] != ends[1]):
                        relation.links.append(Link(ends[0], parent, ends[1], is_declared=True))


def _spelt(relation: Relation, columns: Sequence[str]) -> tuple[str, ...]:
    return tuple(find_column(name, relation.first_rows.names, relation.name) for name in columns)


def _table_argument(schema: str | None, name: str) -> str:
    parts = [schema, name] if schema else [name]
    return ".".join(quoted(part) if set(part) & set('."\r\n') else part for part in parts)


def _link_by_name(relations: Sequence[Relation]) -> None:
    """product_id, ProductNo and id_product all lead to products, as does any name that its key has."""
    targets: defaultdict[str, list[tuple[Relation, str]]] = defaultdict(list)
    for relation in relations:
        for key in _own_keys(relation):
            stem = stem_of(key)
            for name in {stem} if stem else {stem_of(relation.short_name)}:
                targets[name].append((relation, key))
            if stem and key == next(_own_keys(relation)):
                targets[stem_of(relation.short_name)].append((relation, key))
    for relation in relations:
        for name, column in relation.first_rows.fields.items():
            if relation.link_of([name]) or not (stem := stem_of(name)):
                continue
            words = stem.split()
            # The whole name first, then its end, as in billing_customer_id, then a table's end, as in shop_products.
            found = next((targets[end] for n in range(len(words)) if (end := " ".join(words[n:])) in targets), [])
            found = found or [one for target, some in targets.items() if target.endswith(f" {stem}") for one in some]
            found = [
                (parent, key)
                for parent, key in found
                if parent is not relation and _may_refer(column, parent.first_rows, key)
                if not column.is_unique or words[-1] in stem_of(parent.short_name).split()
            ]
            if found:
                parent, key = min(found, key=lambda one: _distance(relation, name, *one))
                relation.links.append(Link((name,), parent, (key,), is_declared=False))
            elif words[0] == "parent" and (own := next(_own_keys(relation), name)) != name:
                relation.links.append(Link((name,), relation, (own,), is_declared=False))


def _own_keys(relation: Relation) -> Iterator[str]:
    """The columns that other tables may refer to."""
    if len(relation.primary_key) == 1:
        yield relation.primary_key[0]
    for place, (name, column) in enumerate(relation.first_rows.fields.items()):
        is_likely = place == 0 or ("id" in meanings_of(name) and (place == 1 or column.kind == "text"))
        if is_likely and column.is_unique and column.kind in ("whole", "text") and (name,) != relation.primary_key:
            yield name


def _may_refer(column: Field, parent: Sample, key: str) -> bool:
    target = parent.fields[key]
    if column.kind not in ("whole", "text") or not column.count:
        return False
    if parent.is_partial:
        return column.kind == target.kind and column.is_wordy == target.is_wordy
    return 2 * len(set(target.values).intersection(column.values)) > column.count


def _distance(child: Relation, column: str, parent: Relation, key: str) -> tuple[bool, bool, bool, int]:
    schemas = (getattr(relation.table.rows, "schema", None) for relation in (child, parent))
    is_named = stem_of(column).split()[-1] in stem_of(parent.short_name).split()
    return len(set(schemas)) > 1, not is_named, key.lower() != column.lower(), len(parent.name)


def stem_of(name: str) -> str:
    """What a table or a key is named for: ProductID, l_productkey and tbl_products give the same."""
    words = [word for word in words_of(name) if word not in _ID_WORDS and word not in _TABLE_WORDS]
    if len(words) > 1 and len(words[0]) == 1:
        del words[0]
    return " ".join(re.sub(r"(?<=...)(ies|y|es|en|e|s|i|o|a|n)$", "", _GLUED_ID.sub("", word)) for word in words)
