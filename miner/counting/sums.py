"""What the items of itemsets are worth: a SUM for each item, over the join that finds the baskets with them all."""

from collections.abc import Sequence

import numpy as np
import sqlalchemy as sa

from miner.backends.expressions import LookUp, Query
from miner.backends.functions import total
from miner.backends.scratch import ScratchDatabase
from miner.compute.arrays import Ints, distinct, slices
from miner.compute.tuning import tuning


def item_sums(database: ScratchDatabase, rows: sa.FromClause, levels: Sequence[Ints]) -> list[Ints]:
    """For each level of itemsets, an array of its shape. `rows` has an `amount` for each `basket` and `item`."""
    items = distinct(np.concatenate([level.ravel() for level in levels])).astype(np.int32)
    chosen = database.send("chosen_items", {"id": items}, ["id"])
    listed = sa.select(rows.c.item, rows.c.basket, rows.c.amount).select_from(
        LookUp(rows, chosen, chosen.c.id == rows.c.item)
    )
    with database.reading():
        amounts = database.keep(
            "list each item's amounts", "amounts", listed.order_by(rows.c.item, rows.c.basket), ["item", "basket"]
        )
    by_item = sa.select(amounts.c.item, sa.func.count()).group_by(amounts.c.item)
    found, counts = database.integers("count each item's amounts", by_item)
    frequencies = np.zeros(int(items[-1]) + 1, np.int64)
    frequencies[found] = counts
    results: list[Ints] = []
    for level in levels:
        # A join starts from the baskets of the rarest item.
        order, sums = np.argsort(frequencies[level], axis=1, kind="stable"), np.zeros(level.shape, np.int64)
        for part in slices(len(level), tuning.candidates_at_once):
            rarest_first = np.take_along_axis(level[part], order[part], axis=1)
            np.put_along_axis(sums[part], order[part], _sums(database, amounts, rarest_first), axis=1)
        results.append(sums)
    return results


def _sums(database: ScratchDatabase, amounts: sa.Table, itemsets: Ints) -> Ints:
    size = itemsets.shape[1]
    parts, holders = list(slices(size, tuning.joins_at_once)), None
    tables = [_send(database, itemsets[:, part]) for part in parts]
    if len(parts) > 1:  # Too many items for one join, so their baskets are narrowed down first.
        for wanted in tables:
            joined, (first, *_) = _join(wanted, amounts, holders)
            narrowed = sa.select(wanted.c.id, first.c.basket).select_from(joined)
            holders = database.keep("find the baskets of long itemsets", "holders", narrowed, ["id", "basket"])
    sums = np.zeros(itemsets.shape, np.int64)
    for part, wanted in zip(parts, tables, strict=True):
        database.plan_for(lookups=True)
        found = database.integers(f"sum level {size}", sum_amounts(wanted, amounts, holders), show=True)
        sums[found[0], part] = found[1:].T
    return sums


def sum_amounts(wanted: sa.Table, amounts: sa.Table, holders: sa.Table | None) -> Query:
    joined, members = _join(wanted, amounts, holders)
    sums = (total(member.c.amount).label(f"value_{n}") for n, member in enumerate(members, 1))
    return sa.select(wanted.c.id, *sums).select_from(joined).group_by(wanted.c.id)


def _send(database: ScratchDatabase, itemsets: Ints) -> sa.Table:
    columns = {f"item_{n}": column.astype(np.int32) for n, column in enumerate(itemsets.T, 1)}
    return database.send("itemsets", {"id": np.arange(len(itemsets), dtype=np.int32), **columns}, ["id"])


def _join(wanted: sa.Table, amounts: sa.Table, holders: sa.Table | None) -> tuple[sa.FromClause, list[sa.FromClause]]:
    """A row for each itemset and each basket that holds it, among any `holders`; and the amounts of each item."""
    joined: sa.FromClause = wanted if holders is None else LookUp(wanted, holders, holders.c.id == wanted.c.id)
    members: list[sa.FromClause] = []
    for item in list(wanted.c)[1:]:
        members.append(member := amounts.alias(f"of_{item.name}"))
        same, leader = member.c.item == item, members[0] if holders is None else holders
        joined = LookUp(joined, member, same if leader is member else same & (member.c.basket == leader.c.basket))
    return joined, members
