"""What a database declares about its tables, and how it wants their names written."""

import warnings
from contextlib import suppress
from typing import NamedTuple

import sqlalchemy as sa

from miner.backends.database import Database
from miner.backends.reads import Place


class ForeignKey(NamedTuple):
    columns: tuple[str, ...]
    parent: Place
    parent_columns: tuple[str, ...]


class DeclaredKeys(NamedTuple):
    primary: tuple[str, ...] = ()
    foreign: tuple[ForeignKey, ...] = ()


def declared_keys(database: Database) -> dict[Place, DeclaredKeys]:
    """Of every table. An engine that cannot tell has its tables listed with none."""
    refusals = (NotImplementedError, sa.exc.InvalidRequestError, *database.driver_errors)
    with suppress(*refusals), database.reading():
        if database.connection.dialect.name == "duckdb":
            return _of_duckdb(database)
        with warnings.catch_warnings(action="ignore", category=sa.exc.SAWarning):  # On what it could not parse.
            return _reflected(sa.inspect(database.connection))
    with database.reading():
        return {(None, name): DeclaredKeys() for name in database.table_names(None)}


def identifier(database: Database, name: str) -> str:
    """For SQL that a user will paste: quoted only where it has to be, and with no escapes for the driver."""
    preparer = database.connection.dialect.identifier_preparer
    if preparer.quote(name) == name and name.isidentifier():
        return name
    return preparer.initial_quote + name.replace(preparer.final_quote, 2 * preparer.final_quote) + preparer.final_quote


def _reflected(inspector: sa.Inspector) -> dict[Place, DeclaredKeys]:
    default = inspector.default_schema_name
    # Elsewhere, the other schemas are other databases.
    others = inspector.get_schema_names() if inspector.dialect.name == "postgresql" else []
    found = {}
    for schema in [None, *(name for name in others if name not in (default, "information_schema"))]:
        primary = inspector.get_multi_pk_constraint(schema)
        for place, declared in inspector.get_multi_foreign_keys(schema).items():
            foreign = (
                ForeignKey(
                    tuple(key["constrained_columns"]),
                    (None if key["referred_schema"] == default else key["referred_schema"], key["referred_table"]),
                    tuple(key["referred_columns"]),
                )
                for key in declared
            )
            found[place] = DeclaredKeys(
                tuple(primary[place]["constrained_columns"] if place in primary else ()), tuple(foreign)
            )
    return found


def _of_duckdb(database: Database) -> dict[Place, DeclaredKeys]:
    query = """
        SELECT nullif(t.schema_name, current_schema()), t.table_name, c.constraint_type, c.constraint_column_names,
            c.referenced_table, c.referenced_column_names
        FROM duckdb_tables() t LEFT JOIN duckdb_constraints() c ON c.table_oid = t.table_oid
        WHERE t.database_name = current_database() ORDER BY c.constraint_index"""
    found: dict[Place, DeclaredKeys] = {}
    for schema, name, kind, columns, parent, parent_columns in database.run("list keys", sa.text(query)):
        keys = found.setdefault((schema, name), DeclaredKeys())
        if kind == "PRIMARY KEY":
            found[schema, name] = keys._replace(primary=tuple(columns))
        elif kind == "FOREIGN KEY":
            key = ForeignKey(tuple(columns), (schema, parent), tuple(parent_columns))
            found[schema, name] = keys._replace(foreign=(*keys.foreign, key))
    return found
