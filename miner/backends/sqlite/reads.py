"""What a query reads on SQLite. Its compiled program says so; an authorizer is not told of a join with USING."""

import sqlite3
from contextlib import suppress

from miner.backends.quoting import quoted
from miner.backends.reads import CatalogEntry, Reads

_DETERMINISTIC = 0x800
_VIRTUAL = "SELECT name FROM sqlite_master WHERE sql LIKE 'CREATE VIRTUAL%'"
_CHANGING = f"""
    SELECT DISTINCT name FROM pragma_function_list WHERE type = 's' AND NOT flags & {_DETERMINISTIC} ORDER BY 1"""


def reads_of(driver: sqlite3.Connection, query: str) -> Reads:
    program = driver.execute(f"EXPLAIN {query}").fetchall()
    opened = {(schema, page) for _, step, _, page, schema, *_ in program if step in ("OpenRead", "ReopenIdx")}
    owners = {1: "sqlite_master", **dict(driver.execute("SELECT rootpage, tbl_name FROM sqlite_master"))}
    tables = sorted({owners[page] for schema, page in opened if schema == 0})
    called = {str(operand).partition("(")[0] for _, step, _, _, _, operand, *_ in program if step == "Function"}
    others = [f"the function {name}()" for (name,) in driver.execute(_CHANGING) if name in called]
    if any(schema for schema, _ in opened):
        others.append("a table in another file")
    # The program names a virtual table only by its address, as it does json_each.
    addresses = _virtual_addresses(driver, query)
    for (name,) in driver.execute(_VIRTUAL).fetchall() if addresses else ():
        with suppress(sqlite3.OperationalError):  # Its module is not loaded, so the query does not read it.
            if addresses & _virtual_addresses(driver, f"SELECT 1 FROM {quoted(name)}"):
                others.append(f"the virtual table {name}")
    return Reads(tuple((None, name) for name in tables), tuple(others))


def _virtual_addresses(driver: sqlite3.Connection, query: str) -> set[str]:
    return {operand for _, step, _, _, _, operand, *_ in driver.execute(f"EXPLAIN {query}") if step == "VOpen"}


def catalog_entry(driver: sqlite3.Connection, name: str) -> CatalogEntry | None:
    query = """
        SELECT name, CASE type WHEN 'view' THEN sql END FROM sqlite_master
        WHERE type IN ('table', 'view') AND name = ? COLLATE NOCASE"""
    for found, definition in driver.execute(query, [name]).fetchall():
        columns = driver.execute("SELECT name FROM pragma_table_xinfo(?, 'main') WHERE hidden <> 1", [found])
        return CatalogEntry((None, found), (None, found), tuple(column for (column,) in columns), definition)
    return None
