"""Create the store and its views."""

from collections.abc import Callable
from typing import Any

import sqlalchemy as sa
from alembic import context, op

revision = "0001"
down_revision = None

Big = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
Text = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")
Time = sa.DateTime(timezone=True)


def upgrade() -> None:
    schema = context.config.attributes["schema"]
    _create_tables(schema)
    bind = op.get_bind()
    prefix = f"{bind.dialect.identifier_preparer.quote_identifier(schema)}." if schema else ""
    if schema:
        # Packed arrays barely compress, and trying is slow.
        columns = ("fingerprints", "lifetimes", "times", "sizes", "items", "keys")
        storage = ", ".join(f"ALTER {column} SET STORAGE EXTERNAL" for column in columns)
        bind.exec_driver_sql(f"ALTER TABLE {prefix}miner_store_segments {storage}")
        bind.exec_driver_sql(f"ALTER TABLE {prefix}miner_store_rulesets ALTER watch SET STORAGE EXTERNAL")
        bind.exec_driver_sql(f"ALTER TABLE {prefix}miner_store_datasets ALTER item_tallies SET STORAGE EXTERNAL")
        for keyless in ("groups", "batch_labels"):  # Or a publication FOR ALL TABLES would forbid deleting from them.
            bind.exec_driver_sql(f"ALTER TABLE {prefix}miner_store_{keyless} REPLICA IDENTITY FULL")
        # The planner takes any item for an average one, which a few very common items make look large. It would then
        # scan all rules to find a handful. These say that an item has 10 itemsets, and an itemset 5 rules on each side.
        for table, column, share in (
            ("itemset_items", "item_id", 0.1),
            ("rules", "antecedent_id", 0.2),
            ("rules", "consequent_id", 0.2),
        ):
            bind.exec_driver_sql(f"ALTER TABLE {prefix}miner_store_{table} ALTER {column} SET (n_distinct = -{share})")
    for name, query in _views(prefix, _postgres_list if schema else _sqlite_list).items():
        bind.exec_driver_sql(f"CREATE VIEW {prefix}{name} AS {query}")


def _serial(kind: Any = sa.Integer) -> sa.Column[Any]:
    return sa.Column("id", kind, primary_key=True)


def _key(name: str, kind: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, primary_key=True, autoincrement=False)


def _required(kind: Any, *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name in names]


def _create_tables(schema: str | None) -> None:
    def table(name: str, *parts: Any, **options: Any) -> None:
        op.create_table(f"miner_store_{name}", *parts, schema=schema, **options)

    def index(name: str, suffix: str, *columns: str, **options: Any) -> None:
        op.create_index(f"miner_store_{name}_{suffix}", f"miner_store_{name}", columns, schema=schema, **options)

    table(
        "datasets",
        _serial(),
        sa.Column("name", Text, nullable=False, unique=True),
        *_required(sa.JSON, "description", "source", "progress"),
        *_required(Big, "revision"),
        sa.Column("basket_count", Big),
        sa.Column("item_count", Big),
        *_required(sa.LargeBinary, "item_tallies"),
    )
    table(
        "items",
        _key("id", Big),
        *_required(sa.Integer, "dataset_id"),
        *_required(Text, "item"),
        sa.Column("label", Text),
    )
    index("items", "item", "item", "dataset_id", unique=True)
    table("groups", *_required(sa.Integer, "dataset_id"), *_required(Text, "level", "item", "value"))
    table(
        "batches",
        _serial(),
        *_required(sa.Integer, "dataset_id", "number"),
        *_required(Time, "created_at"),
        *_required(sa.JSON, "files"),
        *_required(Big, "row_count", "basket_count"),
        sa.UniqueConstraint("dataset_id", "number"),
    )
    table(
        "rows",
        _key("batch_id", sa.Integer),
        _key("basket", Text),
        _key("item_id", Big),
        sa.Column("moment", Big),
        sqlite_with_rowid=False,
    )
    table(
        "batch_labels",
        *_required(sa.Integer, "batch_id"),
        *_required(Text, "item", "label"),
        *_required(Big, "row_count"),
    )
    table(
        "segments",
        _serial(),
        *_required(sa.Integer, "dataset_id"),
        *_required(Big, "basket_count", "live_count", "entry_count", "largest", "changed", "oldest", "newest"),
        *_required(sa.LargeBinary, "first_key", "last_key", "fingerprints", "lifetimes", "times", "sizes"),
        *_required(sa.LargeBinary, "items", "keys"),
    )
    index("segments", "dataset", "dataset_id")
    table(
        "change_log",
        _serial(Big),
        *_required(sa.Integer, "dataset_id"),
        *(sa.Column(f"key_{part}", sa.Text().with_variant(sa.BLOB(), "sqlite")) for part in range(4)),
    )
    table(
        "rulesets",
        _serial(),
        sa.Column("name", Text, nullable=False, unique=True),
        *_required(sa.Integer, "dataset_id", "latest_version_id"),
        *_required(sa.JSON, "seen"),
        sa.Column("watch", sa.LargeBinary),
    )
    table(
        "versions",
        _serial(),
        *_required(sa.Integer, "ruleset_id", "number"),
        *_required(Time, "created_at"),
        *_required(Big, "basket_count", "itemset_count", "rule_count", "baskets_added", "baskets_removed"),
        *_required(Text, "method", "changes_found_by"),
        *_required(sa.Boolean, "verified"),
        *_required(sa.JSON, "settings"),
        sa.UniqueConstraint("ruleset_id", "number"),
    )
    table("tags", _key("ruleset_id", sa.Integer), _key("tag", Text), *_required(sa.Integer, "version_id"))
    table("itemsets", _key("id", Big), *_required(sa.Integer, "dataset_id", "size"), *_required(Text, "items"))
    table("itemset_items", _key("itemset_id", Big), _key("item_id", Big), sqlite_with_rowid=False)
    index("itemset_items", "item", "item_id")
    table(
        "rules",
        _key("id", Text),
        *_required(sa.Integer, "dataset_id"),
        *_required(Big, "antecedent_id", "consequent_id"),
        sqlite_with_rowid=False,
    )
    index("rules", "antecedent", "antecedent_id")
    index("rules", "consequent", "consequent_id")
    table(
        "version_itemsets",
        _key("version_id", sa.Integer),
        _key("itemset_id", Big),
        *_required(Big, "support_count"),
        *_required(sa.Integer, "tie"),
        sqlite_with_rowid=False,
    )
    table(
        "version_rules",
        _key("version_id", sa.Integer),
        _key("rule_id", Text),
        *_required(Big, "support_count", "antecedent_count", "consequent_count"),
        *_required(sa.Integer, "tie", "position"),
        sqlite_with_rowid=False,
    )
    leading = sa.text("position < 1000")
    index("version_rules", "leading", "version_id", "position", sqlite_where=leading, postgresql_where=leading)


def _postgres_list(value: str, rows: str, order: str) -> str:
    return f"(SELECT string_agg({value}, ', ' ORDER BY {order}) FROM {rows})"


def _sqlite_list(value: str, rows: str, order: str) -> str:
    # ORDER BY inside an aggregate needs SQLite 3.44, and an older client could then not open the database at all.
    return f"(SELECT group_concat(value, ', ') FROM (SELECT {value} AS value FROM {rows} ORDER BY {order}))"


def _measures() -> str:
    """Those that need no square root or logarithm, which not every SQLite has."""
    counts = {"s": "m.support_count", "a": "m.antecedent_count", "c": "m.consequent_count", "n": "v.basket_count"}
    floats = {name: f"CAST({column} AS DOUBLE PRECISION)" for name, column in counts.items()}
    excess = "({s} * {n} - {a} * {c})"
    ratios = {
        "support": ("{s}", "{n}"),
        "confidence": ("{s}", "{a}"),
        "lift": ("{s} * {n}", "{a} * {c}"),
        "leverage": (excess, "{n} * {n}"),
        "conviction": ("{a} * ({n} - {c})", "{n} * ({a} - {s})"),
        "excess_baskets": (excess, "{n}"),
        "jaccard": ("{s}", "{a} + {c} - {s}"),
        "kulczynski": ("{s} * ({a} + {c})", "2 * {a} * {c}"),
        "imbalance": ("abs({a} - {c})", "{a} + {c} - {s}"),
        "all_confidence": ("{s}", "CASE WHEN {a} > {c} THEN {a} ELSE {c} END"),
        "certainty": (excess, "{a} * ({n} - {c})"),
        "added_value": (excess, "{a} * {n}"),
        "zhang": (excess, f"CASE WHEN {excess} > 0 THEN {{s}} * ({{n}} - {{a}}) ELSE {{a}} * ({{c}} - {{s}}) END"),
        "odds_ratio": ("{s} * ({n} - {a} - {c} + {s})", "({a} - {s}) * ({c} - {s})"),
        "chi_squared": (f"{{n}} * {excess} * {excess}", "{a} * {c} * ({n} - {a}) * ({n} - {c})"),
    }
    measures = (f"{top} / NULLIF({bottom}, 0) AS {name}".format(**floats) for name, (top, bottom) in ratios.items())
    return ",\n".join([*counts.values(), *measures])


def _views(prefix: str, listed: Callable[[str, str, str], str]) -> dict[str, str]:
    store = f"{prefix}miner_store_"
    # With no statistics, SQLite would read all of a version to find one item's rules. So tell it that a version has
    # many rows, that rule sets are few, and that items filter well. The + stops it deriving a term without the hint.
    in_version = "m.version_id = v.id" if prefix else "likelihood(m.version_id = +v.id, 0.1)"
    few_rulesets = "" if prefix else "WHERE likelihood(s.id > 0, 0.0001)"
    few_items = "" if prefix else "AND unlikely(i.id > 0)"

    def labels(itemset: str) -> str:
        rows = f"{store}itemset_items x JOIN {store}items i ON i.id = x.item_id WHERE x.itemset_id = {itemset}"
        return listed("coalesce(i.label, i.item)", rows, "i.item")

    def side(column: str, name: str) -> str:
        return f"(SELECT {column} FROM {store}itemsets WHERE id = r.{name}_id)"

    def rules(versions: str) -> str:
        return f"""
            SELECT s.name AS ruleset, v.number AS version, v.created_at, r.id AS rule_id,
                {side("items", "antecedent")} AS antecedent, {side("items", "consequent")} AS consequent,
                {labels("r.antecedent_id")} AS antecedent_label, {labels("r.consequent_id")} AS consequent_label,
                {side("size", "antecedent")} AS antecedent_size, {side("size", "consequent")} AS consequent_size,
                {_measures()}
            FROM {store}rulesets s
            JOIN {store}versions v ON {versions}
            JOIN {store}version_rules m ON {in_version}
            JOIN {store}rules r ON r.id = m.rule_id {few_rulesets}"""

    return {
        "miner_rule_history": rules("v.ruleset_id = s.id"),
        "miner_rules": rules("v.id = s.latest_version_id"),
        # With OR, unlike UNION, both engines can go by index from a rule to its items and from an item to its rules.
        "miner_rule_items": f"""
            SELECT r.id AS rule_id,
                CASE WHEN x.itemset_id = r.antecedent_id THEN 'antecedent' ELSE 'consequent' END AS side,
                i.item, coalesce(i.label, i.item) AS label
            FROM {store}rules r
            JOIN {store}itemset_items x ON x.itemset_id = r.antecedent_id OR x.itemset_id = r.consequent_id
            JOIN {store}items i ON i.id = x.item_id {few_items}""",
        "miner_itemsets": f"""
            SELECT s.name AS ruleset, v.number AS version, t.id AS itemset_id, t.items, {labels("t.id")} AS labels,
                t.size, m.support_count, v.basket_count,
                CAST(m.support_count AS DOUBLE PRECISION) / v.basket_count AS support
            FROM {store}rulesets s
            JOIN {store}versions v ON v.id = s.latest_version_id
            JOIN {store}version_itemsets m ON {in_version}
            JOIN {store}itemsets t ON t.id = m.itemset_id {few_rulesets}""",
        "miner_itemset_items": f"""
            SELECT x.itemset_id, i.item, coalesce(i.label, i.item) AS label
            FROM {store}itemset_items x JOIN {store}items i ON i.id = x.item_id {few_items}""",
        "miner_items": f"""
            SELECT d.name AS dataset, i.item, coalesce(i.label, i.item) AS label
            FROM {store}items i JOIN {store}datasets d ON d.id = i.dataset_id""",
        "miner_versions": f"""
            SELECT d.name AS dataset, s.name AS ruleset, v.number AS version, v.created_at, v.basket_count,
                v.itemset_count, v.rule_count, v.method, v.changes_found_by, v.verified,
                v.baskets_added, v.baskets_removed, CAST(v.settings AS TEXT) AS settings,
                {listed("t.tag", f"{store}tags t WHERE t.version_id = v.id", "t.tag")} AS tags
            FROM {store}versions v
            JOIN {store}rulesets s ON s.id = v.ruleset_id
            JOIN {store}datasets d ON d.id = s.dataset_id""",
        "miner_basket_items": f"""
            SELECT DISTINCT d.name AS dataset, r.basket, i.item
            FROM {store}datasets d
            JOIN {store}batches b ON b.dataset_id = d.id
            JOIN {store}rows r ON r.batch_id = b.id
            JOIN {store}items i ON i.id = r.item_id""",
    }
