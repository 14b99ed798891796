"""From entries to a table with a row for each basket, inside the database."""

import logging
from collections import Counter
from dataclasses import dataclass
from functools import partial

import sqlalchemy as sa

from miner.backends import functions
from miner.backends.executor import Executor
from miner.backends.expressions import Condition, Expression, Query, constant
from miner.baskets.gather.dictionary import amount_dictionary, item_dictionary, label_tallies, time_dictionary
from miner.baskets.gather.entry_rows import EntryRows, joined_key
from miner.baskets.gather.grouping import by_basket, check_sizes, finished, latest, newest_until, refusing_overflow
from miner.baskets.gather.texts import Aggregate, disputes_in, extremes, ingested_texts
from miner.itemsets.vocabulary import Vocabulary
from miner.options.description import Description
from miner.readers.amounts import report_unread
from miner.readers.items import IGNORED, NULL
from miner.readers.layouts import NO_OUTCOME, Encoder
from miner.readers.rows import NO_TIME, LoadStats
from miner.store.schema import rows as ingested
from miner.store.snapshot import NO_END, Snapshot, warn_of_future
from miner.text.limits import MAX_BASKET_ITEMS

progress = logging.getLogger("miner.progress")
_TALLIES = {"empty": "empty values", "ignored": "ignored items"}


@dataclass(frozen=True)
class Gathered:
    """The table has `basket` (a number), the parts of the key, `items`, `size` and `moment`.

    It has the description's other attributes too. With a cursor it also has `mark`, the highest of the basket's
    rows, and `row_checksum`.
    """

    table: sa.FromClause
    stats: LoadStats


def gather(entries: EntryRows, vocabulary: Vocabulary, *only: Condition) -> Gathered:
    """Lists the values in one scan, and groups the rows by key in another. Call it inside a `staging`."""
    executor, table = entries.executor, entries.table
    progress.info("reading %s", table.name)
    with table.blamed(), refusing_overflow():
        # The second scan may meet a value that is new, where the rows cannot be held still. Then one copy serves both.
        # A number that was given to a row must not change either, if the engine runs a task twice.
        for is_copied in (False, True) if entries.description.basket or not executor.retries else (True,):
            statement, stats = entries.select(*only), LoadStats()
            rows = (
                executor.keep("copy the entries", "entries", statement) if is_copied else statement.subquery("entries")
            )
            encoder = Encoder(entries.description, stats)
            grouped, not_a_number = _grouped(entries, rows, encoder, vocabulary)
            baskets = executor.keep("gather the baskets", "baskets", grouped)
            names = [name for name in ("unknown", *_TALLIES) if name in baskets.c]
            sums = sa.select(sa.func.max(baskets.c.size), *(sa.func.sum(baskets.c[name]) for name in names))
            largest, unknown, *tallies = (int(one or 0) for one in executor.fetch("sum up the baskets", sums)[0])
            if not unknown:
                break
        counts = (sa.func.count(sa.case((one, constant(1)))) for one in (entries.has_outcome, entries.is_keyed))
        counting = table.select(sa.func.count(), *counts).where(*only)
        ((stats.rows, with_outcome, with_key),) = executor.fetch("count the rows", counting)
    if entries.description.label:
        stats.labels = label_tallies(entries, *only)
    executor.check_snapshot()
    stats.left_out["rows with no key"] = with_outcome - with_key
    stats.left_out += Counter({NO_OUTCOME: stats.rows - with_outcome})
    stats.left_out.update(dict(zip((_TALLIES[name] for name in names[1:]), tallies, strict=True)))
    stats.disputes = disputes_in(executor, baskets, key := key_of(entries, baskets), entries.description)
    if not_a_number is not None:
        ((unread,),) = executor.fetch("count what is no number", sa.select(sa.func.sum(baskets.c.unread)))
        report_unread(stats, int(unread or 0), not_a_number, table.name)
    encoder.finish(longest_list=largest if entries.splits else 0)
    if largest > MAX_BASKET_ITEMS:
        check_sizes(executor, baskets, key, entries.description)
    return Gathered(baskets, stats)


def gather_ingested(
    executor: Executor, dataset_id: int, description: Description, *chosen: Condition, has_repeats: bool
) -> Gathered:
    """The table has each basket's `key` and contents. Only several batches can repeat an item in a basket."""
    row, key = ingested.c, ingested.c.basket.label("key")
    number = sa.cast(sa.case((row.item_id > 0, row.item_id - (dataset_id << 32))), sa.Integer)
    aggregates = {"moment": latest(row.moment), **extremes(ingested_texts(ingested, description))}
    amount = None if description.value is None else row.amount
    grouped = by_basket(ingested, [key], number, amount, aggregates, *chosen, ~row.is_replaced, has_repeats=has_repeats)
    with refusing_overflow():
        baskets = executor.keep("gather the baskets", "baskets", finished(grouped.subquery("grouped"), description))
    check_sizes(executor, baskets, baskets.c.key, description)
    return Gathered(baskets, LoadStats(disputes=disputes_in(executor, baskets, baskets.c.key, description)))


def key_of(entries: EntryRows, baskets: sa.FromClause) -> Expression:
    if not entries.key_forms:
        return sa.null()
    return joined_key(
        [form.key_text(part) for form, part in zip(entries.key_forms, entries.keys(baskets), strict=True)]
    )


def row_hash(entries: EntryRows, rows: sa.FromClause) -> Expression:
    """Of 40 bits, so that a basket's sum fits 64."""
    more = [rows.c[name] for name in ("slot", "time", "amount", *entries.text_names) if name in rows.c]
    return functions.high_bits(functions.hash_of(*entries.keys(rows), rows.c.value, rows.c.mark, *more))


def _grouped(
    entries: EntryRows, rows: sa.FromClause, encoder: Encoder, vocabulary: Vocabulary
) -> tuple[Query, str | None]:
    """Also gives a cell of --value that is no number, if there is one."""
    dictionary = item_dictionary(entries, rows, encoder, vocabulary)
    known, keys = dictionary.table.alias("dictionary"), entries.keys(rows)
    same = known.c.value == rows.c.value
    joined = rows.outerjoin(known, same & (known.c.slot == rows.c.slot) if entries.has_slots else same)
    number, count = known.c.number, sa.func.count
    sums: dict[str, Expression] = {"unknown": count(rows.c.value) - count(number)}
    # Elsewhere an empty cell is only padding.
    if dictionary.has_nulls and entries.description.layout in ("long", "table"):
        sums["empty"] = count(sa.case((number.is_(None) | (number == constant(NULL)), constant(1))))
    if dictionary.has_ignored:
        sums["ignored"] = count(sa.case((number == constant(IGNORED), constant(1))))
    others: dict[str, Aggregate] = {"moment": (sa.literal(NO_TIME, sa.BigInteger), sa.func.max)}
    if entries.time_form:
        time: Expression = rows.c.time
        if not entries.time_form.moment:
            times = time_dictionary(entries, rows, entries.time_form).alias("times")
            joined, time = joined.outerjoin(times, times.c.time == rows.c.time), times.c.moment
            sums["unknown"] += count(rows.c.time) - count(time)
        others["moment"] = latest(time)
    amount, not_a_number = rows.c.get("amount"), None
    if entries.amount_form and not entries.amount_form.amount:
        amounts, not_a_number = amount_dictionary(entries, rows, entries.amount_form)
        joined, amount = joined.outerjoin(amounts, amounts.c.written == rows.c.amount), amounts.c.amount
        sums["unknown"] += count(rows.c.amount) - count(amount)
        sums["unread"] = sa.func.sum(amounts.c.unread)
    others |= extremes({name: rows.c[name] for name in entries.text_names})
    if entries.cursor_form:
        sums["row_checksum"] = sa.func.sum(row_hash(entries, rows))
        others["mark"] = sa.func.max(rows.c.mark), sa.func.max
    grouped = by_basket(joined, keys, number, amount, {name: (one, sa.func.sum) for name, one in sums.items()} | others)
    baskets = entries.executor.broadcasting(grouped, "dictionary").subquery("grouped")
    return finished(baskets, entries.description).add_columns(functions.row_number().label("basket")), not_a_number


def visible(executor: Executor, baskets: sa.FromClause, key: Expression, description: Description) -> Condition:
    """Inside the window, and not too large."""
    conditions = [baskets.c.size <= description.max_basket_size] if description.max_basket_size else []
    if description.keep_last:
        window = Snapshot.of(0, description, partial(newest_until, executor, baskets))
        conditions.append(window.in_window(baskets.c.moment))
        if window.end != NO_END:
            last = sa.select(key, baskets.c.moment).order_by(baskets.c.moment.desc()).limit(1)
            warn_of_future(*executor.fetch("name a basket of the future", last)[0])
    return sa.and_(sa.true(), *conditions)
