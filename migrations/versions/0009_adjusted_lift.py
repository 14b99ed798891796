"""Add each rule's adjusted lift, and make the views that show it again."""

import sqlalchemy as sa
from alembic import context, op

revision = "0009"
down_revision = "0008"

Big = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    schema, bind = context.config.attributes["schema"], op.get_bind()
    op.add_column("miner_store_version_rules", sa.Column("adjusted_lift", Big), schema=schema)
    prefix = f"{bind.dialect.identifier_preparer.quote_identifier(schema)}." if schema else ""
    for name, versions in (
        ("miner_rule_history", "v.ruleset_id = s.id"),
        ("miner_rules", "v.id = s.latest_version_id"),
    ):
        if not schema:  # Postgres replaces a view, which keeps its grants and the user's views on it.
            bind.exec_driver_sql(f"DROP VIEW {name}")
        bind.exec_driver_sql(f"CREATE {'OR REPLACE ' * bool(schema)}VIEW {prefix}{name} AS {_rules(prefix, versions)}")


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


def _rules(prefix: str, versions: str) -> str:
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

    return f"""
        SELECT s.name AS ruleset, v.number AS version, v.created_at, r.id AS rule_id,
            {side("items", "antecedent")} AS antecedent, {side("items", "consequent")} AS consequent,
            {labels("r.antecedent_id")} AS antecedent_label, {labels("r.consequent_id")} AS consequent_label,
            {side("size", "antecedent")} AS antecedent_size, {side("size", "consequent")} AS consequent_size,
            {_measures()},
            {amount("(m.antecedent_value + m.consequent_value)")} AS value,
            {amount("m.antecedent_value")} AS antecedent_value,
            {amount("m.consequent_value")} AS consequent_value,
            s.segment, v.later, CAST(m.adjusted_lift AS DOUBLE PRECISION) / 1000000 AS adjusted_lift
        FROM {store}rulesets s
        JOIN {store}versions v ON {versions}
        JOIN {store}version_rules m {by_key}ON {in_version}
        JOIN {store}rules r ON r.id = m.rule_id {few_rulesets}"""
