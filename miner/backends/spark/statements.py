"""The SQL that counts on Spark. Small tables are broadcast, so only partial counts are shuffled.

Bitmaps are kept a row to a block of baskets: one array, with WORDS words for each item in turn. A candidate is the
places of its items in that array, so a level of any size is one join, and no level's bitmaps are stored.
"""

from functools import reduce
from operator import add

import sqlalchemy as sa

from miner.backends.expressions import Expression, Named, Query, constant
from miner.backends.spark.dialect import Element, SparkTable, broadcasting

WORDS = 16
BLOCK = 64 * WORDS  # Baskets.
_READS_PER_SUM = 12  # Each sum becomes a Java method, and short ones run about twice as fast.


def _each_item(baskets: sa.FromClause, name: str, *others: Expression) -> sa.Subquery:
    return sa.select(*others, sa.func.explode(baskets.c["items"]).label("id")).subquery(name)


def _both(left: Expression, right: Expression) -> Expression:
    return left.op("&", precedence=5)(right)


def count_pairs(baskets: sa.FromClause, chosen: SparkTable, anchors: int, min_count: int) -> Query:
    """The self-join on the basket, done inside each basket's row."""
    first, second, support = chosen.alias("first"), chosen.alias("second"), sa.func.count()
    entries = _each_item(baskets, "entries", baskets.c["items"])
    anchored = sa.select(first.c.place, sa.func.explode(entries.c["items"]).label("id"))
    anchored = anchored.join_from(entries, first, first.c.id == entries.c.id).where(first.c.place < anchors)
    partners = broadcasting(anchored, "first").subquery("partners")
    pairs = sa.select(partners.c.place, second.c.place.label("other"), support.label("support_count"))
    pairs = pairs.join_from(partners, second, (second.c.id == partners.c.id) & (second.c.place > partners.c.place))
    return broadcasting(pairs.group_by(partners.c.place, second.c.place).having(support >= min_count), "second")


def build_bitmaps(baskets: sa.FromClause, chosen: SparkTable) -> Query:
    item, entries = chosen.alias("item"), _each_item(baskets, "entries", baskets.c.basket)

    def block_of(position: Expression) -> Expression:
        return position.op("DIV")(constant(BLOCK)).label("block")

    present = sa.select(
        block_of(entries.c.basket), item.c.place, sa.func.pmod(entries.c.basket, constant(BLOCK)).label("bit")
    ).join_from(entries, item, item.c.id == entries.c.id)
    # Every item needs its words in every block, even if they are all zero.
    blocks = sa.select(block_of(baskets.c.basket)).distinct().subquery("blocks")
    absent = sa.select(blocks.c.block, item.c.place, constant(BLOCK)).join_from(blocks, item, sa.true())
    bits = sa.union_all(broadcasting(present, "item"), broadcasting(absent, "item")).subquery("bits")
    one = sa.func.shiftleft(
        sa.cast(constant(1), Named("BIGINT")), sa.cast(_both(bits.c.bit, constant(63)), Named("INT"))
    )
    word = sa.func.shiftright(bits.c.bit, constant(6))
    words = [sa.func.bit_or(sa.case((word == constant(n), one), else_=constant(0))) for n in range(WORDS)]
    packed = sa.select(bits.c.block, bits.c.place, sa.func.array(*words).label("words"))
    rows = packed.group_by(bits.c.block, bits.c.place).subquery("packed")
    in_order = sa.func.sort_array(sa.func.collect_list(sa.func.struct(rows.c.place, rows.c.words)))
    flat = sa.func.flatten(Element(in_order, sa.literal_column("'words'")))
    return sa.select(flat.label("words")).select_from(rows).group_by(rows.c.block)


def count_candidates(bitmaps: SparkTable, candidates: SparkTable, min_count: int) -> Query:
    block, candidate = bitmaps.alias("block"), candidates.alias("candidate")
    number, *starts = candidate.c

    def word(index: Expression) -> Expression:
        return Element(block.c.words, index)

    # A start is a multiple of WORDS, so | adds, and with no check for overflow.
    shared = [
        sa.func.bit_count(reduce(_both, [word(start.op("|")(constant(n))) for start in starts])) for n in range(WORDS)
    ]
    step = max(1, _READS_PER_SUM // len(starts))
    support = reduce(add, (sa.func.sum(reduce(add, shared[n : n + step])) for n in range(0, WORDS, step)))
    counted = sa.select(number, support.label("support_count")).join_from(block, candidate, sa.true())
    return broadcasting(counted.group_by(number).having(sa.literal_column("support_count") >= min_count), "candidate")
