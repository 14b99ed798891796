"""The copy that a run counts: a row for each basket, with its items as numbers, held by the executors."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import sqlalchemy as sa

from miner.backends.expressions import Named, Query
from miner.backends.spark.cluster import values_of
from miner.backends.spark.dialect import Expression, Relation, broadcasting, constant
from miner.backends.spark.entries import Entries, Span
from miner.backends.spark.scope import SparkScope
from miner.errors import InputError
from miner.itemsets.vocabulary import Vocabulary
from miner.readers import items
from miner.readers.columns import Places
from miner.readers.rows import Column, LoadStats
from miner.readers.text import shown
from miner.text.limits import MAX_BASKET_ITEMS


class Summary(NamedTuple):
    """The checksums are sums of hashes, so they ignore order and add up over baskets."""

    basket_count: int
    checksum: int
    row_checksum: int
    row_count: int
    keyless: int
    empty: int
    ignored: int
    unknown: int
    outsized: int
    largest: int
    position: str | None


@dataclass(frozen=True)
class Copy:
    groups: Relation  # Every key that was read, with those that make no basket.
    summary: Summary
    scope: SparkScope
    stats: LoadStats


def source_changed(entries: Entries) -> InputError:
    return InputError(
        f"The rows of {entries.table.name} have changed since they were counted, and a Spark dataset keeps no copy "
        "of them. Run `update`, and then try again."
    )


def take_copy(entries: Entries, span: Span, vocabulary: Vocabulary) -> Copy:
    """Lists the items in one scan and gathers the baskets in another. New items join the vocabulary."""
    cluster, description = entries.table.cluster, entries.description
    # Numbers given to rows must not change if a task runs twice. And the second scan may meet an item that is new.
    for pinned in (False, True) if description.basket else (True,):
        statement = entries.select(span)
        rows = cluster.keep("hold the rows", "rows", statement) if pinned else statement.subquery("entries")
        dictionary, warnings = _dictionary(entries, rows, vocabulary)
        groups = cluster.keep("gather the baskets", "baskets", _gather(entries, rows, dictionary))
        if not (summary := _summarise(entries, groups)).unknown:
            break
    else:
        raise source_changed(entries)

    def check() -> None:
        if _summarise(entries, groups) != summary:
            raise source_changed(entries)

    groups.check = check
    baskets = sa.select(groups.c.position, groups.c["items"], *entries.keys(groups)).where(_is_basket(entries, groups))
    scope = SparkScope(cluster, baskets, entries.key_forms, summary.basket_count)
    if summary.largest > MAX_BASKET_ITEMS:
        key = "".join(map(shown, scope.keys(1, largest=True))) or "with no key"
        raise InputError(
            f"{entries.table.name}: basket {key} has over {MAX_BASKET_ITEMS:,} items, which is the limit. "
            "Check the columns, or leave it out with --max-basket-size."
        )
    stats = LoadStats(rows=summary.row_count, warnings=warnings)
    stats.left_out.update(
        {
            "rows with no key": summary.keyless,
            "empty values": summary.empty if description.item else 0,
            "ignored items": summary.ignored,
            "baskets over --max-basket-size": summary.outsized,
        }
    )
    return Copy(groups, summary, scope, stats)


def earlier_rows(entries: Entries, until: str, later: Copy) -> tuple[int, int]:
    """The checksum of the rows up to a position, and how many of them share a key with a later row."""
    rows, groups = entries.select(Span(until=until)).subquery("entries"), later.groups
    same = sa.and_(*(old == new for old, new in zip(entries.keys(rows), entries.keys(groups), strict=True)))
    statement = sa.select(_total(entries.row_hash(rows)), sa.func.count(groups.c.position))
    ((checksum, shared),) = entries.table.cluster.rows(
        "check the earlier rows", statement.select_from(rows.outerjoin(groups, same))
    )
    return int(checksum or 0), shared


def _dictionary(entries: Entries, rows: sa.FromClause, vocabulary: Vocabulary) -> tuple[Relation, list[str]]:
    """Each distinct value with its item's number, or IGNORED; and what to warn of."""
    cluster = entries.table.cluster
    distinct = sa.select(rows.c.item).where(entries.is_keyed(rows), rows.c.item.is_not(None)).distinct()
    values = cluster.arrow("list the items", distinct).column(0).combine_chunks()
    texts, judge = list(map(entries.item_form.text, values_of(values))), items.Vocabulary(entries.description)
    numbers = judge.numbers(Column(texts, np.arange(len(texts))), Places(entries.table.name))
    numbers[numbers >= 0] = vocabulary.encode(judge.items)[numbers[numbers >= 0]]
    return cluster.send("dictionary", {"item": values, "number": numbers.astype(np.int32)}), judge.warnings()


def _gather(entries: Entries, rows: sa.FromClause, dictionary: Relation) -> Query:
    known, keys, keyed = dictionary.alias("dictionary"), entries.keys(rows), entries.is_keyed(rows)
    number = known.c.number
    gathered = sa.select(
        *keys,
        sa.func.sort_array(sa.func.collect_set(sa.case((keyed & (number >= constant(0)), number)))).label("items"),
        sa.func.sum(rows.c.starts).label("row_count"),
        sa.func.count_if(rows.c.item.is_(None)).label("empty"),
        sa.func.count_if(number == constant(items.IGNORED)).label("ignored"),
        sa.func.count_if(rows.c.item.is_not(None) & number.is_(None)).label("unknown"),
        sa.func.sum(entries.row_hash(rows)).label("row_checksum"),
        sa.func.max(rows.c.mark).label("mark"),
    )
    gathered = gathered.select_from(rows.outerjoin(known, known.c.item == rows.c.item)).group_by(*keys)
    # Each partition numbers its own rows, from a multiple of 2^33.
    position = sa.func.monotonically_increasing_id().label("position")
    return sa.select(position, broadcasting(gathered, "dictionary").subquery("gathered"))


def _is_basket(entries: Entries, groups: Relation) -> Expression:
    keyed, most = entries.is_keyed(groups), entries.description.max_basket_size
    return keyed & (sa.func.size(groups.c["items"]) <= most) if most else keyed


def _total(hashes: Expression) -> Expression:
    return sa.func.sum(sa.cast(hashes, Named("DECIMAL(20, 0)")))


def _summarise(entries: Entries, groups: Relation) -> Summary:
    keyed, is_basket, held = entries.is_keyed(groups), _is_basket(entries, groups), groups.c["items"]
    identity = entries.keys(groups) if entries.description.basket else []
    statement = sa.select(
        sa.func.count_if(is_basket),
        _total(sa.case((is_basket, sa.func.xxhash64(*identity, sa.func.size(held), held)))),
        _total(groups.c.row_checksum),
        sa.func.sum(groups.c.row_count),
        sa.func.sum(sa.case((~keyed, groups.c.row_count))),
        *(sa.func.sum(sa.case((keyed, groups.c[name]))) for name in ("empty", "ignored", "unknown")),
        sa.func.count_if(keyed & ~is_basket),
        sa.func.max(sa.case((is_basket, sa.func.size(held)))),
        entries.position(sa.func.max(groups.c.mark)),
    )
    ((*numbers, position),) = entries.table.cluster.rows("sum up the baskets", statement)
    return Summary._make([*(int(number or 0) for number in numbers), position])
