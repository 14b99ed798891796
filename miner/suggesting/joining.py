"""A table's sample with columns of the tables that it refers to, and the SELECT that would give them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from miner.errors import InputError
from miner.suggesting.catalog import Link, Relation
from miner.suggesting.sample import Field, Sample
from miner.suggesting.words import words_of
from miner.text.values import text_of

Path = tuple[Link, ...]


@dataclass(frozen=True)
class Origin:
    path: Path
    column: str


class Joined:
    """The join is made here, from look-ups by key, as a database might read a whole table to answer even LIMIT 1."""

    def __init__(self, relation: Relation, sample: Sample) -> None:
        self.relation, self.own = relation, sample
        self.origins = {name: Origin((), name) for name in sample.names}
        self.fields = dict(sample.fields)
        self._cells: dict[str, Sequence[Any]] = dict(zip(sample.names, sample.cells, strict=True))
        self._followed: set[Path] = set()
        self._mark_links((), relation)

    def sample(self, names: Iterable[str]) -> Sample:
        names = [name for name in dict.fromkeys(names) if name in self._cells]
        sample = Sample(self.own, names, [self._cells[name] for name in names], is_partial=self.own.is_partial)
        sample.fields = {name: self.fields[name] for name in names}
        return sample

    def at(self, path: Path) -> list[Field]:
        """The columns of the table that these links lead to. There are none if its rows cannot be found."""
        if path and path not in self._followed:
            self._followed.add(path)
            self._follow(path)
        return [self.fields[name] for name, origin in self.origins.items() if origin.path == path]

    def table_at(self, path: Path) -> Relation:
        return path[-1].parent if path else self.relation

    def beyond(self, fields: Sequence[Field]) -> Path | None:
        """The way to the table that these columns refer to."""
        if any(field.name not in self.origins for field in fields):  # It is worked out, as a day is.
            return None
        origins = [self.origins[field.name] for field in fields]
        path = origins[0].path
        link = self.table_at(path).link_of([origin.column for origin in origins])
        return (*path, link) if link and all(origin.path == path for origin in origins) else None

    def paths_to(self, names: Iterable[str], start: Path = ()) -> list[Path]:
        """Of each table on the way to these columns."""
        ends = (self.origins[name].path for name in names)
        return list(dict.fromkeys(end[:n] for end in ends for n in range(len(start), len(end) + 1)))

    def select(self, names: Sequence[str], start: Path = (), *, distinct: bool = False) -> str:
        """SQL for these columns, from the table at `start` on."""
        origins = {name: self.origins[name] for name in names}
        paths = self.paths_to(names, start)
        aliases: dict[Path, str] = {}
        for path in paths:
            initial = next(
                (word[0] for word in words_of(self.table_at(path).short_name)[::-1] if "a" <= word < "{"), "t"
            )
            aliases[path] = initial + str(len(aliases) + 1) * (initial in aliases.values())

        def column(path: Path, name: str) -> str:
            return f"{aliases[path]}.{self.own.quoted(name)}" if len(paths) > 1 else self.own.quoted(name)

        columns = (
            column(one.path, one.column) + (f" AS {self.own.quoted(name)}" if name != one.column and not start else "")
            for name, one in origins.items()
        )
        text = f"SELECT {'DISTINCT ' * distinct}{', '.join(columns)} FROM {self._table(start)}"
        text += f" {aliases[start]}" * (len(paths) > 1)
        for path in paths[1:]:
            pairs = zip(path[-1].parent_columns, path[-1].columns, strict=True)
            equal = " AND ".join(f"{column(path, there)} = {column(path[:-1], here)}" for there, here in pairs)
            text += f" LEFT JOIN {self._table(path)} {aliases[path]} ON {equal}"
        return text

    def _table(self, path: Path) -> str:
        relation = self.table_at(path)
        schema = getattr(relation.table.rows, "schema", None)
        return ".".join(self.own.quoted(str(part)) for part in (schema, relation.short_name) if part)

    def _follow(self, path: Path) -> None:
        link, here = path[-1], {self.origins[field.name].column: field.name for field in self.at(path[:-1])}
        if not here:
            return
        keys = [self._cells[here[name]] for name in link.columns]
        try:
            parent = link.parent.rows_for(link, keys)
        except (InputError, TypeError):  # The columns are of types that do not compare.
            return
        there = zip(
            *(map(text_of, parent.cells[parent.names.index(name)]) for name in link.parent_columns), strict=True
        )
        places = {key: place for place, key in enumerate(there)}
        if not places or len(places) < parent.length:  # No key, then: the join would repeat rows.
            return
        rows = np.array([places.get(key, -1) for key in zip(*(map(text_of, key) for key in keys), strict=True)])
        for column, cells in zip(parent.names, parent.cells, strict=True):
            name = column
            while name.lower() in map(str.lower, self.origins):
                name = f"{link.parent.short_name[:20]}_{name}"
            self.origins[name] = Origin(path, column)
            self._cells[name] = np.fromiter([*cells, None], object, len(cells) + 1)[rows].tolist()
            self.fields[name] = parent.fields[column].spread(name, self.own.quoted(name), rows)
        self._mark_links(path, link.parent)

    def _mark_links(self, path: Path, relation: Relation) -> None:
        linked = {name for link in relation.links for name in link.columns}.union(relation.foreign_columns)
        for field in self.at(path):
            field.is_linked = self.origins[field.name].column in linked
