"""Add values, segments and customers, and make the views that show them again."""

from typing import Any

import sqlalchemy as sa
from alembic import context, op

revision = "0004"
down_revision = "0003"

Big = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
Text = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")

_COLUMNS: dict[str, dict[str, Any]] = {
    "rows": {"amount": Big, "customer": Text, "segments": Text},
    "baskets": {
        "amounts": sa.Text().with_variant(sa.ARRAY(sa.BigInteger), "postgresql"),
        "customer": Text,
        "segments": Text,
    },
    "segments": {"segments": sa.LargeBinary},
    "rulesets": {"family_id": sa.Integer, "segment": Text},
    "versions": {"later": Text},
    "version_itemsets": {"value": Big},
    "version_rules": {"antecedent_value": Big, "consequent_value": Big},
}


def upgrade() -> None:
    schema = context.config.attributes["schema"]
    for table, columns in _COLUMNS.items():
        for name, kind in columns.items():
            op.add_column(f"miner_store_{table}", sa.Column(name, kind), schema=schema)
    op.create_table(
        "miner_store_families",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("name", Text, nullable=False, unique=True),
        sa.Column("dataset_id", sa.Integer, nullable=False),
        sa.Column("segment_name", Text, nullable=False),
        sa.Column("min_baskets", Big, nullable=False),
        sa.Column("settings", sa.JSON, nullable=False),
        schema=schema,
    )
    bind = op.get_bind()
    prefix = f"{bind.dialect.identifier_preparer.quote_identifier(schema)}." if schema else ""
    for name, query in _views(prefix).items():
        if schema:  # Replacing a view keeps its grants, and the user's views on it.
            bind.exec_driver_sql(f"CREATE OR REPLACE VIEW {prefix}{name} AS {query}")
        else:
            bind.exec_driver_sql(f"DROP VIEW IF EXISTS {name}")
            bind.exec_driver_sql(f"CREATE VIEW {name} AS {query}")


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
    columns = list(counts.values())
    for name, (top, bottom) in ratios.items():
        measure = f"{top} / NULLIF({bottom}, 0)".format(**floats)
        if name not in ("support", "confidence", "lift", "leverage", "excess_baskets"):
            measure = f"CASE WHEN v.later IS NULL THEN {measure} END"  # Later orders have no 2x2 table.
        columns.append(f"{measure} AS {name}")
    return ",\n".join(columns)


def _views(prefix: str) -> dict[str, str]:
    """The hints for SQLite's planner are those of the first migration."""
    store = f"{prefix}miner_store_"
    in_version = "m.version_id = v.id" if prefix else "likelihood(m.version_id = +v.id, 0.1)"
    by_key = "" if prefix else "NOT INDEXED "  # Or SQLite 3.54 indexes a whole version to find one rule.
    few_rulesets = "" if prefix else "WHERE likelihood(s.id > 0, 0.0001)"

    def listed(value: str, rows: str, order: str) -> str:
        if prefix:
            return f"(SELECT string_agg({value}, ', ' ORDER BY {order}) FROM {rows})"
        return f"(SELECT group_concat(value, ', ') FROM (SELECT {value} AS value FROM {rows} ORDER BY {order}))"

    def amount(column: str) -> str:
        """From ten-thousandths: an exact numeric on Postgres, and the nearest float on SQLite."""
        return f"({column} * 0.0001)" if prefix else f"({column} / 10000.0)"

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
                {_measures()},
                {amount("(m.antecedent_value + m.consequent_value)")} AS value,
                {amount("m.antecedent_value")} AS antecedent_value,
                {amount("m.consequent_value")} AS consequent_value,
                s.segment, v.later
            FROM {store}rulesets s
            JOIN {store}versions v ON {versions}
            JOIN {store}version_rules m {by_key}ON {in_version}
            JOIN {store}rules r ON r.id = m.rule_id {few_rulesets}"""

    return {
        "miner_rule_history": rules("v.ruleset_id = s.id"),
        "miner_rules": rules("v.id = s.latest_version_id"),
        "miner_itemsets": f"""
            SELECT s.name AS ruleset, v.number AS version, t.id AS itemset_id, t.items, {labels("t.id")} AS labels,
                t.size, m.support_count, v.basket_count,
                CAST(m.support_count AS DOUBLE PRECISION) / v.basket_count AS support,
                {amount("m.value")} AS value, s.segment
            FROM {store}rulesets s
            JOIN {store}versions v ON v.id = s.latest_version_id
            JOIN {store}version_itemsets m {by_key}ON {in_version}
            JOIN {store}itemsets t ON t.id = m.itemset_id {few_rulesets}""",
        "miner_versions": f"""
            SELECT d.name AS dataset, s.name AS ruleset, v.number AS version, v.created_at, v.basket_count,
                v.itemset_count, v.rule_count, v.method, v.changes_found_by, v.verified,
                v.baskets_added, v.baskets_removed, CAST(v.settings AS TEXT) AS settings,
                {listed("t.tag", f"{store}tags t WHERE t.version_id = v.id", "t.tag")} AS tags,
                s.segment, v.later
            FROM {store}versions v
            JOIN {store}rulesets s ON s.id = v.ruleset_id
            JOIN {store}datasets d ON d.id = s.dataset_id""",
    }
