"""The store's tables as they are today. Only migrations create them, and users read the views instead.

There are no foreign keys: checking them would double the cost of bulk writes, and SQLite cannot rebuild
a table under them. `store/` deletes children itself.
"""

from typing import Any

import sqlalchemy as sa

from miner.backends.change_log import Big, Text, metadata
from miner.backends.functions import Array
from miner.options.description import ATTRIBUTES

REVISION = "0013"  # The newest migration. Knowing it spares every command the import of Alembic.
VERSION_TABLE = "miner_store_migration"
LEADING_RULES = 1000  # Rules of a version that are indexed by position.


Time = sa.DateTime(timezone=True)


def _key(name: str, kind: Any = Big) -> sa.Column[Any]:
    return sa.Column(name, kind, primary_key=True, autoincrement=False)


def _required(kind: Any, *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name in names]


datasets = sa.Table(
    "miner_store_datasets",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("name", Text, nullable=False, unique=True),
    *_required(sa.JSON, "description", "source", "progress"),
    *_required(Big, "revision"),
    sa.Column("basket_count", Big),
    sa.Column("item_count", Big),
    *_required(sa.LargeBinary, "item_tallies"),
    sa.Column("attached_with", sa.JSON),  # The options of the last `attach`, as they were given.
)

# An item's id is dataset_id << 32 | its number.
items = sa.Table(
    "miner_store_items",
    metadata,
    _key("id"),
    *_required(sa.Integer, "dataset_id"),
    *_required(Text, "item"),
    sa.Column("label", Text),
    sa.Index("miner_store_items_item", "item", "dataset_id", unique=True),
)

groups = sa.Table(
    "miner_store_groups", metadata, *_required(sa.Integer, "dataset_id"), *_required(Text, "level", "item", "value")
)

batches = sa.Table(
    "miner_store_batches",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    *_required(sa.Integer, "dataset_id", "number"),
    *_required(Time, "created_at"),
    *_required(sa.JSON, "files"),
    *_required(Big, "row_count", "basket_count"),
    sa.Column("is_whole", sa.Boolean, nullable=False, server_default=sa.true()),  # No basket was removed from it.
    sa.Column("numbering", sa.JSON),  # By a file's digest: where its rows have no key, its path and their numbers.
    sa.Column("on_repeat", Text),
    sa.Column("condition", sa.Text),  # The --where that its files were read with.
    sa.Column("cancelled", sa.JSON),  # The sorted keys of baskets that it took out.
    sa.UniqueConstraint("dataset_id", "number"),
)

# A basket with no items has one row, with item_id 0.
rows = sa.Table(
    "miner_store_rows",
    metadata,
    _key("batch_id", sa.Integer()),
    _key("basket", Text),
    _key("item_id"),
    *(sa.Column(one.column, Text if one.kind in ("text", "texts") else Big) for one in ATTRIBUTES),
    sa.Column("is_replaced", sa.Boolean, nullable=False, server_default=sa.false()),  # By a later batch's rows.
    sqlite_with_rowid=False,
)

batch_labels = sa.Table(
    "miner_store_batch_labels",
    metadata,
    *_required(sa.Integer, "batch_id"),
    *_required(Text, "item", "label"),
    *_required(Big, "row_count"),  # Of the rows that still count.
    sa.Column("number", sa.Integer),
)

# The `number` of each row's item and label, in eight hexadecimal digits, end to end.
basket_labels = sa.Table(
    "miner_store_basket_labels",
    metadata,
    _key("batch_id", sa.Integer()),
    _key("basket", Text),
    *_required(Text, "labels"),
    sqlite_with_rowid=False,
)

# Small columns first: SQLite walks a row's overflow pages to reach a later one.
chunks = sa.Table(
    "miner_store_chunks",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    *_required(sa.Integer, "dataset_id"),
    *_required(Big, "basket_count", "live_count", "entry_count", "largest", "changed", "oldest", "newest"),
    *_required(sa.LargeBinary, "first_key", "last_key", "fingerprints", "lifetimes", "sizes"),
    *(sa.Column(one.column, sa.LargeBinary) for one in ATTRIBUTES if one.kind == "time"),
    *_required(sa.LargeBinary, "items", "keys"),
    *(sa.Column(one.column, sa.LargeBinary) for one in ATTRIBUTES if one.kind != "time"),
    sa.Index("miner_store_chunks_dataset", "dataset_id"),
)

# Baskets in place. `changed` is the revision of a basket's birth, or of its death once it has died.
# Partial indexes are so on Postgres too. Saying that here would have every command import its dialect.
_dead = sa.text(f"died < {2**31 - 1}")
baskets = sa.Table(
    "miner_store_baskets",
    metadata,
    _key("dataset_id", sa.Integer()),
    _key("key", Text),
    _key("born", sa.Integer()),
    *_required(sa.Integer, "died", "changed", "size"),
    *_required(Big, "moment"),
    *_required(Array, "items"),
    sa.Column("amounts", sa.Text().with_variant(sa.ARRAY(sa.BigInteger), "postgresql")),
    *(sa.Column(one.column, Text) for one in ATTRIBUTES if one.kind in ("text", "texts")),
    sa.Index("miner_store_baskets_changed", "dataset_id", "changed"),
    sa.Index("miner_store_baskets_dead", "dataset_id", "died", sqlite_where=_dead),
)

rulesets = sa.Table(
    "miner_store_rulesets",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("name", Text, nullable=False, unique=True),
    *_required(sa.Integer, "dataset_id", "latest_version_id"),
    *_required(sa.JSON, "seen"),
    sa.Column("watch", sa.LargeBinary),
    sa.Column("family_id", sa.Integer),
    sa.Column("segment", Text),  # NAME=VALUE
    sa.Column("preset", sa.JSON),  # If one chose the settings: its `name`, and the `flags` that it started from.
)

# What `mine --by` was asked for: a rule set for each value of a segment, now and later.
families = sa.Table(
    "miner_store_families",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("name", Text, nullable=False, unique=True),
    *_required(sa.Integer, "dataset_id"),
    *_required(Text, "segment_name"),
    *_required(Big, "min_baskets"),
    *_required(sa.JSON, "settings"),
)

versions = sa.Table(
    "miner_store_versions",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    *_required(sa.Integer, "ruleset_id", "number"),
    *_required(Time, "created_at"),
    *_required(Big, "basket_count", "itemset_count", "rule_count", "baskets_added", "baskets_removed"),
    *_required(Text, "method", "changes_found_by"),
    *_required(sa.Boolean, "verified"),
    *_required(sa.JSON, "settings"),
    sa.Column("later", Text),
    sa.UniqueConstraint("ruleset_id", "number"),
)

tags = sa.Table(
    "miner_store_tags",
    metadata,
    _key("ruleset_id", sa.Integer()),
    _key("tag", Text),
    *_required(sa.Integer, "version_id"),
)

itemsets = sa.Table(
    "miner_store_itemsets",
    metadata,
    _key("id"),
    *_required(sa.Integer, "dataset_id", "size"),
    *_required(Text, "items"),
    sa.Column("added_by", sa.Integer),  # A version; see store/drafts.py.
)

itemset_items = sa.Table(
    "miner_store_itemset_items",
    metadata,
    _key("itemset_id"),
    _key("item_id"),
    sa.Index("miner_store_itemset_items_item", "item_id"),
    sqlite_with_rowid=False,
)

rules = sa.Table(
    "miner_store_rules",
    metadata,
    _key("id", Text),
    *_required(sa.Integer, "dataset_id"),
    *_required(Big, "antecedent_id", "consequent_id"),
    sa.Column("added_by", sa.Integer),
    sa.Index("miner_store_rules_antecedent", "antecedent_id"),
    sa.Index("miner_store_rules_consequent", "consequent_id"),
    sqlite_with_rowid=False,
)

# `tie` orders by size, then code points. `position` orders by leverage, then tie.
version_itemsets = sa.Table(
    "miner_store_version_itemsets",
    metadata,
    _key("version_id", sa.Integer()),
    _key("itemset_id"),
    *_required(Big, "support_count"),
    *_required(sa.Integer, "tie"),
    sa.Column("value", Big),
    sqlite_with_rowid=False,
)

_leading = sa.text(f"position < {LEADING_RULES}")
LIFT_UNITS = 1_000_000  # Whole millionths: the last digits of a long sum must not order two rules.
version_rules = sa.Table(
    "miner_store_version_rules",
    metadata,
    _key("version_id", sa.Integer()),
    _key("rule_id", Text),
    *_required(Big, "support_count", "antecedent_count", "consequent_count"),
    *_required(sa.Integer, "tie", "position"),
    sa.Column("antecedent_value", Big),
    sa.Column("consequent_value", Big),
    sa.Column("adjusted_lift", Big),  # In LIFT_UNITS.
    sa.Index("miner_store_version_rules_leading", "version_id", "position", sqlite_where=_leading),
    sqlite_with_rowid=False,
)

# How many of a version's baskets hold each item, by its number: 64-bit little-endian, compressed by zlib.
version_items = sa.Table(
    "miner_store_version_items", metadata, _key("version_id", sa.Integer()), *_required(sa.LargeBinary, "counts")
)

lists = sa.Table(
    "miner_store_lists",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("name", Text, nullable=False, unique=True),
    *_required(sa.Integer, "ruleset_id", "version"),
    *_required(sa.JSON, "options"),
    *_required(Text, "digest"),
)

list_offers = sa.Table(
    "miner_store_list_offers",
    metadata,
    _key("list_id", sa.Integer()),
    _key("offer", sa.Integer()),
    *_required(Big, "item_id"),
    sa.Column("rule_id", Text),
    *_required(sa.Double, "confidence", "lift"),
    sqlite_with_rowid=False,
)

list_places = sa.Table(
    "miner_store_list_places",
    metadata,
    _key("list_id", sa.Integer()),
    _key("key", Text),
    _key("place", sa.Integer()),
    *_required(sa.Integer, "offer"),
    sqlite_with_rowid=False,
)

# In the order in which they can be dropped.
VIEWS = (
    "miner_recommendations",
    "miner_rules",
    "miner_rule_history",
    "miner_rule_items",
    "miner_itemsets",
    "miner_itemset_items",
    "miner_items",
    "miner_versions",
    "miner_basket_items",
)
