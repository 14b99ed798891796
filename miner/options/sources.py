"""Where a dataset's rows are, and how its baskets are kept."""

from dataclasses import dataclass

from miner.options.declaring import repeated, single, switch


@dataclass(frozen=True)
class SourceOptions:
    table: str | None = single("Source", "A table or view, such as sales.orders.", "NAME")
    query: str | None = single("Source", "A SELECT that gives the rows.", "SQL")
    source: str | None = single(
        "Source", "Another database, only ever read; duckdb:, spark:MASTER or sc://HOST:PORT.", "URL"
    )
    track: tuple[str, ...] = repeated(
        "Changes", "Log changes to this column's baskets with triggers. Repeatable.", "TABLE.COL"
    )
    cursor: str | None = single("Changes", "Read only rows where this column has risen. Misses deletes.", "COL")
    overlap: str | None = single(
        "Tuning", "How far behind the cursor to look again: 1000 or 1h by default.", "AMOUNT", lambda _, one: str(one)
    )


@dataclass(frozen=True)
class StorageOptions:
    in_place: bool = switch(
        "Tuning", "Count where the rows are; no basket leaves the database. The default up to 100,000 rows."
    )
    packed: bool = switch("Tuning", "Keep a packed copy of the baskets: faster on large data.")
