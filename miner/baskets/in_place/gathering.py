"""From entries to a table with a row for each basket, inside the database."""

import logging
from dataclasses import dataclass

import sqlalchemy as sa

from miner.backends import functions
from miner.backends.executor import Executor
from miner.backends.expressions import Expression, Query, constant
from miner.baskets.in_place.dictionary import item_dictionary, time_dictionary
from miner.baskets.in_place.entries import Condition, Entries, joined_key
from miner.errors import InputError
from miner.itemsets.vocabulary import Vocabulary
from miner.options.description import Description
from miner.readers.items import IGNORED, NULL
from miner.readers.layouts import Encoder
from miner.readers.rows import NO_TIME, LoadStats
from miner.readers.text import shown
from miner.store.snapshot import Snapshot
from miner.text.limits import MAX_BASKET_ITEMS

progress = logging.getLogger("miner.progress")
_TALLIES = {"empty": "empty values", "ignored": "ignored items"}


@dataclass(frozen=True)
class Gathered:
    """The table has `basket` (a number), the parts of the key, `items`, `size` and `moment`.

    With a cursor it also has `mark`, the highest of the basket's rows, and `row_checksum`.
    """

    table: sa.FromClause
    stats: LoadStats


def gather(entries: Entries, vocabulary: Vocabulary, *only: Condition) -> Gathered:
    """Lists the values in one scan, and groups the rows by key in another. Call it inside a `staging`."""
    executor, table = entries.executor, entries.table
    progress.info("reading %s", table.name)
    with table.blamed():
        # The second scan may meet a value that is new, where the rows cannot be held still. Then one copy serves both.
        # A number that was given to a row must not change either, if the engine runs a task twice.
        for is_copied in (False, True) if entries.description.basket or not executor.retries else (True,):
            statement, stats = entries.select(*only), LoadStats()
            rows = (
                executor.keep("copy the entries", "entries", statement) if is_copied else statement.subquery("entries")
            )
            encoder = Encoder(entries.description, stats)
            baskets = executor.keep("gather the baskets", "baskets", _grouped(entries, rows, encoder, vocabulary))
            names = [name for name in ("unknown", *_TALLIES) if name in baskets.c]
            sums = sa.select(sa.func.max(baskets.c.size), *(sa.func.sum(baskets.c[name]) for name in names))
            largest, unknown, *tallies = (int(one or 0) for one in executor.fetch("sum up the baskets", sums)[0])
            if not unknown:
                break
        keyed = sa.func.count(sa.case((entries.is_keyed, constant(1))))
        ((stats.rows, with_key),) = executor.fetch("count the rows", table.select(sa.func.count(), keyed).where(*only))
    executor.check_snapshot()
    stats.left_out["rows with no key"] = stats.rows - with_key
    stats.left_out.update(dict(zip((_TALLIES[name] for name in names[1:]), tallies, strict=True)))
    encoder.finish(longest_list=largest if entries.splits else 0)
    if largest > MAX_BASKET_ITEMS:
        key = key_of(entries, baskets) if entries.key_forms else sa.null()
        check_sizes(executor, baskets, key, entries.description)
    return Gathered(baskets, stats)


def key_of(entries: Entries, baskets: sa.FromClause) -> Expression:
    return joined_key(
        [form.key_text(part) for form, part in zip(entries.key_forms, entries.keys(baskets), strict=True)]
    )


def check_sizes(executor: Executor, baskets: sa.FromClause, key: Expression, description: Description) -> None:
    """A basket past the limit is refused, unless --max-basket-size leaves it out."""
    too_large = baskets.c.size.between(MAX_BASKET_ITEMS + 1, description.max_basket_size or 2**31 - 1)
    for name, size in executor.fetch("check the sizes", sa.select(key, baskets.c.size).where(too_large).limit(1)):
        raise InputError(
            f"Basket {'with no key' if name is None else shown(name)} has {size:,} items, and the limit is "
            f"{MAX_BASKET_ITEMS:,}. Check the columns, or leave it out with --max-basket-size."
        )


def row_hash(entries: Entries, rows: sa.FromClause) -> Expression:
    """Of 40 bits, so that a basket's sum fits 64."""
    more = [rows.c[name] for name in ("slot", "time") if name in rows.c]
    return functions.high_bits(functions.hash_of(*entries.keys(rows), rows.c.value, rows.c.mark, *more))


def _grouped(entries: Entries, rows: sa.FromClause, encoder: Encoder, vocabulary: Vocabulary) -> Query:
    dictionary = item_dictionary(entries, rows, encoder, vocabulary)
    known, keys = dictionary.table.alias("dictionary"), entries.keys(rows)
    same = known.c.value == rows.c.value
    joined = rows.outerjoin(known, same & (known.c.slot == rows.c.slot) if entries.has_slots else same)
    number, count = known.c.number, sa.func.count
    columns: dict[str, Expression] = {
        "items": functions.collect(number),
        "unknown": count(rows.c.value) - count(number),
    }
    # Elsewhere an empty cell is only padding.
    if dictionary.has_nulls and entries.description.layout in ("long", "table"):
        columns["empty"] = count(sa.case((number.is_(None) | (number == constant(NULL)), constant(1))))
    if dictionary.has_ignored:
        columns["ignored"] = count(sa.case((number == constant(IGNORED), constant(1))))
    moment: Expression = sa.literal(NO_TIME, sa.BigInteger)
    if entries.time_form:
        time: Expression = rows.c.time
        if not entries.time_form.moment:
            times = time_dictionary(entries, rows, entries.time_form, encoder).alias("times")
            joined, time = joined.outerjoin(times, times.c.time == rows.c.time), times.c.moment
            columns["unknown"] += count(rows.c.time) - count(time)
        moment = sa.func.coalesce(sa.func.max(time), moment)
    columns["moment"] = moment
    if entries.cursor_form:
        columns |= {"row_checksum": sa.func.sum(row_hash(entries, rows)), "mark": sa.func.max(rows.c.mark)}
    grouped = sa.select(*keys, *(column.label(name) for name, column in columns.items())).select_from(joined)
    baskets = entries.executor.broadcasting(grouped.group_by(*keys), "dictionary").subquery("grouped")
    return sa.select(
        functions.row_number().label("basket"), baskets, functions.size_of(baskets.c["items"]).label("size")
    )


def visible(executor: Executor, baskets: sa.FromClause, description: Description) -> Condition:
    """Inside the window, and not too large."""
    conditions = [baskets.c.size <= description.max_basket_size] if description.max_basket_size else []
    if description.keep_last:
        ((newest,),) = executor.fetch("find the newest basket", sa.select(sa.func.max(baskets.c.moment)))
        conditions.append(baskets.c.moment >= Snapshot.of(0, description, NO_TIME if newest is None else newest).cutoff)
    return sa.and_(sa.true(), *conditions)
