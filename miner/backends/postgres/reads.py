"""What a query reads on Postgres. Its plan says so, with views, row-level policies and simple functions spelt out."""

import json
import re
from collections.abc import Iterator
from typing import Any

import psycopg

from miner.backends.reads import CatalogEntry, Place, Reads

_KINDS = {"m": "the materialized view", "f": "the foreign table", "S": "the sequence"}
_STRING = re.compile(r"""("(?:[^"]|"")*")|'(?:[^']|'')*'""")
_CALL = re.compile(r'(?:"((?:[^"]|"")+)"|([\w$]+))\(')
_KEYWORD = re.compile(r"\b(?:CURRENT_[A-Z]+|LOCALTIME(?:STAMP)?|SESSION_USER)\b")

_RELATION = """
    SELECT CASE WHEN NOT pg_table_is_visible(c.oid) THEN n.nspname END, c.relname,
        CASE WHEN NOT pg_table_is_visible(root.oid) THEN root_schema.nspname END, root.relname,
        ARRAY(SELECT attname::text FROM pg_attribute
            WHERE attrelid = c.oid AND attnum > 0 AND NOT attisdropped ORDER BY attnum),
        CASE c.relkind WHEN 'v' THEN pg_get_viewdef(c.oid) END, c.relkind
    FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
    JOIN pg_class root ON root.oid = coalesce(pg_partition_root(c.oid), c.oid)
    JOIN pg_namespace root_schema ON root_schema.oid = root.relnamespace
    WHERE c.relname = %s AND coalesce(n.nspname = %s, pg_table_is_visible(c.oid))"""

# Anybody's function may read tables, unless it is IMMUTABLE. Most of Postgres's own STABLE ones only format values.
_CHANGING = """
    SELECT DISTINCT proname FROM pg_proc
    WHERE proname = ANY(%s) AND provolatile <> 'i' AND (
        provolatile = 'v' OR pronamespace <> 'pg_catalog'::regnamespace
        OR proname ~ '^(now|age|(statement|transaction)_timestamp)$|^(current|pg|has|txid)_|_to_xml')
    ORDER BY 1"""


def reads_of(driver: psycopg.Connection[Any], query: str) -> Reads:
    with driver.transaction(force_rollback=True):
        driver.execute("SET LOCAL enable_partition_pruning = off")  # It could leave no trace of a table.
        ((plan,),) = driver.execute(f"EXPLAIN (VERBOSE, COSTS OFF, FORMAT JSON) {query}").fetchall()
    nodes = list(_nodes((json.loads(plan) if isinstance(plan, str) else plan)[0]["Plan"]))
    tables: dict[Place, None] = {}
    others = ["a TABLESAMPLE" for node in nodes if node["Node Type"] == "Sample Scan"]
    for name, schema in sorted({(node["Relation Name"], node["Schema"]) for node in nodes if "Relation Name" in node}):
        for root_schema, root, _, _, kind in (row[2:] for row in driver.execute(_RELATION, [name, schema])):
            if kind in _KINDS:
                others.append(f"{_KINDS[kind]} {name}")
            else:
                tables[root_schema, root] = None
    # A join or an aggregate that another server runs names no table.
    if not others and any(node["Node Type"] == "Foreign Scan" for node in nodes):
        others.append("a foreign table")
    code = " ".join(_STRING.sub(r"\1", text) for node in nodes for text in _texts(node))
    called = [plain or quoted.replace('""', '"') for quoted, plain in _CALL.findall(code)]
    others += [f"the function {name}()" for (name,) in driver.execute(_CHANGING, [called])]
    return Reads(tuple(tables), (*others, *sorted(set(_KEYWORD.findall(code)))))


def _nodes(node: dict[str, Any]) -> Iterator[dict[str, Any]]:
    yield node
    for child in node.get("Plans", ()):
        yield from _nodes(child)


def _texts(node: dict[str, Any]) -> Iterator[str]:
    for value in node.values():
        yield from (one for one in (value if isinstance(value, list) else [value]) if isinstance(one, str))


def catalog_entry(driver: psycopg.Connection[Any], schema: str | None, name: str) -> CatalogEntry | None:
    row = driver.execute(_RELATION, [name, schema]).fetchone()
    return CatalogEntry(row[:2], row[2:4], tuple(row[4]), row[5]) if row else None
