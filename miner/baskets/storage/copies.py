"""Baskets that are gathered for one command on another engine, with the checksums that the store keeps of them."""

from dataclasses import dataclass
from typing import NamedTuple

import sqlalchemy as sa

from miner.backends import functions
from miner.backends.change_log import Text
from miner.backends.expressions import Condition, Expression, Named, Spelled, constant
from miner.baskets.gather.by_sql import gather, key_of, row_hash, visible
from miner.baskets.gather.entry_rows import EntryRows
from miner.baskets.gather.grouping import contents_of, refusing_overflow
from miner.baskets.scopes.rows import RowScope
from miner.errors import InputError
from miner.itemsets.vocabulary import Vocabulary
from miner.readers.rows import LoadStats


@dataclass(frozen=True)
class Span:
    """The rows whose cursor is past `after` and no further than `until`. A NULL cursor comes before any other."""

    after: str | None = None
    until: str | None = None


class Summary(NamedTuple):
    """The checksums are sums of hashes, so they ignore order and add up over baskets."""

    basket_count: int
    checksum: int
    row_checksum: int
    outsized: int
    left_out: int  # Too large, or outside the window.
    position: str | None


@dataclass(frozen=True)
class Copy:
    table: sa.FromClause  # Every basket that was read, with those that do not count.
    summary: Summary
    scope: RowScope
    stats: LoadStats


def source_changed(entries: EntryRows) -> InputError:
    return InputError(
        f"The rows of {entries.table.name} have changed since they were counted, and the store keeps no copy "
        "of baskets that are in another database. Run `update`, and then try again."
    )


def take_copy(entries: EntryRows, span: Span, vocabulary: Vocabulary) -> Copy:
    executor, gathered = entries.executor, gather(entries, vocabulary, *_within(entries, span))
    table, stats = gathered.table, gathered.stats
    counts = visible(executor, table, key_of(entries, table), entries.description)
    summary = _summarise(entries, table, counts)

    def check() -> None:
        if _summarise(entries, table, counts) != summary:
            raise source_changed(entries)

    executor.guard(table, check)
    stats.left_out["baskets outside --keep-last"] = summary.left_out - summary.outsized
    stats.left_out["baskets over --max-basket-size"] = summary.outsized
    names = ("basket", *entries.key_names, *contents_of(entries.description))
    chosen = sa.select(*(table.c[name] for name in names)).where(counts)
    return Copy(
        table, summary, RowScope(executor, lambda: chosen, entries.key_forms, known_count=summary.basket_count), stats
    )


def earlier_rows(entries: EntryRows, until: str, later: Copy) -> tuple[int, int]:
    """The checksum of the rows up to a position, and how many of them share a key with a later row."""
    rows, baskets = entries.select(*_within(entries, Span(until=until))).subquery("entries"), later.table
    same = sa.and_(*(old == new for old, new in zip(entries.keys(rows), entries.keys(baskets), strict=True)))
    statement = sa.select(_total(row_hash(entries, rows)), sa.func.count(baskets.c.basket))
    with entries.table.blamed(), refusing_overflow():
        ((checksum, shared),) = entries.executor.fetch(
            "check the earlier rows", statement.select_from(rows.outerjoin(baskets, same))
        )
    return int(checksum or 0), shared


def _within(entries: EntryRows, span: Span) -> list[Condition]:
    if span == Span() or not entries.cursor_form:
        return []
    column, template = entries.table.column(str(entries.cursor)), entries.cursor_form.position[1]
    after, until = (Spelled(template, sa.types.NullType(), sa.literal(one)) for one in (span.after, span.until))
    conditions = [] if span.after is None else [column > after]
    return conditions if span.until is None else [*conditions, (column <= until) | column.is_(None)]


def _total(hashes: Expression) -> Expression:
    return sa.func.sum(sa.cast(hashes, Named("DECIMAL(20, 0)")))


def _summarise(entries: EntryRows, table: sa.FromClause, counts: Condition) -> Summary:
    def count_if(condition: Condition) -> Expression:
        return sa.func.count(sa.case((condition, constant(1))))

    description, form = entries.description, entries.cursor_form
    identity = [*(entries.keys(table) if description.basket else ()), table.c.size, table.c["items"]]
    identity += [table.c.moment] if description.time is not None else []
    identity += [table.c[name] for name in contents_of(description)[3:]]
    statement = sa.select(
        count_if(counts),
        _total(sa.case((counts, functions.hash_of(*identity)))),
        _total(table.c.row_checksum) if form else constant(0),
        count_if(table.c.size > description.max_basket_size) if description.max_basket_size else constant(0),
        sa.func.count(),
        Spelled(form.position[0], Text, sa.func.max(table.c.mark)) if form else constant(0),
    )
    ((*numbers, position),) = entries.executor.fetch("take the checksums", statement.select_from(table))
    counted, checksum, row_checksum, outsized, every = (int(number or 0) for number in numbers)
    return Summary(counted, checksum, row_checksum, outsized, every - counted, position if form else None)
